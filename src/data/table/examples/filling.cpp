#include "data/table/examples/filling.hpp"

#include <algorithm>
#include <cmath>

namespace lab::tables {

bool fillColumn(Dataset& data, int first, int width) {
  const std::size_t stride = data.inputNames.size();
  std::vector<double> known;
  std::vector<double> typical(width);
  for (std::size_t at = first; at < data.inputs.size(); at += stride) {
    if (std::isnan(data.inputs[at])) continue;
    known.push_back(data.inputs[at]);
    for (int value = 0; value < width; ++value) typical[value] += data.inputs[at + value];
  }
  if (known.empty()) return false;
  if (width == 1) {
    // The lower of two middle values, so that a yes or no stays one.
    const auto middle = known.begin() + (std::ssize(known) - 1) / 2;
    std::ranges::nth_element(known, middle);
    typical[0] = *middle;
  } else {
    const auto commonest = std::ranges::max_element(typical) - typical.begin();
    for (int value = 0; value < width; ++value) typical[value] = value == commonest ? 1 : 0;
  }
  for (std::size_t at = first; at < data.inputs.size(); at += stride) {
    if (std::isnan(data.inputs[at])) std::ranges::copy(typical, &data.inputs[at]);
  }
  return true;
}

}  // namespace lab::tables
