#include "engine/activation/activation.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace lab;
using enum Activation;

TEST_CASE("activations give their published values") {
  struct Known {
    Activation activation;
    double score;
    double value;
    double slope;
  };
  for (const auto& [activation, score, value, slope] :
       std::initializer_list<Known>{{Step, -0.1, 0, 0},
                                    {Step, 0, 1, 0},
                                    {Sigmoid, 1, 0.7310585786, 0.1966119332},
                                    {Sigmoid, -20, 2.0611536182e-9, 2.0611536139e-9},
                                    {Tanh, 0.5, 0.4621171573, 0.7864477330},
                                    {Relu, -2, 0, 0},
                                    {Relu, 0, 0, 0},
                                    {Relu, 2, 2, 1},
                                    {LeakyRelu, -2, -0.02, 0.01},
                                    {Gelu, 1, 0.8413447461, 1.0833154706},
                                    {Silu, 1, 0.7310585786, 0.9276705119},
                                    {Sine, 1, 0.8414709848, 0.5403023059},
                                    {Linear, -3, -3, 1},
                                    {Dendrite, 0.49, 0.49, 1},
                                    {Dendrite, 0.5, 1, 0}}) {
    INFO(activationNames[static_cast<int>(activation)].key, " at ", score);
    CHECK(std::abs(activate(activation, score).value - value) <= 1e-9 * std::abs(value));
    CHECK(std::abs(activate(activation, score).slope - slope) <= 1e-9 * std::abs(slope));
  }
}

TEST_CASE("each activation's slope is a finite difference of its value, and both stay finite") {
  for (int index = 0; index < activationCount; ++index) {
    const auto activation = static_cast<Activation>(index);
    INFO(activationNames[index].key);
    for (int step = -80; step < 80; ++step) {
      const double score = step / 10.0 + 0.05;
      const double rise = activate(activation, score + 1e-6).value - activate(activation, score - 1e-6).value;
      CHECK(std::abs(activate(activation, score).slope - rise / 2e-6) < 1e-8);
    }
    for (const double score : {-1e200, -800.0, 800.0, 1e200})
      CHECK(std::isfinite(activate(activation, score).value + activate(activation, score).slope));
  }
}
