#include "data/core/split.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/numerics/random.hpp"

namespace lab {

Split splitRows(int rowCount, double trainShare, std::uint64_t seed) {
  std::vector<int> ranks(rowCount);
  std::iota(ranks.begin(), ranks.end(), 0);
  // The seed is inverted to keep these draws apart from those that made the points.
  Random(~seed, Stream::Data).shuffle(std::span(ranks));
  const double trainCount = std::max(1.0, std::round(trainShare * rowCount));
  Split split;
  for (int row = 0; row < rowCount; ++row)
    (ranks[row] < trainCount ? split.train : split.test).push_back(row);
  return split;
}

}  // namespace lab
