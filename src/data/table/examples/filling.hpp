// Gives each missing input a typical value of its column, so that its row need not be skipped.
#pragma once

#include "data/core/dataset.hpp"

namespace lab::tables {

// A missing value is NaN in each of the `width` inputs of its column, which start at `first`. One input gets
// the median, and several get the commonest value. False if no row has a value.
bool fillColumn(Dataset& data, int first, int width);

}  // namespace lab::tables
