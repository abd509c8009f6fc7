// What a perceptron learns from: rows of inputs, each of which should fire it or leave it silent.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lab {

struct TwoClassExamples {
  int inputCount = 0;
  // One row after another.
  std::vector<double> inputs;
  // 1 for a row that should fire, 0 for the others.
  std::vector<std::uint8_t> targets;

  int rowCount() const { return static_cast<int>(targets.size()); }
  std::span<const double> row(int index) const {
    return {inputs.data() + static_cast<std::size_t>(index) * inputCount,
            static_cast<std::size_t>(inputCount)};
  }
  bool target(int index) const { return targets[index] != 0; }
  // The sign that the row's score should have.
  double sign(int index) const { return target(index) ? 1 : -1; }
  void add(std::span<const double> row, bool target) {
    inputs.insert(inputs.end(), row.begin(), row.end());
    targets.push_back(target);
  }
};

}  // namespace lab
