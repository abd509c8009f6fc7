// Where the data lies among the cells: below any titles, names and units, and above any totals and notes.
#pragma once

#include <string>
#include <vector>

#include "data/table/cells/cells.hpp"
#include "data/table/formats/format.hpp"

namespace lab::tables {

struct Layout {
  // One for each column, all different. A column without a name is called "Column 3".
  std::vector<std::string> names;
  // One for each column.
  std::vector<Declaration> declarations;
  bool hasHeader = false;
  // The data is the rows from the first up to, but not including, the end.
  int firstRow = 0;
  int endRow = 0;
  // A sentence for each part of the file that is not data.
  std::vector<std::string> notes;

  int rowCount() const { return endRow - firstRow; }
  int columnCount() const { return static_cast<int>(names.size()); }
};

// The format's `hasHeader` overrules the guess at whether a row names the columns.
Result<Layout> layoutOf(const Cells& cells, const TableFormat& format);

std::string placeholderName(int column);

}  // namespace lab::tables
