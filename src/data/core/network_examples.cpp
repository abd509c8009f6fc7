#include "data/core/network_examples.hpp"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

// Keeps clear of single precision's infinity, and of its slow, tiniest numbers.
float single(double value) {
  return std::abs(value) > 1e-20 ? static_cast<float>(std::clamp(value, -1e30, 1e30)) : 0;
}

}  // namespace

void appendScaled(std::span<const double> row, const Scaling& scaling, std::vector<float>& inputs) {
  for (std::size_t input = 0; input < row.size(); ++input)
    inputs.push_back(single(scaling.inputs[input].apply(row[input])));
}

Examples networkExamples(const Dataset& data, std::span<const int> rows, const Scaling& scaling) {
  Examples examples{.inputCount = data.inputCount()};
  examples.inputs.reserve(rows.size() * data.inputCount());
  examples.targets.reserve(rows.size());
  for (const int row : rows) {
    appendScaled(data.row(row), scaling, examples.inputs);
    examples.targets.push_back(single(scaling.target.apply(data.targets[row])));
  }
  return examples;
}

}  // namespace lab
