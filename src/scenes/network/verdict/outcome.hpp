// How a run is going, and why, in words.
#pragma once

#include "scenes/network/scene/network_scene.hpp"

namespace lab {

constexpr const char* rateIsZero = "The learning rate is 0, so no weight ever changes.";

struct Outcome {
  enum class Status {
    Empty,
    Untrained,
    Loaded,
    Learning,
    Learned,
    Settled,
    Overfitted,
    Underfitted,
    Stuck,
    Diverged
  };

  Status status;
  std::string explanation;
  // What a trial has shown to be wrong, and the settings with which that trial started again.
  std::vector<Cause> causes;
  Settings cure;
};

Outcome outcomeOf(const NetworkScene& scene, const Scores& scores, const NetworkFinding* finding);

}  // namespace lab
