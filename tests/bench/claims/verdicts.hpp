// How often the network scene is right to call a run stuck, and right about why. Runs are judged here by
// their own accuracy and by fresh seeds, never by the trials that the scene made.
#pragma once

#include <string>
#include <vector>

namespace lab::claims {

struct VerdictTally {
  int runs = 0;
  int pausedAsStuck = 0;
  // Of those, within twenty times as many examples.
  int learnedAfterAll = 0;
  int neverLearned = 0;
  // Of those.
  int pausedWithRightCause = 0;
  // A line for each run that was judged wrongly.
  std::vector<std::string> mistakes;
};

// Draws this many set-ups from a grid of data, shape, activation, optimiser, rate, batch and seed.
VerdictTally judgeVerdicts(int runs, int gridSeed);

}  // namespace lab::claims
