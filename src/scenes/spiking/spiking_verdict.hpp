// Did the simplified neuron find as much as the spiking one, and for less work?
#pragma once

#include "workspace/results/verdict.hpp"

namespace lab {

struct SpikingOutcome {
  bool backspike;
  int bars;
  int spikingFound;
  int simplifiedFound;
  // The spiking neuron's synapse updates, over the simplified one's.
  double saving;
};

Verdict verdictOf(const SpikingOutcome& outcome);

}  // namespace lab
