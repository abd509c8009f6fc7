// How a run is going, and why, in words.
#pragma once

#include "scenes/network/scene/network_scene.hpp"

namespace lab {

struct Outcome {
  enum class Status { Empty, Untrained, Learning, Learned, Settled, Overfitted, Stuck, Diverged };

  Status status;
  std::string explanation;
};

Outcome outcomeOf(const NetworkScene& scene, const Scores& scores);

}  // namespace lab
