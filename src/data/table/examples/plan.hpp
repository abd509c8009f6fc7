// What to learn from a table: the user's choices, with a guess for each one that they left open.
#pragma once

#include "data/table/columns/table.hpp"

namespace lab::tables {

// Columns and classes go by name, in any case.
struct TableChoices {
  std::optional<std::string> label;
  // The class that should fire. All the others become one class.
  std::optional<std::string> positive;
  std::optional<std::vector<std::string>> inputs;
  // Whether a label that is a number names a class, or is a quantity.
  std::optional<bool> hasClasses;
  // Whether a row that lacks an input is given a typical value, or is skipped.
  bool fillsMissing = false;
};

struct Plan {
  int label = 0;
  bool hasClasses = true;
  // A place in the label's values.
  std::optional<int> positive;
  std::vector<int> inputs;
  bool fillsMissing = false;
  // Any doubt about the label.
  std::string labelNote;
};

// Fails only for a name that the table lacks. Whether the plan can be carried out is for examples.hpp.
Result<Plan> planFor(const Table& table, const TableChoices& choices);

}  // namespace lab::tables
