// Builds a curve from the bends of single units: y = bias + Σ vᵢ·f(wᵢ·x + bᵢ).
//
// Units are picked one at a time from a grid of places and steepnesses, each the one that lowers
// the squared error most (orthogonal least squares). A network would find them by gradient descent;
// this answers at once, and shows what so many units can do.
#pragma once

#include <span>
#include <vector>

#include "engine/activation/activation.hpp"

namespace lab {

struct Bend {
  double weight;
  double bias;
  double outputWeight;
};

struct BendSum {
  Activation activation = Activation::Linear;
  double bias = 0;
  std::vector<Bend> bends;

  double term(int index, double x) const;
  // The bias and the first `count` terms.
  double partial(int count, double x) const;
  double at(double x) const { return partial(static_cast<int>(bends.size()), x); }
};

// `target` holds the curve's heights at even steps from -reach to reach. The bends come from left to right.
BendSum fitBends(std::span<const double> target, double reach, Activation activation, int units);

}  // namespace lab
