#include "claims/experiments.hpp"

#include <cmath>

namespace lab::claims {
namespace {

void finish(DendriteRun& run) { run.step(static_cast<int>(run.plannedEnd() - run.examplesSeen())); }

// Finishes the run, and adds its scores as one of `runs`.
void addRewardedRun(Answering& means, int runs, DendriteRun run) {
  finish(run);
  const DendriteScores scores = scoresOf(run);
  means.accuracy += scores.answers.accuracy() / runs;
  means.balancedAccuracy += scores.answers.balancedAccuracy() / runs;
  means.perceptronAccuracy += scores.perceptronAnswers.accuracy() / runs;
  means.perceptronBalancedAccuracy += scores.perceptronAnswers.balancedAccuracy() / runs;
}

DendriticConfig configFor(const PatternSource& source, Control control, int synapses) {
  DendriticConfig config = defaultConfig(source, DendriticConfig().segments, synapses);
  control(config);
  return config;
}

// `countFound` trains on the source, and returns how many of its features were found.
Finding overSeeds(const Task& task, int seeds,
                  const std::function<int(PatternSource&, std::uint64_t)>& countFound) {
  Finding finding{.seeds = seeds};
  for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
    PatternSource source = task(seed);
    const int found = countFound(source, seed);
    finding.seedsWithAll += found == source.featureCount() ? 1 : 0;
    finding.meanFound += found;
    finding.meanShare += static_cast<double>(found) / source.featureCount();
  }
  finding.meanFound /= seeds;
  finding.meanShare /= seeds;
  return finding;
}

constexpr int spikingPatterns = 12'000;

int barsFoundBy(SpikingNeuron& neuron, const PatternSource& source) {
  const int segments = neuron.synapses().segmentCount();
  FiringCounts firing(segments, source.featureCount());
  for (const Pattern& pattern : source.testPatterns(1000)) {
    neuron.present(pattern.inputs, {.learning = false});
    firing.add(neuron.fired(), pattern.features);
  }
  const FeatureScore bySpikes =
      scoreRecovery(neuron.synapses(), source.features(), firing, source.wholeness());
  DendriteRun twin = newRun(source, 0);
  twin.editNeuron().synapses() = neuron.synapses();
  const FeatureScore byWeights = scoresOf(twin).features;
  Bits found(source.featureCount());
  for (int j = 0; j < segments; ++j) {
    const int bar = bySpikes.segments[j].feature;
    if (bar >= 0 && bar == byWeights.segments[j].feature) found.set(bar);
  }
  return found.count();
}

}  // namespace

DendritePlan defaultPlan(const PatternSource& source) {
  const Schedule schedule = defaultSchedule(source);
  return {.schedule = schedule,
          .rewarded = {source.rewarded().begin(), source.rewarded().end()},
          .rewardFrom = schedule.unrewarded};
}

DendriteRun newRun(const PatternSource& source, std::uint64_t seed, Control control, int synapses) {
  return {source, configFor(source, control, synapses), defaultPlan(source), seed};
}

DendriteScores scoresOf(const DendriteRun& run) {
  double allowance = INFINITY;
  return *ScoringPass(run.learners()).advance(DendriteTest(run), allowance);
}

Task bars(int side) {
  return [=](std::uint64_t seed) { return barsTask(side, seed); };
}

Task hidden(const HiddenFeatures& task) {
  return [=](std::uint64_t seed) { return hiddenFeaturesTask(task, seed); };
}

Task randomFeatures(int inputs, int features, double density) {
  const double chance = 2.0 / features;
  const double shareEach = (1 - std::pow(1 - density, 1.0 / features)) / chance;
  return hidden({inputs, features, static_cast<int>(std::lround(shareEach * inputs)), chance, 0});
}

PatternSource unevenFeatures(std::uint64_t seed) {
  Random random(seed, Stream::Data);
  std::vector<Bits> features(2 + random.below(9));
  for (Bits& feature : features) {
    const int size = 4 + random.below(13);
    feature = randomInputSets(64, 1, size, random.bits())[0];
  }
  return ownFeaturesTask(64, features, seed);
}

PatternSource twoBarsRewarded(std::uint64_t seed) {
  PatternSource source = barsTask(8, seed);
  source.setRewarded(randomInputSets(source.featureCount(), 1, 2, seed)[0].indices());
  return source;
}

Finding findFeatures(const Task& task, int seeds, Control control, int synapses) {
  return overSeeds(task, seeds, [&](PatternSource& source, std::uint64_t seed) {
    DendriteRun run = newRun(source, seed, control, synapses);
    finish(run);
    return scoresOf(run).features.found;
  });
}

Finding findBarsBySpiking(int seeds, const SpikingRule& rule) {
  return overSeeds(bars(8), seeds, [&](PatternSource& source, std::uint64_t seed) {
    SpikingNeuron neuron(source.inputCount(), DendriticConfig().segments, seed);
    for (int i = 0; i < spikingPatterns && rule.learning; ++i) neuron.present(source.next().inputs, rule);
    return barsFoundBy(neuron, source);
  });
}

Finding findBarsSimplified(int seeds) {
  return overSeeds(bars(8), seeds, [](PatternSource& source, std::uint64_t seed) {
    DendriteRun run = newRun(source, seed);
    run.step(spikingPatterns);
    return scoresOf(run).features.found;
  });
}

Answering learnAnswers(const Task& task, int seeds, Control control) {
  Answering means;
  for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed)
    addRewardedRun(means, seeds, newRun(task(seed), seed, control));
  return means;
}

Answering learnDigits(int seeds, Control control, int synapses) {
  constexpr int digitCount = 10;
  Answering means;
  for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
    const PatternSource source = digitsTask(seed);
    const DendriticConfig config = configFor(source, control, synapses);
    DendritePlan plan = defaultPlan(source);
    DendriteRun unrewarded(source, config, plan, seed);
    finish(unrewarded);
    for (int digit = 0; digit < digitCount; ++digit) {
      DendriteRun run = unrewarded;
      plan.rewarded = {digit};
      run.retune(source, config, plan);
      addRewardedRun(means, seeds * digitCount, std::move(run));
    }
  }
  return means;
}

}  // namespace lab::claims
