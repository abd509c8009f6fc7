// The signals of up to twelve examples on their way through a network. The examples lie side by side
// across the SIMD lanes, so no lane is wasted on a layer of odd width or on a single output.
#pragma once

#include <array>
#include <vector>

#include "engine/network/model/weights.hpp"

namespace lab {

class Tile {
 public:
  static constexpr int width = 12;
  using Row = std::array<float, width>;

  // One unit's numbers, for each example. An input of the network uses only `output`.
  struct alignas(64) Unit {
    Row output;
    Row score;
    // Of the output against the score.
    Row slope;
    // The slope of the loss against the score.
    Row delta;
  };

  explicit Tile(const NetworkShape& shape = {});

  // What a layer takes in. After these comes a unit that always gives 1, for the biases.
  Unit* inputs(int layer) { return units_.data() + firstUnit_[layer]; }
  Unit* units(int layer) { return inputs(layer + 1); }
  Row& targets() { return units_[0].output; }
  // Room for eight units' deltas, with a row for each example.
  float* deltasByExample() { return deltasByExample_.data(); }

 private:
  std::array<int, NetworkShape::maxHiddenLayers + 2> firstUnit_{};
  std::vector<Unit> units_;
  AlignedFloats deltasByExample_;
};

}  // namespace lab
