// Labelled examples, in the units they were measured in.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "data/core/input_column.hpp"

namespace lab {

struct Dataset {
  static constexpr int mostRows = 500'000;
  static constexpr int mostInputs = 1'000;

  std::vector<std::string> inputNames;
  std::string targetName;
  // Empty when the target is a quantity, not a class.
  std::vector<std::string> classNames;
  // One row after another.
  std::vector<double> inputs;
  // For each row, an index into classNames or the quantity.
  std::vector<double> targets;
  // Where each row stood in the user's file, as a spreadsheet numbers it. Empty for other data.
  std::vector<int> rowNumbers;
  // How that file's columns became the inputs. Empty where each input is simply a column of numbers.
  struct File {
    std::vector<InputColumn> columns;
    // Of all its columns, in use or not. 0 if that is not known.
    int width = 0;
    int labelPlace = 0;
    bool targetHasDecimalComma = false;
    bool operator==(const File&) const = default;
  } file;
  // The cells that it left empty, and that were filled, each as row × columnCount() + column.
  std::vector<int> gaps;

  int rowCount() const { return static_cast<int>(targets.size()); }
  int inputCount() const { return static_cast<int>(inputNames.size()); }
  int classCount() const { return static_cast<int>(classNames.size()); }
  int columnCount() const {
    return file.columns.empty() ? inputCount() : static_cast<int>(file.columns.size());
  }
  InputColumn column(int index) const;
  // What to call a row in a message.
  int rowNumber(int index) const { return index < std::ssize(rowNumbers) ? rowNumbers[index] : index + 1; }
  std::span<const double> row(int index) const {
    return std::span(inputs).subspan(index * inputNames.size(), inputNames.size());
  }
  void add(std::span<const double> row, double target) {
    inputs.insert(inputs.end(), row.begin(), row.end());
    targets.push_back(target);
  }

  // The bytes that its numbers take.
  std::size_t size() const {
    return (inputs.size() + targets.size()) * sizeof(double) +
           (rowNumbers.size() + gaps.size()) * sizeof(int);
  }
  bool operator==(const Dataset&) const = default;

  bool hasSameNames(const Dataset& other) const {
    return inputNames == other.inputNames && targetName == other.targetName && classNames == other.classNames;
  }
  // These are the columns of a model that came without its rows, and that table has them.
  bool awaitsRowsOf(const Dataset& table) const { return rowCount() == 0 && hasSameNames(table); }
  // A row to start typing from, given each input's mean.
  std::vector<double> typicalRow(std::span<const double> means) const;

  Dataset withoutRows() const;
  void archive(Archive& archive);
};

}  // namespace lab
