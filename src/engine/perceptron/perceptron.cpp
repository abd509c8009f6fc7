#include "engine/perceptron/perceptron.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"

namespace lab {

bool Perceptron::isFinite() const {
  return std::isfinite(bias) &&
         std::ranges::all_of(weights, [](double weight) { return std::isfinite(weight); });
}

int Perceptron::learn(std::span<const double> inputs, bool target, double rate) {
  const int error = static_cast<int>(target) - static_cast<int>(output(inputs));
  if (error != 0) update(inputs, error, rate);
  return error;
}

void Perceptron::update(std::span<const double> inputs, int error, double rate) {
  const double step = rate * error;
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += step * inputs[i];
  bias += step;
}

void Perceptron::archive(Archive& archive) {
  archive.array("weights", std::span(weights));
  archive.value("bias", bias);
}

}  // namespace lab
