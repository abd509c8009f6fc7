// Two classes that no single input tells apart well. Each input is a little more often on in one
// class, chosen at random, and as much less often in the other; so over both it is on half the time.
//
//   WeakCues task(2000, 0.03, seed);  // on 53% of the time against 47%
//   const bool yes = task.draw(random, inputs);
#pragma once

#include <span>
#include <vector>

#include "engine/numerics/random.hpp"

namespace lab {

class WeakCues {
 public:
  static constexpr float inputMean = 0.5F;

  WeakCues(int inputs, double edge, std::uint64_t seed);

  // Fills in the first inputs with 0s and 1s, and returns their class.
  bool draw(Random& random, std::span<float> inputs) const;
  // The accuracy that nothing can beat with this many inputs: that of their majority vote.
  double bestAccuracy(int inputs) const;

 private:
  double agreement_;
  // 1 where being on hints at yes.
  std::vector<std::uint8_t> hintsYes_;
};

}  // namespace lab
