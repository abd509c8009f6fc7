// Settings worked out from the patterns, so that a new task needs no tuning.
//
//   DendriticNeuron neuron(defaultConfig(source), seed);
//
// Ask again when the features, noise or sizes change, and pass the answer to `configure`.
#pragma once

#include "data/patterns/pattern_source.hpp"
#include "engine/dendritic/config.hpp"

namespace lab {

// A segment reads every input of a small task, 40 of a large one, and 16 of rows with classes.
int defaultSynapses(const PatternSource& source);
// With `synapses` at 0, it has that many. More synapses than inputs means all of them.
DendriticConfig defaultConfig(const PatternSource& source, int segments = 100, int synapses = 0);

// How long to train: first without reward, then with reward and the dendrites held.
struct Schedule {
  int unrewarded;
  int rewarded;
};
Schedule defaultSchedule(const PatternSource& source);

}  // namespace lab
