#include "data/table/columns/table.hpp"

#include <algorithm>

namespace lab::tables {

Table::Table(const Cells& cells, const TableFormat& format, Layout layout)
    : cells_(&cells), format_(format), layout_(std::move(layout)), tallies_(layout_.columnCount()) {}

Result<Table> Table::of(const Cells& cells, const TableFormat& format) {
  auto layout = layoutOf(cells, format.hasHeader);
  if (!layout) return std::unexpected(layout.error());
  return Table(cells, format, std::move(*layout));
}

Result<> Table::read(int row, RowOfCells& cells) const {
  cells_->read(layout_.firstRow + row, cells);
  if (const int reach = reachOf(cells); reach > layout_.columnCount()) {
    return failure("Row ", rowNumber(row), " has ", reach, " cells, but the table has ",
                   layout_.columnCount(), " columns: ", inQuotes(cells[reach - 1]), " is in column ", reach,
                   ". Name every column, and put quotes around any cell that holds the separator.");
  }
  cells.resize(layout_.columnCount());
  return {};
}

int Table::endOfSlice(int row) const {
  constexpr int cellsInSlice = 20'000;
  return std::min(layout_.rowCount(), row + cellsInSlice / layout_.columnCount());
}

Result<double> Table::survey() {
  RowOfCells cells;
  for (const int end = endOfSlice(rowsSurveyed_); rowsSurveyed_ < end; ++rowsSurveyed_) {
    if (auto status = read(rowsSurveyed_, cells); !status) return std::unexpected(status.error());
    const int number = rowNumber(rowsSurveyed_);
    for (std::size_t column = 0; column < cells.size(); ++column) tallies_[column].add(cells[column], number);
  }
  if (rowsSurveyed_ == layout_.rowCount() && columns_.empty()) judgeColumns();
  return static_cast<double>(rowsSurveyed_) / layout_.rowCount();
}

void Table::judgeColumns() {
  MarkEvidence evidence{.chosen = format_.decimal, .commasBetweenCells = format_.commasBetweenCells};
  for (const ColumnTally& tally : tallies_) tally.addTo(evidence);
  for (int column = 0; column < layout_.columnCount(); ++column) {
    columns_.push_back(tallies_[column].verdict(layout_.names[column], column, evidence));
  }
  tallies_.clear();
}

}  // namespace lab::tables
