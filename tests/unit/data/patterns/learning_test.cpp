#include <doctest/doctest.h>

#include "claims/experiments.hpp"
#include "data/patterns/defaults.hpp"
#include "data/patterns/diagnosis.hpp"

using namespace lab;
using namespace lab::claims;

namespace {

std::optional<Diagnosis> diagnosed(const PatternSource& source, Control control) {
  DendriteRun run = newRun(source, firstSeed, control);
  const auto diagnosis = [&] {
    return diagnose(run.learners().neuron, run.source(), scoresOf(run).features);
  };
  CHECK(!diagnosis());
  run.step(defaultSchedule(source).unrewarded / 2);
  return diagnosis();
}

}  // namespace

TEST_SUITE("statistical") {
  TEST_CASE("the dendritic neuron finds all 16 bars") { CHECK(findFeatures(bars(8), 20).seedsWithAll >= 19); }

  TEST_CASE("it finds features among thousands of inputs, even with 10 synapses a segment") {
    CHECK(findFeatures(hidden({}), 10).meanFound >= 19);
    CHECK(findFeatures(hidden({.inputs = 2000}), 3, unchanged, 10).meanFound >= 19);
  }

  TEST_CASE("untrained, with no budget, or read literally, it finds nothing") {
    for (const Control control : {untrained, noBudget, literalReading, variant<RuleVariant::PrintedProse>}) {
      CHECK(findFeatures(bars(8), 3, control).meanFound == 0);
      CHECK(findFeatures(hidden({}), 1, control).meanFound == 0);
    }
  }

  TEST_CASE("its defaults suit small and large grids, and sparse and dense patterns") {
    for (const Task& task : {bars(5), bars(12), randomFeatures(144, 16, 0.05), randomFeatures(144, 16, 0.4),
                             randomFeatures(2000, 20, 0.4)})
      CHECK(findFeatures(task, 3).meanShare >= 0.9);
    CHECK(findFeatures(unevenFeatures, 20).meanShare >= 0.9);
  }

  TEST_CASE("it takes up bars that are added while it runs, with fewer segments on each") {
    PatternSource source = barsTask(8, firstSeed);
    while (source.featureCount() > 4) source.removeFeature(2);
    DendriteRun run = newRun(source, firstSeed);
    run.step(40000);
    const FeatureScore few = scoresOf(run).features;
    CHECK(few.allFound());

    for (const Bits& bar : barsOf(8)) std::ignore = source.addFeature(bar);
    run.retune(source, defaultConfig(source), defaultPlan(source));
    run.step(40000);
    const FeatureScore many = scoresOf(run).features;
    CHECK(many.found >= 14);
    CHECK(many.segmentsPerFeature < few.segmentsPerFeature);
  }

  TEST_CASE("reward selects features, and teaches binding, which a perceptron cannot learn") {
    CHECK(learnAnswers(twoBarsRewarded, 5).balancedAccuracy >= 0.98);
    const Answering binding = learnAnswers(fourByFourBinding, 5);
    CHECK(binding.accuracy >= 0.94);
    CHECK(binding.perceptronAccuracy < 0.76);
    CHECK(learnAnswers(fourByFourBinding, 2, untrained).accuracy < 0.6);
    CHECK(learnAnswers(xorTask, 2).accuracy == 1);
  }

  TEST_CASE("it learns handwritten digits") { CHECK(learnDigits(3).balancedAccuracy >= 0.92); }

  TEST_CASE("the diagnosis names the setting that was moved") {
    using enum Diagnosis::Setting;
    const std::pair<Diagnosis::Setting, Control> faults[] = {
        {Threshold, [](DendriticConfig& config) { config.threshold = 0.15F; }},
        {Budget, [](DendriticConfig& config) { config.budget = 0.3F; }},
        {Budget, [](DendriticConfig& config) { config.budget = 3; }},
        {Cap, [](DendriticConfig& config) { config.cap = 0.005F; }},
        {Rate, [](DendriticConfig& config) { config.rate = 0.00001F; }},
        {Threshold, [](DendriticConfig& config) { config.threshold = 0.5F; }},
        {Gain, [](DendriticConfig& config) { config.gain = 1; }},
        {Budgeted, noBudget},
        {Rule, variant<RuleVariant::PrintedLiteral>},
        {DendritesHeld, untrained},
    };
    for (const auto& [setting, control] : faults) {
      const auto diagnosis = diagnosed(barsTask(8, firstSeed), control);
      REQUIRE(diagnosis);
      CHECK(diagnosis->setting == setting);
    }
    CHECK(diagnosed(barsTask(8, firstSeed), faults[0].second)
              ->advice.ends_with("Raise its threshold to 0.26."));
    CHECK(diagnosed(barsTask(8, firstSeed), variant<RuleVariant::PrintedLiteral>)
              ->advice.starts_with("Saturated:"));
    CHECK(diagnosed(ownFeaturesTask(64, {}, firstSeed), unchanged).value().setting == Patterns);
    const Control fixedWiring = [](DendriticConfig& config) { config.rewiring = false; };
    CHECK(diagnosed(hiddenFeaturesTask({}, firstSeed), fixedWiring).value().setting == Rewiring);
  }

  TEST_CASE("a healthy neuron gets no diagnosis") {
    for (const PatternSource& source :
         {barsTask(8, firstSeed), unevenFeatures(firstSeed), digitsTask(firstSeed),
          fourByFourBinding(firstSeed), xorTask(firstSeed),
          storedPatternsTask(100, randomInputSets(100, 10, 10, 1), firstSeed)})
      CHECK(!diagnosed(source, unchanged));
  }
}
