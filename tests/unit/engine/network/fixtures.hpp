// Random networks and examples, and a plain forward pass in doubles to judge the kernels by.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/network/training/evaluation.hpp"
#include "engine/network/training/trainer.hpp"
#include "engine/numerics/random.hpp"

namespace lab {

inline Network randomNetwork(const NetworkShape& shape, Activation activation = Activation::Tanh) {
  Network network(shape, activation);
  network.initialise(Initialisation::Glorot, 7);
  Random random(7, Stream::Scoring);
  for (int layer = 0; layer < shape.layerCount(); ++layer)
    for (int unit = 0; unit < shape.unitCount(layer); ++unit)
      network.setBias(layer, unit, random.uniform(-0.3, 0.4));
  return network;
}

inline Examples randomExamples(const NetworkShape& shape, int rows) {
  Random random(11, Stream::Data);
  Examples examples{.inputCount = shape.inputs};
  for (int cell = 0; cell < rows * shape.inputs; ++cell) examples.inputs.push_back(random.uniform(-1.5, 1.5));
  for (int row = 0; row < rows; ++row)
    examples.targets.push_back(shape.classes > 0 ? random.below(shape.classes) : random.normal());
  return examples;
}

inline std::vector<double> flatWeights(const Network& network) {
  const std::vector<float> values = network.weights().flat();
  return {values.begin(), values.end()};
}

// Every layer's outputs. The network gives only the shape and the activation.
inline std::vector<std::vector<double>> plainForward(const Network& network, std::span<const double> weights,
                                                     std::span<const float> row) {
  const NetworkShape& shape = network.shape();
  std::vector<std::vector<double>> layers;
  std::vector<double> inputs(row.begin(), row.end());
  auto weight = weights.begin();
  for (int layer = 0; layer < shape.layerCount(); ++layer) {
    const bool hidden = layer + 1 < shape.layerCount();
    std::vector<double> outputs(shape.unitCount(layer));
    double total = 0;
    for (double& output : outputs) {
      double score = 0;
      for (const double input : inputs) score += *weight++ * input;
      score += *weight++;
      if (hidden)
        output = activate(network.activation(), score).value;
      else
        output = shape.tanhOutput ? std::tanh(score) : shape.classes == 0 ? score : std::exp(score);
      total += output;
    }
    if (!hidden && shape.classes > 0 && !shape.tanhOutput)
      for (double& output : outputs) output /= shape.classes == 2 ? 1 + total : total;
    layers.push_back(inputs = outputs);
  }
  return layers;
}

inline double plainLoss(const Network& network, std::span<const double> weights, const Examples& examples) {
  const int classes = network.shape().classes;
  double sum = 0;
  for (int row = 0; row < examples.rowCount(); ++row) {
    const std::vector<double> outputs = plainForward(network, weights, examples.row(row)).back();
    const double target = examples.targets[row];
    if (network.shape().tanhOutput)
      sum += 0.5 * std::pow(outputs[0] - (target == 1 ? 1 : -1), 2);
    else if (classes == 0)
      sum += 0.5 * std::pow(outputs[0] - target, 2);
    else if (classes == 2)
      sum -= std::log(target == 1 ? outputs[0] : 1 - outputs[0]);
    else
      sum -= std::log(outputs[static_cast<int>(target)]);
  }
  return sum / examples.rowCount();
}

// Infinite if the sizes differ or a value is not a number.
inline double largestGap(const auto& some, const auto& others) {
  if (some.size() != others.size()) return INFINITY;
  double largest = 0;
  for (std::size_t at = 0; at < some.size(); ++at) {
    const double gap = std::abs(static_cast<double>(some[at]) - others[at]);
    largest = std::isnan(gap) ? INFINITY : std::max(largest, gap);
  }
  return largest;
}

}  // namespace lab
