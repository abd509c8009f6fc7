// A dendritic neuron learning from a stream of patterns: first without reward, then, if something is
// rewarded, with it. An experiment's control, and a perceptron, learn from the same patterns.
#pragma once

#include "engine/dendritic/dendritic_neuron.hpp"
#include "engine/perceptron/perceptron.hpp"
#include "scenes/dendrite/dendrite_settings.hpp"
#include "workspace/results/trace.hpp"

namespace lab {

// On patterns that nothing learns from. A part that the run lacks is left empty.
struct DendriteScores {
  FeatureScore features, controlFeatures;
  AnswerScore answers, controlAnswers, perceptronAnswers;
};

class DendriteScene final : public DendriteSettings {
 public:
  // The series of `history`. An accuracy is −1 while nothing is rewarded.
  enum Figures {
    Found,
    ControlFound,
    SegmentsEach,
    ControlSegmentsEach,
    Accuracy,
    ControlAccuracy,
    PerceptronAccuracy,
    FeatureCount,
    FigureCount
  };
  // One press of Reward or Punish counts as this many showings, as a single one is too small to see.
  static constexpr int showingsByHand = 500;

  const DendriteTask& currentTask() const { return task_; }
  const PatternSource& source() const { return *source_; }
  const DendriticNeuron& neuron() const { return learners_->neuron; }
  bool hasPerceptron() const { return learners_->perceptron.has_value(); }
  // The learner's test pattern if there is one, and otherwise the latest training pattern.
  const Bits& shownInputs() const { return probing() ? probe_ : source_->current().inputs; }
  bool probing() const { return probe_.any(); }
  // False for a table whose rows were left out of a link.
  bool hasPatterns() const { return task_.table == nullptr || task_.table->rowCount() > 0; }
  bool hasTargets() const;
  bool rewarding() const { return hasTargets() && examplesSeen() >= rewardFrom_; }
  // The number of patterns seen at which the planned training ends.
  std::int64_t plannedEnd() const;

  // Each of these is worked out when first asked for, so that stepping does not pay for it.
  const DendriteScores& scores() const;
  const Trace& history() const;
  std::optional<Diagnosis> diagnosis() const;

  // From now on, keeps the numbers of the last example of each call to `step`. It changes no result.
  void keepRecords() { keepsRecords_ = true; }
  const StepRecord* lastStep() const { return recorded_ ? &record_ : nullptr; }
  // Teaches the soma to answer yes, or no, to the pattern on show.
  void reinforceByHand(bool yes);

  void prepare(const Changes& changes) override;
  void restart() override;
  void retune() override;
  void step(int examples) override;
  std::int64_t examplesSeen() const override { return neuron().steps(); }
  std::optional<Rest> rest() const override;
  Speed defaultSpeed() const override;
  double slowMotionStretch() const override { return 3; }
  const char* exampleNoun() const override { return "pattern"; }
  void archive(Archive& archive) override;
  void archiveModel(Archive& archive) override;

  Value read() const override;
  std::vector<Script> scripts() const override;
  std::vector<Sheet> sheets() const override;
  Value weights() const override;
  Result<> setWeights(const Value& weights) override;

 private:
  struct Learners {
    DendriticNeuron neuron;
    std::optional<DendriticNeuron> control;
    std::optional<Perceptron> perceptron;
  };
  // The learners as they were at a sample of the history that has not been scored yet.
  struct Unscored {
    int sample;
    Learners learners;
  };

  void adoptSettings();
  void follow(PatternSource& source, int featureCount) const;
  void followSchedule();
  int featuresAt(std::int64_t seen) const;
  DendriticConfig controlConfig(DendriticConfig config) const;
  void train(int examples, bool recordLast);
  void sample();
  DendriteScores score(const Learners& learners) const;
  void forgetTests() const;
  Value segmentsAsValue(const Response* response) const;

  // The settings, in the form that a step needs.
  DendriteTask task_;
  DendriticConfig config_;
  Experiment experiment_ = Experiment::None;
  Schedule schedule_{};
  std::int64_t rewardFrom_ = 0;
  bool hold_ = true;
  std::vector<int> rewarded_;
  Bits probe_;

  std::optional<PatternSource> source_;
  // Only where the control sees other patterns.
  std::optional<PatternSource> controlSource_;
  std::optional<Learners> learners_;
  std::int64_t rewardedSteps_ = 0;
  std::int64_t nextTurn_ = 0;

  mutable Trace history_{FigureCount, 1};
  mutable std::vector<Unscored> unscored_;
  mutable std::vector<Pattern> test_, controlTest_;
  mutable std::optional<DendriteScores> scores_;
  StepRecord record_;
  bool keepsRecords_ = false;
  bool recorded_ = false;
};

}  // namespace lab
