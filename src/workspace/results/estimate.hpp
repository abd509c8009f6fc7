// A figure measured on a sample, and whether two such figures differ by more than their noise.
//
//   compare(shareOf(93, 100), shareOf(90, 100)) == Comparison::Tie
#pragma once

#include <span>

namespace lab {

struct Estimate {
  double value;
  // The square of its standard error.
  double variance = 0;
};

// Of at least one trial.
Estimate shareOf(double successes, int trials);
// The mean of a sample of at least two.
Estimate meanOfSample(std::span<const int> sample);
// The mean of figures that were measured apart.
Estimate meanOf(std::span<const Estimate> estimates);

enum class Comparison { Lower, Tie, Higher };
// Of `a` against `b`. A difference within two standard errors is a tie.
Comparison compare(Estimate a, Estimate b);

}  // namespace lab
