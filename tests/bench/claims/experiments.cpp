#include "claims/experiments.hpp"

#include <array>
#include <cmath>

#include "data/patterns/defaults.hpp"
#include "data/patterns/scoring.hpp"
#include "data/patterns/training.hpp"
#include "engine/perceptron/perceptron.hpp"

namespace lab::claims {
namespace {

DendriticNeuron unrewardedNeuron(PatternSource& source, std::uint64_t seed, Control control, int synapses) {
  DendriticConfig config = defaultConfig(source, DendriticConfig().segments, synapses);
  control(config);
  DendriticNeuron neuron(config, seed);
  if (!config.dendritesHeld) trainUnrewarded(neuron, source, defaultSchedule(source).unrewarded);
  return neuron;
}

AnswerScore scorePerceptron(PatternSource source, std::span<const Pattern> test) {
  Perceptron perceptron(source.inputCount());
  std::vector<double> inputs(source.inputCount());
  const auto asNumbers = [&](const Pattern& pattern) -> std::span<const double> {
    for (int i = 0; i < source.inputCount(); ++i) inputs[i] = pattern.inputs[i] ? 1 : 0;
    return inputs;
  };
  for (int left = defaultSchedule(source).rewarded; left > 0; --left) {
    const Pattern& pattern = source.nextBalanced();
    perceptron.learn(asNumbers(pattern), *pattern.target, 1);
  }
  AnswerScore score;
  for (const Pattern& pattern : test) score.add(perceptron.output(asNumbers(pattern)), *pattern.target);
  return score;
}

// Rewards a copy of the neuron, and adds its scores as one of `runs`.
void addRewardedRun(Answering& means, int runs, DendriticNeuron neuron, PatternSource& source) {
  const std::vector<Pattern> test = source.testPatterns();
  const AnswerScore perceptron = scorePerceptron(source, test);
  trainRewarded(neuron, source, defaultSchedule(source).rewarded);
  const AnswerScore score = scoreAnswers(neuron, test);
  means.accuracy += score.accuracy() / runs;
  means.balancedAccuracy += score.balancedAccuracy() / runs;
  means.perceptronAccuracy += perceptron.accuracy() / runs;
  means.perceptronBalancedAccuracy += perceptron.balancedAccuracy() / runs;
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
  DendriticNeuron twin(defaultConfig(source, segments), 0);
  twin.synapses() = neuron.synapses();
  const FeatureScore byWeights = scoreFeatures(twin, source, source.testPatterns());
  Bits found(source.featureCount());
  for (int j = 0; j < segments; ++j) {
    const int bar = bySpikes.segments[j].feature;
    if (bar >= 0 && bar == byWeights.segments[j].feature) found.set(bar);
  }
  return found.count();
}

}  // namespace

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
    const DendriticNeuron neuron = unrewardedNeuron(source, seed, control, synapses);
    return scoreFeatures(neuron, source, source.testPatterns()).found;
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
    DendriticNeuron neuron(defaultConfig(source), seed);
    trainUnrewarded(neuron, source, spikingPatterns);
    return scoreFeatures(neuron, source, source.testPatterns()).found;
  });
}

Answering learnAnswers(const Task& task, int seeds, Control control) {
  Answering means;
  for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
    PatternSource source = task(seed);
    addRewardedRun(means, seeds, unrewardedNeuron(source, seed, control, 0), source);
  }
  return means;
}

Answering learnDigits(int seeds, Control control, int synapses) {
  constexpr int digitCount = 10;
  Answering means;
  for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
    PatternSource source = digitsTask(seed);
    const DendriticNeuron neuron = unrewardedNeuron(source, seed, control, synapses);
    for (int digit = 0; digit < digitCount; ++digit) {
      source.setRewarded(std::array{digit});
      addRewardedRun(means, seeds * digitCount, neuron, source);
    }
  }
  return means;
}

}  // namespace lab::claims
