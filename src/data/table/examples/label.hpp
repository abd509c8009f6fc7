// Which column a person would take for the label, if the user has not said.
#pragma once

#include "data/table/columns/table.hpp"

namespace lab::tables {

struct LikelyLabel {
  int place = 0;
  // Says that it is a guess, or that another column is named as a label too. Otherwise empty.
  std::string note;
};

// The columns that the user chose as inputs are passed over.
LikelyLabel likelyLabel(const Table& table, const std::vector<int>& inputs);

}  // namespace lab::tables
