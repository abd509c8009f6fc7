// The checks that a verdict on separability rests on. They read only the rows and the evidence, so
// a fault in the search can cost a verdict but cannot give a wrong one.
#pragma once

#include "engine/separability/separability.hpp"

namespace lab {

// Passes if every row's score has the right sign, and is larger than its rounding error can be.
std::optional<Separator> checkSeparator(const TwoClassExamples& examples, const Perceptron& candidate);

// Passes if the two classes' weighted means agree, in every input, to the last digits of a double.
std::optional<SharedPoint> checkSharedPoint(const TwoClassExamples& examples, std::vector<RowShare> shares);

// In order of the later row of each pair.
std::vector<Contradiction> contradictions(const TwoClassExamples& examples);

// The boundary that faces this way and lies halfway between the classes, with weights of length 1.
Perceptron midway(const TwoClassExamples& examples, std::vector<double> direction);

}  // namespace lab
