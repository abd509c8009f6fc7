// Lays the last hidden layer's outputs flat. Two units are the two axes. With more units and one
// output, across is the output's score, so the boundary is exact. Any axis that is left runs along
// the direction in which the points spread most.
#pragma once

#include "base/axis.hpp"
#include "engine/network/model/network.hpp"

namespace lab::network_view {

struct Projection {
  enum class Kind { Units, Score, Spread };

  // `outputs` holds the layer's outputs for one point after another. The directions follow from those
  // alone, and smoothly, so the same weights always give the same picture, the same way up.
  void fit(const Network& network, std::span<const float> outputs);
  Point place(std::span<const float> outputs) const;

  Kind kind = Kind::Units;
  std::vector<float> across;
  std::vector<float> up;
  float offset = 0;
  bool upsideDown = false;
};

}  // namespace lab::network_view
