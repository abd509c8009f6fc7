// What is known of how a table was written, from the file itself or from the user.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "data/table/cells/numeral.hpp"

namespace lab::tables {

// What a file says about one of its columns, as Weka's and Orange's do.
struct Declaration {
  enum class Type : std::uint8_t { Unknown, Quantity, Classes };
  enum class Role : std::uint8_t { Input, Label, Unused, RowNames };

  Type type = Type::Unknown;
  Role role = Role::Input;
};

struct TableFormat {
  bool commasBetweenCells = true;
  // Runs of spaces cannot show an empty cell, so every row must then be whole.
  bool spacesBetweenCells = false;
  std::optional<bool> hasHeader;
  // Settles numbers such as 1,234 in a column that gives no other clue.
  std::optional<DecimalMark> decimal;
  // Among words, NA may be North America or Namibia.
  bool naIsWord = false;
  // If there are any, the first row holds the names and all the others are data.
  std::vector<Declaration> declarations;
};

}  // namespace lab::tables
