// What a run of the dendritic neuron does, and when.
#pragma once

#include <cstdint>
#include <vector>

#include "data/patterns/defaults.hpp"

namespace lab {

// Each trains a second neuron as its control.
enum class Experiment {
  None,
  Finding,    // beside the rule as printed
  Selecting,  // beside a plain +1 or −1 reward
  Sharing,    // beside a neuron whose features do not multiply
  Dendrites   // beside dendrites that never learn
};

struct DendritePlan {
  Experiment experiment = Experiment::None;
  Schedule schedule{};
  // The features or classes to answer yes to, and how many patterns come before the first reward.
  std::vector<int> rewarded;
  std::int64_t rewardFrom = 0;
  bool rewardHoldsDendrites = true;
};

}  // namespace lab
