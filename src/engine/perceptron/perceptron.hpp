// Rosenblatt's perceptron: a weighted vote that corrects itself after each mistake.
//
//   Perceptron perceptron(2);
//   perceptron.learn(inputs, true, 0.1);   // one example, its target and the rate
//   perceptron.output(inputs);
//
// perceptron_run.hpp trains one in epochs over a fixed set of examples.
#pragma once

#include <span>
#include <vector>

#include "engine/neuron/neuron.hpp"

namespace lab {

class Archive;

struct Perceptron {
  std::vector<double> weights;
  double bias = 0;
  Tie tie = Tie::Fire;

  Perceptron() = default;
  explicit Perceptron(int inputCount, Tie tie = Tie::Fire) : weights(inputCount), tie(tie) {}

  double score(std::span<const double> inputs) const { return lab::score(weights, inputs, bias); }
  bool output(std::span<const double> inputs) const { return fires(score(inputs), tie); }
  bool isFinite() const;

  // Presents one example and returns the error, target - output. Only a mistake changes anything.
  int learn(std::span<const double> inputs, bool target, double rate);
  // The rule itself: w += rate·error·x and b += rate·error.
  void update(std::span<const double> inputs, int error, double rate);

  // Stores the weights and the bias. Their number and the tie are the owner's settings.
  void archive(Archive& archive);

  bool operator==(const Perceptron&) const = default;
};

}  // namespace lab
