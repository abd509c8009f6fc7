#include <doctest/doctest.h>

#include <array>
#include <set>

#include "base/archive.hpp"
#include "data/built_in/public_data.hpp"
#include "data/built_in/two_class_data.hpp"
#include "engine/separability/perceptron_diagnosis.hpp"
#include "whole_search.hpp"

using namespace lab;
using State = PerceptronRun::State;

namespace {

PerceptronRun trained(const TwoClassExamples& examples, const PerceptronSettings& settings,
                      Tie tie = Tie::Fire) {
  PerceptronRun run(examples, Perceptron(examples.inputCount, tie), settings);
  run.step(INT64_MAX);
  return run;
}

PerceptronDiagnosis diagnosed(const TwoClassExamples& examples, const PerceptronSettings& settings,
                              double startWeight = 0) {
  Perceptron start(examples.inputCount);
  start.weights[0] = startWeight;
  PerceptronRun run(examples, start, settings);
  run.step(INT64_MAX);
  return diagnose(run, separability(examples));
}

TwoClassExamples gate(Gate which) { return oneAgainstRest(truthTable(which), 1); }

}  // namespace

TEST_CASE("the perceptron gives the reference run to the last digit") {
  struct Reference {
    Gate gate;
    double rate;
    Tie tie;
    std::vector<std::int32_t> errors;
    std::vector<double> weights;
    double bias;
  };
  const std::vector<Reference> references{
      {Gate::And, 0.1, Tie::Fire, {2, 3, 3, 0}, {0.2, 0.1}, -0.20000000000000004},
      {Gate::Or, 0.1, Tie::Fire, {2, 2, 1, 0}, {0.1, 0.1}, -0.1},
      {Gate::Nand, 0.1, Tie::Fire, {1, 3, 3, 2, 1, 0}, {-0.2, -0.1}, 0.2},
      {Gate::Xor, 0.1, Tie::Fire, {3, 3, 4, 4, 4, 4, 4, 4, 4, 4}, {-0.1, 0}, 0},
      {Gate::And, 0.1, Tie::Silent, {1, 3, 3, 2, 1, 0}, {0.2, 0.1}, -0.2},
      {Gate::And, 1, Tie::Fire, {2, 3, 3, 2, 1, 0}, {2, 1}, -3},
  };
  for (const auto& reference : references) {
    const auto examples = gate(reference.gate);
    const auto run = trained(examples, {.rate = reference.rate, .epochs = 10}, reference.tie);
    CHECK(run.errorsPerEpoch() == reference.errors);
    CHECK(run.perceptron().weights == reference.weights);
    CHECK(run.perceptron().bias == reference.bias);
    CHECK(run.state() == (reference.gate == Gate::Xor ? State::OutOfEpochs : State::Converged));
  }
}

TEST_CASE("a step records its arithmetic, and says when rounding alone decided it") {
  const auto examples = gate(Gate::And);
  PerceptronRun run(examples, Perceptron(2), {});
  CHECK(!run.lastStep());
  run.step(1);
  CHECK(run.lastStep()->before == Perceptron(2));
  CHECK(run.lastStep()->output);
  CHECK(run.lastStep()->error == -1);
  CHECK(!run.lastStep()->decidedByRounding);

  run.step(14);
  const auto step = *run.lastStep();
  CHECK(step.epoch == 4);
  CHECK(step.row == 2);
  CHECK(step.score == 0.2 - 0.20000000000000004);
  CHECK(step.decidedByRounding);
  CHECK(run.step(100) == 1);
  CHECK(run.rounding().epoch == 4);
  CHECK(trained(examples, {.rate = 0.5}).rounding().steps == 0);
}

TEST_CASE("a run that parts from exact arithmetic has flagged the step where it did") {
  int parted = 0;
  const auto examples = gate(Gate::And);
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    PerceptronRun rounded(examples, Perceptron(2), {.rate = 0.1, .shuffle = true, .seed = seed});
    PerceptronRun exact(examples, Perceptron(2), {.rate = 1, .shuffle = true, .seed = seed});
    while (rounded.step(1) + exact.step(1) == 2) {
      const bool differs = rounded.lastStep()->output != exact.lastStep()->output;
      REQUIRE(rounded.lastStep()->decidedByRounding == differs);
      parted += differs;
      if (differs) break;
    }
  }
  CHECK(parted > 5);
}

TEST_CASE("setosa is learned on every pair of axes, and versicolor is not on all four") {
  for (int x = 0; x < 4; ++x) {
    for (int y = 0; y < 4; ++y) {
      if (x == y) continue;
      const auto examples = oneAgainstRest(iris(), 0, std::array{x, y});
      const auto run = trained(examples, {});
      CHECK(run.state() == State::Converged);
      if (x == 0 && y == 1) CHECK(run.epochsDone() == 694);
    }
  }
  const auto versicolor = oneAgainstRest(iris(), 1);
  const auto run = trained(versicolor, {});
  CHECK(run.state() == State::OutOfEpochs);
  CHECK(run.epochsDone() == 1000);
}

TEST_CASE("a shuffled epoch shows every row once, in an order of its own") {
  const auto examples = oneAgainstRest(overlappingClouds(1), 1);
  std::set<std::vector<int>> orders;
  for (const std::uint32_t seed : {1, 2}) {
    PerceptronRun run(examples, Perceptron(2), {.shuffle = true, .seed = seed});
    for (int epoch = 0; epoch < 3; ++epoch) {
      std::vector<int> order;
      while (std::ssize(order) < examples.rowCount() && run.step(1) == 1)
        order.push_back(run.lastStep()->row);
      CHECK(std::set(order.begin(), order.end()).size() == order.size());
      orders.insert(order);
    }
  }
  CHECK(orders.size() == 6);
}

TEST_CASE("the pocket holds the best weights that the run has passed through") {
  const auto examples = oneAgainstRest(iris(), 2);
  PerceptronRun run(examples, Perceptron(4), {.epochs = 30, .shuffle = true, .pocket = true});
  int fewest = wrongRows(run.perceptron(), examples);
  while (run.step(1) == 1) fewest = std::min(fewest, wrongRows(run.perceptron(), examples));
  CHECK(run.pocket()->wrongRows == fewest);
  CHECK(wrongRows(run.pocket()->perceptron, examples) == fewest);
  CHECK(fewest <= 4);
}

TEST_CASE("a stored run goes on as the original does") {
  const auto examples = oneAgainstRest(overlappingClouds(3), 1);
  const PerceptronSettings settings{.shuffle = true, .pocket = true, .seed = 9};
  PerceptronRun original(examples, Perceptron(2), settings);
  original.step(137);
  Archive saved;
  original.archive(saved);
  const Bytes bytes = saved.takeBytes();

  PerceptronRun copy(examples, Perceptron(2), settings);
  Archive loaded(bytes);
  copy.archive(loaded);
  REQUIRE(loaded.status());
  CHECK(copy.lastStep()->score == original.lastStep()->score);
  original.step(500);
  for (int slice = 0; slice < 100; ++slice) copy.step(5);
  CHECK(copy.perceptron() == original.perceptron());
  CHECK(copy.errorsPerEpoch() == original.errorsPerEpoch());
  CHECK(copy.pocket()->perceptron == original.pocket()->perceptron);

  const auto fewerRows = gate(Gate::And);
  PerceptronRun other(fewerRows, Perceptron(2), settings);
  Archive mismatched(bytes);
  other.archive(mismatched);
  CHECK(!mismatched.status());
}

TEST_CASE("a run that does not finish is put down to its cause") {
  const auto setosa = oneAgainstRest(iris(), 0, std::array{0, 1});
  auto contradictory = gate(Gate::And);
  contradictory.add(std::array{1.0, 1.0}, false);
  CHECK(diagnosed(gate(Gate::And), {}) == PerceptronDiagnosis::None);
  CHECK(diagnosed(contradictory, {}) == PerceptronDiagnosis::Contradiction);
  CHECK(diagnosed(gate(Gate::Xor), {}) == PerceptronDiagnosis::ModelTooWeak);
  CHECK(diagnosed(gate(Gate::And), {.rate = 0}) == PerceptronDiagnosis::RateNotPositive);
  CHECK(diagnosed(gate(Gate::And), {.rate = -0.1}) == PerceptronDiagnosis::RateNotPositive);
  CHECK(diagnosed(gate(Gate::And), {.rate = 0.001, .epochs = 10}, -1) == PerceptronDiagnosis::RateTooSmall);
  CHECK(diagnosed(setosa, {.rate = 0.001, .epochs = 10}) == PerceptronDiagnosis::TooFewEpochs);
  CHECK(diagnosed({.inputCount = 1, .inputs = {1e300, -1e300}, .targets = {0, 1}}, {}) ==
        PerceptronDiagnosis::Overflow);
}
