// Weka's ARFF: a line that declares each column, and then the rows. Lines arrive in blocks:
//
//   ArffReader arff;
//   arff.append("@relation r\n@attribute x real\n@attribute class {a,b}\n@data\n1.5,a", cells);
#pragma once

#include <string>

#include "data/table/cells/cells.hpp"
#include "data/table/formats/format.hpp"

namespace lab::tables {

class ArffReader {
 public:
  // Takes whole lines. Each becomes a row, so that rows are numbered as the file's lines are.
  Result<> append(std::string_view lines, Cells& cells);
  const std::vector<Declaration>& declarations() const { return declarations_; }

 private:
  Result<std::string> rowFrom(std::string_view line);
  Result<> declare(const std::vector<std::string>& words);

  std::vector<std::string> names_;
  std::vector<Declaration> declarations_;
  bool inData_ = false;
  int lineNumber_ = 0;
};

}  // namespace lab::tables
