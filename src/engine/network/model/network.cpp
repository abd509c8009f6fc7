#include "engine/network/model/network.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "engine/numerics/random.hpp"

namespace lab {
namespace {

bool isRectifier(Activation activation) {
  using enum Activation;
  return activation == Relu || activation == LeakyRelu || activation == Gelu || activation == Silu;
}

// A uniform draw within ±reach has variance reach² / 3.
double reachOf(Initialisation initialisation, Activation activation, int inputs, int units) {
  using enum Initialisation;
  switch (initialisation) {
    case Automatic: return reachOf(isRectifier(activation) ? He : Glorot, activation, inputs, units);
    case Glorot: return std::sqrt(6.0 / (inputs + units));
    case He: return std::sqrt(6.0 / inputs);
    case Small: return 0.5;
    case Large: return 4;
    case Zero: break;
  }
  return 0;
}

}  // namespace

void Network::initialise(Initialisation initialisation, std::uint64_t seed) {
  Random random(seed, Stream::Weights);
  for (int layer = 0; layer < shape().layerCount(); ++layer)
    for (int unit = 0; unit < shape().unitCount(layer); ++unit)
      initialiseUnit(layer, unit, initialisation, random);
}

void Network::initialiseUnit(int layer, int unit, Initialisation initialisation, Random& random) {
  const int inputs = shape().inputCount(layer);
  const double reach = reachOf(initialisation, activation_, inputs, shape().unitCount(layer));
  for (int input = 0; input < inputs; ++input) setWeight(layer, unit, input, random.uniform(-reach, reach));
  setBias(layer, unit, initialisation == Initialisation::Small ? 0.1 : 0);
}

void Network::setWeight(int layer, int unit, int input, double value) {
  const double kept = std::isnan(value) ? 0 : std::clamp<double>(value, -maxWeight, maxWeight);
  weights_.weight(layer, unit, input) = static_cast<float>(kept) + 0.0F;
}

Result<> Network::setFlat(std::span<const double> values) {
  if (std::ssize(values) != shape().parameterCount())
    return failure("This network has ", grouped(shape().parameterCount()), " weights and biases, not ",
                   grouped(std::ssize(values)), ".");
  if (!std::ranges::all_of(values, [](double value) { return std::abs(value) <= maxWeight; }))
    return failure("Every weight and bias must lie within ±", grouped(static_cast<int>(maxWeight)), ".");
  auto value = values.begin();
  forEachParameter(shape(), [&](int layer, int unit, int input) { setWeight(layer, unit, input, *value++); });
  return {};
}

void Network::archive(Archive& archive) {
  NetworkShape stored = shape();
  stored.archive(archive);
  if (archive.loading()) weights_ = Weights(stored);
  archive.choice("activation", activation_, Activation::Dendrite);
  weights_.archive(archive, "weights", maxWeight);
}

}  // namespace lab
