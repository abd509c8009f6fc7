#include "engine/network/kernels/tile.hpp"

#include "engine/numerics/simd.hpp"

namespace lab {

Tile::Tile(const NetworkShape& shape) : deltasByExample_(2 * laneCount * width) {
  const int layers = shape.layerCount();
  int count = 1;
  for (int layer = 0; layer <= layers; ++layer) {
    firstUnit_[layer] = count;
    // Deltas are read four units at a time, and must be zero past the last one.
    count += paddedToLanes((layer < layers ? shape.inputCount(layer) : shape.outputs()) + 1);
  }
  units_.resize(count);
  for (int layer = 0; layer < layers; ++layer) inputs(layer)[shape.inputCount(layer)].output.fill(1);
}

}  // namespace lab
