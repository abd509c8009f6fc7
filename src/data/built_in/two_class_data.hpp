// Small data sets with two classes, on which a perceptron succeeds or fails for a reason one can see.
// Class 1 is the one that should fire.
#pragma once

#include <cstdint>

#include "data/core/dataset.hpp"
#include "engine/perceptron/two_class_examples.hpp"

namespace lab {

enum class Gate { And, Or, Not, Nand, Xor };

// Rows in counting order: (0,0), (0,1), (1,0), (1,1).
Dataset truthTable(Gate gate);
// AND, with its last row given again under the other target.
Dataset contradictoryRows();
// Fires when an odd number of the bits are on.
Dataset parity(int bits);

// Minsky and Papert's four figures, as pixels, top row first. Three bars are joined by one link at
// each end, and the figure is connected only when the links are at different heights.
constexpr int figureWidth = 7;
constexpr int figureHeight = 5;
Dataset connectednessFigures();

// Two clouds on the plane, with a clear lane between them or running into each other.
Dataset separableClouds(std::uint64_t seed);
Dataset overlappingClouds(std::uint64_t seed);

// One class against the rest, on the chosen inputs in the order given, or else on all of them.
TwoClassExamples oneAgainstRest(const Dataset& data, int positiveClass, std::span<const int> inputs = {});

}  // namespace lab
