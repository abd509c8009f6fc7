// The artificial neuron as a weighted vote: it fires when bias + w·x clears zero.
#pragma once

#include <span>

namespace lab {

// What a score of exactly zero does.
enum class Tie { Fire, Silent };

// Starts from the bias and adds each vote in turn. The order matters to the last digit.
double score(std::span<const double> weights, std::span<const double> inputs, double bias);

// The score as a hand calculation gives it: 0.3 - 0.1 - 0.2 is 0 here, not -2.8e-17.
// It is rounded to twelve digits of its largest term.
double scoreByHand(std::span<const double> weights, std::span<const double> inputs, double bias);

inline bool fires(double score, Tie tie) { return tie == Tie::Fire ? score >= 0 : score > 0; }

// How a score with this outcome compares with zero, in writing.
inline const char* comparisonFor(bool fires, Tie tie) {
  if (tie == Tie::Fire) return fires ? "≥" : "<";
  return fires ? ">" : "≤";
}

}  // namespace lab
