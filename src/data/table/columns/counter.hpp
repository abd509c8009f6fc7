// Tells a column of numbers that only counts or names the rows from one that measures something.
#pragma once

#include <string>
#include <vector>

namespace lab::tables {

class CounterEvidence {
 public:
  struct Place {
    // Of the column's name. None if it has no name.
    std::vector<std::string> words;
    bool isFirst = false;
    bool tableHasHeader = false;
    // Whether nearly all its numbers differ.
    bool isVaried = false;
  };

  void add(double number);
  // Once a number is not whole, the later ones change nothing.
  bool isWhole() const { return whole_; }
  bool countsRows(const Place& place) const;
  // Long whole numbers that are not rounded, as a patient's or a sample's are.
  bool looksLikeSerials() const { return whole_ && 4 * long_ >= 3 * count_ && 3 * round_ <= count_; }

 private:
  int count_ = 0;
  int long_ = 0;
  int round_ = 0;
  bool whole_ = true;
  bool rises_ = true;
  double first_ = 0;
  double last_ = -1;
};

}  // namespace lab::tables
