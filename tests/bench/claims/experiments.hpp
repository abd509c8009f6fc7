// The experiments behind the dendritic neuron's figures. `./build.sh claims` runs them in full, and
// the unit tests run them on fewer seeds. Every neuron trains in the dendrite scene's own loop, with its
// task's default settings unless a control changes them.
#pragma once

#include <cstdint>
#include <functional>

#include "data/patterns/tasks.hpp"
#include "engine/dendritic/config.hpp"
#include "engine/spiking/spiking_neuron.hpp"
#include "scenes/dendrite/jobs/scoring_pass.hpp"

namespace lab::claims {

// Seeds count up from here. None of them had a part in choosing the defaults.
constexpr std::uint64_t firstSeed = 7000001;

using Task = std::function<PatternSource(std::uint64_t seed)>;
using Control = void (*)(DendriticConfig&);

inline void unchanged(DendriticConfig&) {}
inline void untrained(DendriticConfig& config) { config.dendritesHeld = true; }
inline void noBudget(DendriticConfig& config) { config.budgeted = false; }
// The literal reading in place of the working rule, with all our additions still on.
inline void literalReading(DendriticConfig& config) { config.rule = DendriteRule::Literal; }
template <RuleVariant Variant>
void variant(DendriticConfig& config) {
  config = withVariant(config, Variant);
}

// The task's own schedule, rewarding whatever the source does.
DendritePlan defaultPlan(const PatternSource& source);
DendriteRun newRun(const PatternSource& source, std::uint64_t seed, Control control = unchanged,
                   int synapses = 0);
DendriteScores scoresOf(const DendriteRun& run);

Task bars(int side);
Task hidden(const HiddenFeatures& task);
// Random features, two present on average, sized so that `density` of the inputs are on.
Task randomFeatures(int inputs, int features, double density);
// As a learner might draw: 2 to 10 features of 4 to 16 pixels on an 8×8 grid.
PatternSource unevenFeatures(std::uint64_t seed);
// 8×8 bars, with a yes for either of two that the seed picks.
PatternSource twoBarsRewarded(std::uint64_t seed);
inline PatternSource fourByFourBinding(std::uint64_t seed) { return bindingTask(4, seed); }

struct Finding {
  int seeds = 0;
  int seedsWithAll = 0;
  double meanFound = 0;
  double meanShare = 0;
};
Finding findFeatures(const Task& task, int seeds, Control control = unchanged, int synapses = 0);

// 12,000 patterns of 8×8 bars. A segment must pass the simplified neuron's test on its weights, and
// also detect the same bar by its spikes over 1,000 more patterns.
Finding findBarsBySpiking(int seeds, const SpikingRule& rule = {});
// The simplified neuron after those same patterns.
Finding findBarsSimplified(int seeds);

// Means over the seeds. Where the task has no features to find, a perceptron sees the same rewarded
// patterns, once, at rate 1.
struct Answering {
  double accuracy = 0;
  double balancedAccuracy = 0;
  double perceptronAccuracy = 0;
  double perceptronBalancedAccuracy = 0;
};
Answering learnAnswers(const Task& task, int seeds, Control control = unchanged);
// The dendrites learn once; then a soma learns each digit against the rest. Means over the ten as well.
Answering learnDigits(int seeds, Control control = unchanged, int synapses = 0);

}  // namespace lab::claims
