#include "scenes/dendrite/jobs/scoring_pass.hpp"

namespace lab {

DendriteTest::DendriteTest(const DendriteRun& run)
    : source(run.source()),
      controlSource(run.controlSource() != nullptr ? *run.controlSource() : source),
      patterns(source.testPatterns()) {
  if (run.controlSource() != nullptr) controlPatterns = controlSource.testPatterns();
}

std::optional<DendriteScores> ScoringPass::advance(const DendriteTest& test, double& allowance) {
  const auto& [neuron, control, perceptron] = learners_;
  if (!tally_) {
    tally_.emplace(neuron, test.source);
    if (control) controlTally_.emplace(*control, test.controlSource);
  }
  const DendriticConfig& sizes = neuron.config();
  const double workPerPattern = (control ? 2 : 1) * (sizes.segments * sizes.synapses + sizes.inputs);
  while (patternsDone_ < test.patterns.size()) {
    addPattern(test);
    allowance -= workPerPattern;
    if (allowance <= 0) return {};
  }
  // Finding where each segment's weight lies is like one more pattern for each feature.
  allowance -= workPerPattern * test.source.featureCount();
  return scores(test);
}

double ScoringPass::shareDone(const DendriteTest& test) const {
  return static_cast<double>(patternsDone_) / static_cast<double>(test.patterns.size() + 1);
}

void ScoringPass::addPattern(const DendriteTest& test) {
  const auto& [neuron, control, perceptron] = learners_;
  const Pattern& pattern = test.patterns[patternsDone_];
  tally_->add(neuron, pattern);
  if (control)
    controlTally_->add(*control,
                       test.controlPatterns.empty() ? pattern : test.controlPatterns[patternsDone_]);
  if (perceptron && pattern.target)
    perceptronAnswers_.add(perceptron->output(asNumbers(pattern.inputs, perceptronInputs_)), *pattern.target);
  ++patternsDone_;
}

DendriteScores ScoringPass::scores(const DendriteTest& test) const {
  DendriteScores scores{.features = tally_->features(learners_.neuron, test.source),
                        .answers = tally_->answers(),
                        .perceptronAnswers = perceptronAnswers_,
                        .examplesSeen = learners_.neuron.steps()};
  if (learners_.control) {
    scores.controlFeatures = controlTally_->features(*learners_.control, test.controlSource);
    scores.controlAnswers = controlTally_->answers();
  }
  return scores;
}

}  // namespace lab
