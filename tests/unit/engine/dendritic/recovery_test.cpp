#include "engine/dendritic/recovery.hpp"

#include <doctest/doctest.h>

using namespace lab;

namespace {

const std::vector<Bits> features = {Bits(4, {0, 1}), Bits(4, {2, 3})};

// 1,000 patterns: 100 hold feature 0, 100 hold feature 1, and the rest are blank.
struct Firing {
  int onFirst, onSecond, onBlank;
};

FeatureScore scored(const std::vector<float>& weights, Firing firing,
                    Wholeness wholeness = Wholeness::Required) {
  Random random(1, Stream::Weights);
  Synapses synapses(4, 2, 4, random, 0.7F, 1);
  for (int k = 0; k < 4; ++k) std::ranges::fill(synapses.row(k), weights[k]);
  FiringCounts counts(2, 2);
  const auto add = [&](const Bits& present, int patterns, int fires) {
    for (int i = 0; i < patterns; ++i) counts.add(std::vector<std::uint8_t>(2, i < fires ? 1 : 0), present);
  };
  add(Bits(2, {0}), 100, firing.onFirst);
  add(Bits(2, {1}), 100, firing.onSecond);
  add(Bits(2), 800, firing.onBlank);
  return scoreRecovery(synapses, features, counts, wholeness);
}

const std::vector<float> onFirst = {0.35F, 0.35F, 0, 0};

}  // namespace

TEST_CASE("a segment that holds a feature and fires on it recovers it") {
  const FeatureScore score = scored(onFirst, {100, 0, 0});
  CHECK(score.found == 1);
  CHECK(!score.allFound());
  CHECK(score.tuned == 2);
  CHECK(score.segmentsOn == std::vector{2, 0});
  CHECK(score.segmentsPerFeature == 2);
  CHECK(score.segments[1].feature == 0);
}

TEST_CASE("recovery needs purity, detection and wholeness, each at its edge") {
  CHECK(scored({0.46F, 0.45F, 0.09F, 0}, {100, 0, 0}).found == 1);
  CHECK(scored({0.45F, 0.44F, 0.11F, 0}, {100, 0, 0}).found == 0);
  CHECK(scored(onFirst, {82, 0, 0}).found == 1);  // F1 = 164 / 182
  CHECK(scored(onFirst, {81, 0, 0}).found == 0);
  CHECK(scored(onFirst, {100, 0, 22}).found == 1);  // F1 = 200 / 222
  CHECK(scored(onFirst, {100, 0, 23}).found == 0);
  CHECK(scored({0.6F, 0.041F, 0.02F, 0}, {100, 0, 0}).found == 1);
  CHECK(scored({0.6F, 0.04F, 0.02F, 0}, {100, 0, 0}).found == 0);
  CHECK(scored({0.7F, 0, 0, 0}, {100, 0, 0}).found == 0);
  CHECK(scored({0.7F, 0, 0, 0}, {100, 0, 0}, Wholeness::Ignored).found == 1);
}

TEST_CASE("segments that recover nothing are silent, saturated or mixed") {
  CHECK(scored(onFirst, {4, 0, 0}).silent == 2);
  CHECK(scored(onFirst, {5, 0, 0}).segments[0].state == SegmentState::Mixed);
  CHECK(scored(onFirst, {5, 0, 0}).segments[0].feature == -1);
  CHECK(scored(onFirst, {100, 80, 0}).saturated == 0);
  CHECK(scored(onFirst, {100, 81, 0}).saturated == 2);
  const FeatureScore empty = scored({0, 0, 0, 0}, {0, 0, 0});
  CHECK(empty.segments[0].feature == -1);
  CHECK(empty.segmentsPerFeature == 0);
}

TEST_CASE("balanced accuracy gives a rare class equal say") {
  AnswerScore score;
  CHECK(score.balancedAccuracy() == 0.5);
  for (int i = 0; i < 10; ++i) score.add(i < 6, true);
  for (int i = 0; i < 90; ++i) score.add(i < 9, false);
  CHECK(score.hitRate() == doctest::Approx(0.6));
  CHECK(score.falseAlarmRate() == doctest::Approx(0.1));
  CHECK(score.accuracy() == doctest::Approx(0.87));
  CHECK(score.balancedAccuracy() == doctest::Approx(0.75));
}
