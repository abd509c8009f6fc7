// Layers of units, each unit fed by every unit of the layer before. This is the model alone:
// trainer.hpp teaches it, evaluation.hpp asks it questions, and surgery.hpp changes its shape.
//
//   Network network({.inputs = 2, .hidden = {8, 8}, .classes = 2}, Activation::Tanh);
//   network.initialise(Initialisation::Automatic, seed);
//   network.setBias(0, 3, -0.5);
#pragma once

#include <cstdint>

#include "engine/activation/activation.hpp"
#include "engine/network/model/weights.hpp"

namespace lab {

class Random;

// Starting weights are uniform about zero. Biases start at zero, except under Small.
enum class Initialisation : std::uint8_t {
  Automatic,  // He for ReLU and its relatives, otherwise Glorot
  Glorot,     // variance 2 / (inputs + units)
  He,         // variance 2 / inputs
  Small,      // within ±0.5 and biases of 0.1, as in TensorFlow Playground
  Large,      // within ±4, which saturates tanh and sigmoid units
  Zero,       // every unit alike, so they can never come to differ
};

class Network {
 public:
  // No weight or bias is ever larger than this. Training that would pass it has diverged.
  static constexpr float maxWeight = 1e6F;

  // All weights zero. The activation is that of the hidden units.
  explicit Network(NetworkShape shape = {}, Activation activation = Activation::Tanh)
      : weights_(std::move(shape)), activation_(activation) {}

  void initialise(Initialisation initialisation, std::uint64_t seed);
  // Gives one unit new starting weights.
  void initialiseUnit(int layer, int unit, Initialisation initialisation, Random& random);

  const NetworkShape& shape() const { return weights_.shape(); }
  Activation activation() const { return activation_; }
  void setActivation(Activation activation) { activation_ = activation; }

  const Weights& weights() const { return weights_; }
  float weight(int layer, int unit, int input) const { return weights_.weight(layer, unit, input); }
  float bias(int layer, int unit) const { return weights_.bias(layer, unit); }
  // These two keep the value within ±maxWeight. They never store −0, which marks a pruned weight.
  void setWeight(int layer, int unit, int input, double value);
  void setBias(int layer, int unit, double value) {
    setWeight(layer, unit, shape().inputCount(layer), value);
  }
  // In the order of Weights::flat. Refuses a wrong count or a value out of range, and changes nothing then.
  Result<> setFlat(std::span<const double> values);

  // Stores the shape, the activation and the weights.
  void archive(Archive& archive);
  bool operator==(const Network&) const = default;

 private:
  friend class Trainer;

  Weights weights_;
  Activation activation_;
};

}  // namespace lab
