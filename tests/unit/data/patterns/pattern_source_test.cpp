#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "base/archive.hpp"
#include "data/patterns/defaults.hpp"
#include "data/patterns/pattern_statistics.hpp"
#include "data/patterns/tasks.hpp"

using namespace lab;

namespace {

doctest::Approx within(double value, double margin) {
  return doctest::Approx(value).epsilon(margin).scale(0);
}

Result<> load(PatternSource& source, const Bytes& bytes) {
  Archive archive(bytes);
  source.archive(archive);
  return archive.status();
}

Bytes saved(PatternSource& source) {
  Archive archive;
  source.archive(archive);
  return archive.takeBytes();
}

}  // namespace

TEST_CASE("a bars pattern is the union of the rows and columns present") {
  PatternSource source = barsTask(5, 1);
  source.setRewarded(std::array{1, 7});
  int present = 0;
  for (int i = 0; i < 1000; ++i) {
    const Pattern& pattern = source.next();
    present += pattern.features.count();
    for (int pixel = 0; pixel < 25; ++pixel)
      REQUIRE(pattern.inputs[pixel] == (pattern.features[pixel / 5] || pattern.features[5 + pixel % 5]));
    REQUIRE(pattern.target == (pattern.features[1] || pattern.features[7]));
  }
  CHECK(present == within(2000, 0.06));
}

TEST_CASE("noise and drop strike each input independently, at their stated rates") {
  for (const double noise : {0.0, 0.01, 0.5, 1.0}) {
    PatternSource source = PatternSource::ofFeatures(1000, 0, Wholeness::Ignored, 1);
    source.setNoise(noise);
    const PatternStatistics patterns = measurePatterns(source);
    CHECK(std::abs(patterns.density - noise) <= 0.04 * noise);
    CHECK(patterns.groupSize < 1.1);
    CHECK(patterns.inputsAreEven());
  }
  PatternSource source = xorTask(1);
  source.setDrop(0.3);
  source.setNoise(0.1);
  CHECK(measurePatterns(source).density == within(0.35 + 0.65 * 0.1, 0.04));
}

TEST_CASE("the patterns alone give away the size of their features") {
  CHECK(measurePatterns(barsTask(10, 1)).groupSize == within(10, 0.1));
  CHECK(measurePatterns(barsTask(10, 1)).inputsAreEven());
  const std::array features = {Bits(64, {0, 1, 2}), Bits(64, {10, 11, 12, 13, 14, 15, 16, 17, 18})};
  const PatternStatistics patterns = measurePatterns(ownFeaturesTask(64, features, 1));
  CHECK(patterns.smallestGroup == within(3, 0.2));
  CHECK(patterns.busyness == within(0.2, 0.1));
  CHECK(!patterns.inputsAreEven());
}

TEST_CASE("XOR comes on complementary inputs, and binding follows its rule") {
  for (const Pattern& pattern : xorTask(1).testPatterns(50)) {
    CHECK(pattern.inputs[0] != pattern.inputs[1]);
    CHECK(pattern.inputs[2] != pattern.inputs[3]);
    CHECK(pattern.target == (pattern.inputs[1] != pattern.inputs[3]));
  }
  for (const Pattern& pattern : bindingTask(4, 1).testPatterns(50)) {
    const std::vector<int> values = pattern.features.indices();
    CHECK(pattern.target == ((values[0] + values[1]) % 4 >= 2));
  }
}

TEST_CASE("the digits split 1,200 to 597, and a rare class can be taught half the time") {
  PatternSource source = digitsTask(1);
  source.setRewarded(std::array{3});
  CHECK(source.trainingRows().inputs.size() == 1200);
  CHECK(source.testPatterns().size() == 597);
  CHECK(measurePatterns(source).density == within(0.32, 0.03));
  int yes = 0;
  for (int i = 0; i < 1000; ++i) {
    const Pattern& pattern = source.nextBalanced();
    REQUIRE(pattern.target == (source.trainingRows().labels[pattern.row] == 3));
    yes += *pattern.target ? 1 : 0;
  }
  CHECK(yes == within(500, 0.1));
}

TEST_CASE("features come and go while it runs, and bad ones are refused") {
  PatternSource source = ownFeaturesTask(9, std::array{Bits(9, {0}), Bits(9, {1})}, 1);
  CHECK(source.addFeature(Bits(9)).error().contains("at least one"));
  CHECK(source.addFeature(Bits(8, {1})).error().contains("9 inputs"));
  CHECK(source.addFeature(Bits(9, {1})).error().contains("already"));
  CHECK(!digitsTask(1).addFeature(Bits(64, {1})));
  REQUIRE(source.addFeature(Bits(9, {7, 8})));
  source.setRewarded(std::array{0, 2});
  source.removeFeature(0);
  CHECK(std::ranges::equal(source.rewarded(), std::array{1}));
  source.setChance(1);
  CHECK(source.next().inputs == Bits(9, {1, 7, 8}));
}

TEST_CASE("looking at a source never changes it, and a saved one goes on the same") {
  const auto pool = [] { return storedPatternsTask(70, randomInputSets(70, 5, 7, 1), 1); };
  for (const PatternSource& fresh :
       {hiddenFeaturesTask({70, 4, 7}, 1), bindingTask(3, 1), digitsTask(1), pool()}) {
    PatternSource source = fresh;
    std::ignore = source.addFeature(Bits(70, {1, 69}));
    for (int i = 0; i < 10; ++i) source.next();
    PatternSource loaded = fresh;
    REQUIRE(load(loaded, saved(source)));
    CHECK(loaded.current().inputs == source.current().inputs);
    source.testPatterns(20);
    defaultConfig(source);
    for (int i = 0; i < 50; ++i) REQUIRE(loaded.next().inputs == source.next().inputs);
  }
}

TEST_CASE("a damaged source is refused, or stays within its inputs") {
  PatternSource original = barsTask(3, 1);
  const Bytes whole = saved(original);
  int refused = 0;
  for (std::size_t place = 0; place < whole.size(); ++place) {
    Bytes bytes = whole;
    bytes[place] ^= 0x81;
    PatternSource source = barsTask(3, 1);
    if (!load(source, bytes)) {
      ++refused;
      continue;
    }
    source.setChance(1);
    CHECK(source.next().inputs.indices().back() < 9);
  }
  CHECK(refused > 100);
}

TEST_CASE("even a degenerate task gets valid settings") {
  PatternSource alwaysOn = barsTask(3, 1);
  alwaysOn.setChance(1);
  PatternSource allDropped = barsTask(3, 1);
  allDropped.setDrop(1);
  const PatternSource sources[] = {alwaysOn, allDropped, ownFeaturesTask(1, {}, 1),
                                   storedPatternsTask(5, {}, 1),
                                   hiddenFeaturesTask({.inputs = mostInputs}, 1)};
  for (const PatternSource& source : sources)
    for (const int size : {1, 250}) CHECK(validate(defaultConfig(source, size, size)));
}
