#include "data/patterns/tasks.hpp"

#include <algorithm>
#include <numeric>

#include "data/built_in/public_data.hpp"

namespace lab {
namespace {

// A blank or repeated feature is left out.
PatternSource withFeatures(PatternSource source, std::span<const Bits> features) {
  for (const Bits& feature : features) std::ignore = source.addFeature(feature);
  return source;
}

}  // namespace

std::vector<Bits> barsOf(int side) {
  std::vector<Bits> bars(2 * side, Bits(side * side));
  for (int pixel = 0; pixel < side * side; ++pixel) {
    bars[pixel / side].set(pixel);
    bars[side + pixel % side].set(pixel);
  }
  return bars;
}

std::vector<Bits> randomInputSets(int inputs, int count, int size, std::uint64_t seed) {
  Random random(seed, Stream::Data);
  std::vector<int> deck(inputs);
  std::iota(deck.begin(), deck.end(), 0);
  size = std::min(size, inputs);
  std::vector<Bits> sets;
  while (std::ssize(sets) < count) {
    for (int i = 0; i < size; ++i) std::swap(deck[i], deck[i + random.below(inputs - i)]);
    sets.emplace_back(inputs, std::span(deck).first(size));
  }
  return sets;
}

PatternSource barsTask(int side, std::uint64_t seed) {
  return withFeatures(PatternSource::ofFeatures(side * side, 1.0 / side, Wholeness::Required, seed),
                      barsOf(side));
}

PatternSource hiddenFeaturesTask(const HiddenFeatures& task, std::uint64_t seed) {
  PatternSource source = PatternSource::ofFeatures(task.inputs, task.chance, Wholeness::Ignored, seed);
  source.setNoise(task.noise);
  return withFeatures(std::move(source), randomInputSets(task.inputs, task.features, task.inputsEach, seed));
}

double defaultFeatureChance(int features) { return 2.0 / std::max(features, 10); }

PatternSource ownFeaturesTask(int inputs, std::span<const Bits> features, std::uint64_t seed) {
  const double chance = defaultFeatureChance(static_cast<int>(features.size()));
  return withFeatures(PatternSource::ofFeatures(inputs, chance, Wholeness::Ignored, seed), features);
}

PatternSource bindingTask(int values, std::uint64_t seed) {
  PatternSource source = PatternSource::ofBinding(values, 8, seed);
  source.setNoise(0.02);
  source.setDrop(0.02);
  return source;
}

PatternSource xorTask(std::uint64_t seed) { return PatternSource::ofBinding(2, 1, seed); }

PatternSource rowsTask(const Dataset& data, std::span<const double> onFrom, int trainingRows,
                       std::uint64_t seed) {
  Rows training, test;
  for (int row = 0; row < data.rowCount(); ++row) {
    Rows& rows = row < trainingRows ? training : test;
    Bits& inputs = rows.inputs.emplace_back(data.inputCount());
    for (int i = 0; i < data.inputCount(); ++i) inputs.set(i, data.row(row)[i] >= onFrom[i]);
    rows.labels.push_back(data.classCount() > 0 ? static_cast<int>(data.targets[row]) : 0);
  }
  return PatternSource::ofRows(data.inputCount(), std::move(training), std::move(test), seed);
}

PatternSource digitsTask(std::uint64_t seed) {
  return rowsTask(digits(), std::vector<double>(digits().inputCount(), 8), digitTrainingRows, seed);
}

PatternSource storedPatternsTask(int inputs, std::vector<Bits> patterns, std::uint64_t seed) {
  return PatternSource::ofRows(inputs, {.inputs = std::move(patterns)}, {}, seed);
}

}  // namespace lab
