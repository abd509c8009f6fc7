// Each activation's value and slope, written once for any kind of number. `Maths` names that kind
// and supplies its elementary functions: exact ones for a double, fast ones for SIMD lanes.
#pragma once

#include <numbers>

#include "engine/activation/activation.hpp"

namespace lab {

// Calls `use` with the activation as a function from a score to a Response. A loop inside `use`
// thus makes the choice once, not once for each score.
template <class Maths, class Use>
[[gnu::always_inline]] inline auto withFormula(Activation activation, Use use) {
  using Number = Maths::Number;
  using Pair = ValueAndSlope<Number>;
  constexpr auto number = [](double value) { return Number(static_cast<Maths::Scalar>(value)); };
  const Number zero = number(0);
  const Number one = Maths::one();

  switch (activation) {
    case Activation::Step:
      return use([=](Number z) { return Pair{Maths::select(z >= zero, one, zero), zero}; });
    case Activation::Sigmoid:
      return use([=](Number z) {
        const Number s = Maths::sigmoid(z);
        return Pair{s, s * (one - s)};
      });
    case Activation::Tanh:
      return use([=](Number z) {
        const Number t = Maths::tanh(z);
        return Pair{t, one - t * t};
      });
    case Activation::Relu:
      return use([=](Number z) {
        return Pair{Maths::select(z <= zero, zero, z), Maths::select(z <= zero, zero, one)};
      });
    case Activation::LeakyRelu:
      return use([=](Number z) {
        const Number slope = Maths::select(z <= zero, number(leak), one);
        return Pair{slope * z, slope};
      });
    case Activation::Gelu:
      return use([=](Number z) {
        const Number share = Maths::normalBelow(z);
        const Number density =
            Maths::exp(number(-0.5) * z * z) * number(std::numbers::inv_sqrtpi / std::numbers::sqrt2);
        return Pair{z * share, share + z * density};
      });
    case Activation::Silu:
      return use([=](Number z) {
        const Number s = Maths::sigmoid(z);
        return Pair{z * s, s + z * s * (one - s)};
      });
    case Activation::Sine: return use([=](Number z) { return Pair{Maths::sin(z), Maths::cos(z)}; });
    case Activation::Dendrite:
      return use([=](Number z) {
        const auto jumped = z >= number(dendriteJump);
        return Pair{Maths::select(jumped, one, z), Maths::select(jumped, zero, one)};
      });
    case Activation::Linear: break;
  }
  return use([=](Number z) { return Pair{z, one}; });
}

}  // namespace lab
