// Takes one copy of a run's learners through the test patterns, a slice at a time.
#pragma once

#include "data/patterns/scoring.hpp"
#include "scenes/dendrite/run/dendrite_run.hpp"

namespace lab {

// On patterns that nothing learns from. A part that the run lacks is left empty.
struct DendriteScores {
  FeatureScore features, controlFeatures;
  AnswerScore answers, controlAnswers, perceptronAnswers;
  // By the learners that were scored, which training may since have left behind.
  std::int64_t examplesSeen = 0;
};

// A run's test patterns. It refers to the run's sources, and holds only until their settings change.
struct DendriteTest {
  explicit DendriteTest(const DendriteRun& run);

  const PatternSource& source;
  const PatternSource& controlSource;
  std::vector<Pattern> patterns;
  // As many again, or none if the control sees the same patterns.
  std::vector<Pattern> controlPatterns;
};

class ScoringPass {
 public:
  explicit ScoringPass(DendriteLearners learners) : learners_(std::move(learners)) {}

  // Scores at least one more pattern, takes the work from `allowance`, and stops once that is spent.
  // Gives the scores after the last pattern. Every call must be given the same test.
  std::optional<DendriteScores> advance(const DendriteTest& test, double& allowance);
  double shareDone(const DendriteTest& test) const;

 private:
  void addPattern(const DendriteTest& test);
  DendriteScores scores(const DendriteTest& test) const;

  DendriteLearners learners_;
  std::size_t patternsDone_ = 0;
  // Made by the first slice, as many passes wait and are dropped unscored.
  std::optional<NeuronTally> tally_, controlTally_;
  AnswerScore perceptronAnswers_;
  std::vector<double> perceptronInputs_;
};

}  // namespace lab
