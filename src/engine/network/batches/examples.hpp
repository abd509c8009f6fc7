// Examples as a network takes them: single precision, already scaled.
#pragma once

#include <span>
#include <vector>

namespace lab {

struct Examples {
  int inputCount = 0;
  // One row after another.
  std::vector<float> inputs;
  // For each row, the number of its class or the quantity to predict.
  std::vector<float> targets;

  int rowCount() const { return static_cast<int>(targets.size()); }
  std::span<const float> row(int index) const {
    return std::span(inputs).subspan(static_cast<std::size_t>(index) * inputCount, inputCount);
  }
};

}  // namespace lab
