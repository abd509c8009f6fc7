// A trainer with its loss curves and its progress. A plain value.
#pragma once

#include "scenes/network/run/progress.hpp"
#include "workspace/results/trace.hpp"

namespace lab {

class TrainingRun {
 public:
  enum Curve { TrainLoss, TestLoss, ValidationLoss, CurveCount };

  TrainingRun() = default;
  TrainingRun(Trainer trainer, const Problem& problem);

  void step(const Problem& problem, int examples);
  // For any change in mid-run.
  void change(Network network, const TrainingSettings& settings);

  const Trainer& trainer() const { return trainer_; }
  const Trace& history() const { return history_; }
  const Progress& progress() const { return progress_; }
  // Whether the model is the best weights by validation. More training then only looks for better ones.
  bool keepsBest() const { return progress_.isSettled() && progress_.best(); }
  // The model.
  const Network& network() const { return keepsBest() ? progress_.best()->network : trainer_.network(); }

  void archive(Archive& archive);

 private:
  bool train(const Problem& problem, int examples);
  void sample(const Problem& problem);

  Trainer trainer_;
  Trace history_{CurveCount, 1};
  Progress progress_;
};

}  // namespace lab
