// What a unit makes of its score, and how steeply that changes. The formulas themselves are in
// activation_formulas.hpp, which the network's kernels share.
//
//   const auto [value, slope] = activate(Activation::Tanh, 0.5);
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lab {

// Dendrite is a segment's ramp and jump: the score itself below 0.5, and 1 from there.
enum class Activation : std::uint8_t {
  Step,
  Sigmoid,
  Tanh,
  Relu,
  LeakyRelu,
  Gelu,
  Silu,
  Sine,
  Linear,
  Dendrite
};

struct ActivationName {
  std::string_view key;  // in links
  std::string_view label;
};

// In the order of the enumeration.
constexpr auto activationNames = std::to_array<ActivationName>({{"step", "Step"},
                                                                {"sigmoid", "Sigmoid"},
                                                                {"tanh", "Tanh"},
                                                                {"relu", "ReLU"},
                                                                {"leaky-relu", "Leaky ReLU"},
                                                                {"gelu", "GELU"},
                                                                {"silu", "SiLU"},
                                                                {"sine", "Sine"},
                                                                {"linear", "Linear"},
                                                                {"dendrite", "Dendrite"}});
constexpr int activationCount = activationNames.size();

// Leaky ReLU's slope below zero.
constexpr double leak = 0.01;
// Where the dendrite's ramp jumps to 1.
constexpr double dendriteJump = 0.5;

template <class Number>
struct ValueAndSlope {
  Number value;
  Number slope;
};

// In double precision. A step fires at exactly zero. A jump has slope 0, and ReLU's corner has
// the slope on its left.
ValueAndSlope<double> activate(Activation activation, double score);

}  // namespace lab
