// From a data set in its own units to the examples that a network takes.
//
//   const Split split = splitRows(data.rowCount(), 0.5, seed);
//   const Scaling scaling = standardising(data, split.train);
//   const Examples train = networkExamples(data, split.train, scaling);
#pragma once

#include <span>
#include <vector>

#include "data/core/dataset.hpp"
#include "data/core/scaling.hpp"
#include "engine/network/batches/examples.hpp"

namespace lab {

Examples networkExamples(const Dataset& data, std::span<const int> rows, const Scaling& scaling);

// Appends one row as the network takes it: for a point of the field, or a row that the user typed.
void appendScaled(std::span<const double> row, const Scaling& scaling, std::vector<float>& inputs);

}  // namespace lab
