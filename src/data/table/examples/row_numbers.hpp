// From the number of a row in the user's file back to its place among the examples.
#pragma once

#include <algorithm>

#include "data/core/dataset.hpp"

namespace lab {

// The row with this number. If that one was skipped, the next one along, moving away from `from`.
inline int rowNumbered(const Dataset& data, int number, int from) {
  const auto& numbers = data.rowNumbers;
  auto row = numbers.empty() ? number - 1 : std::ranges::lower_bound(numbers, number) - numbers.begin();
  if (row <= from && data.rowNumber(static_cast<int>(row)) > number) --row;
  return std::clamp(static_cast<int>(row), 0, data.rowCount() - 1);
}

}  // namespace lab
