// Small tables written in a test.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "examples_from.hpp"

namespace lab::tables {

using Names = std::vector<std::string>;
using Reals = std::vector<double>;

// Bars part the cells, and line ends the rows.
inline Result<Examples> examplesIn(std::string text, const TableChoices& choices = {},
                                   const TableFormat& format = {}) {
  std::ranges::replace(text, '|', Cells::betweenCells);
  std::ranges::replace(text, '\n', Cells::betweenRows);
  Cells cells;
  return cells.append(text).and_then([&] { return examplesFrom(cells, format, choices); });
}

inline Dataset dataIn(const std::string& text, const TableChoices& choices = {}) {
  const auto examples = examplesIn(text, choices);
  REQUIRE_MESSAGE(examples.has_value(), examples.error_or(""));
  return examples->data;
}

}  // namespace lab::tables
