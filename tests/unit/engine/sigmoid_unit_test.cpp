#include "engine/neuron/sigmoid_unit.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "data/built_in/weak_cues.hpp"

using namespace lab;

TEST_CASE("the delta rule goes down the slope of the squared error") {
  // Seven inputs fill one set of lanes and leave three over.
  const std::vector<float> start{0.3F, -0.2F, 0.5F, 0.1F, -0.4F, 0.2F, 0.6F};
  const std::vector<float> inputs{1, 0, 1, 1, 0, 1, 0, 1, 1};
  const auto loss = [&](std::size_t moved, double by) {
    double score = moved == start.size() ? by : 0;
    for (std::size_t i = 0; i < start.size(); ++i)
      score += (start[i] + (i == moved ? by : 0)) * (inputs[i] - 0.5);
    return std::pow(1 - 1 / (1 + std::exp(-score)), 2) / 2;
  };
  const auto slope = [&](std::size_t moved) { return (loss(moved, 1e-5) - loss(moved, -1e-5)) / 2e-5; };

  SigmoidUnit unit(start, {.rate = 2, .biasRate = 3, .inputMean = 0.5F});
  CHECK(unit.learn(inputs, true).score == doctest::Approx(0.55));
  for (std::size_t i = 0; i < start.size(); ++i)
    CHECK(unit.weights()[i] == doctest::Approx(start[i] - 2 * slope(i)));
  CHECK(unit.bias() == doctest::Approx(-3 * slope(start.size())));
}

TEST_CASE("a saturated unit does not learn, however wrong it is") {
  CHECK(!SigmoidUnit::answerTo(4.58).saturated());
  CHECK(SigmoidUnit::answerTo(-4.59).saturated());
  const std::vector<float> ones(1000, 1);
  SigmoidUnit unit(ones, {.rate = 1, .biasRate = 1});
  CHECK(unit.learn(ones, false).yes());
  CHECK(unit.respond(ones).score == 1000);
}

TEST_CASE("weak cues agree with their class as often as stated") {
  const WeakCues task(2, 0.1, 1);
  Random random(1, Stream::Training);
  std::vector<float> inputs(2);
  double on = 0, agreeing = 0;
  for (int i = 0; i < 20'000; ++i) {
    const bool yes = task.draw(random, inputs);
    on += inputs[1] / 20'000.0;
    agreeing += ((inputs[1] == 1) == yes) / 20'000.0;
  }
  CHECK(std::abs(on - 0.5) < 0.015);
  CHECK(std::abs(std::abs(agreeing - 0.5) - 0.1) < 0.015);
}

TEST_CASE("the best accuracy on weak cues is that of a majority vote") {
  CHECK(WeakCues(1, 0.1, 1).bestAccuracy(2) == doctest::Approx(0.36 + 0.48 / 2));
  CHECK(WeakCues(1, 0.1, 1).bestAccuracy(3) == doctest::Approx(0.216 + 3 * 0.36 * 0.4));
  CHECK(WeakCues(1, 0, 1).bestAccuracy(2000) == doctest::Approx(0.5));
  // SciPy: binom.sf(1000, 2000, 0.53) + binom.pmf(1000, 2000, 0.53) / 2.
  CHECK(WeakCues(1, 0.03, 1).bestAccuracy(2000) == doctest::Approx(0.9963775));
}
