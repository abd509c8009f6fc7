#include "engine/neuron/neuron.hpp"

#include <algorithm>
#include <cmath>

namespace lab {

double score(std::span<const double> weights, std::span<const double> inputs, double bias) {
  double sum = bias;
  for (std::size_t i = 0; i < weights.size(); ++i) sum += weights[i] * inputs[i];
  return sum;
}

double scoreByHand(std::span<const double> weights, std::span<const double> inputs, double bias) {
  double largest = std::abs(bias);
  for (std::size_t i = 0; i < weights.size(); ++i)
    largest = std::max(largest, std::abs(weights[i] * inputs[i]));
  const double sum = score(weights, inputs, bias);
  const double scale = std::pow(10.0, 11 - std::floor(std::log10(largest)));
  if (!std::isfinite(scale)) return sum;
  // Adding zero turns -0 into 0.
  return std::round(sum * scale) / scale + 0.0;
}

}  // namespace lab
