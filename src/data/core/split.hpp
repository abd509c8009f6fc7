// Sets some rows aside, to test a model on examples that it has never seen.
#pragma once

#include <cstdint>
#include <vector>

namespace lab {

// Row numbers, each list in rising order.
struct Split {
  std::vector<int> train;
  std::vector<int> test;
};

// A random `trainShare` of the rows, to the nearest row and at least one, are for training.
// With the same seed, a larger share only adds to them.
Split splitRows(int rowCount, double trainShare, std::uint64_t seed);

}  // namespace lab
