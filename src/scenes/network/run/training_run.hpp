// A trainer with its loss curve, and the judgement of when learning has settled. A plain value.
#pragma once

#include "engine/network/training/trainer.hpp"
#include "scenes/network/setup/problem.hpp"
#include "workspace/results/trace.hpp"

namespace lab {

class TrainingRun {
 public:
  enum Curve { TrainLoss, TestLoss };

  TrainingRun() = default;
  TrainingRun(Trainer trainer, const Problem& problem);

  void step(const Problem& problem, int examples);
  // For any change in mid-run: what came before it says nothing about whether learning has settled.
  void change(Network network, const TrainingSettings& settings);

  const Trainer& trainer() const { return trainer_; }
  const Trace& history() const { return history_; }
  // The training loss is next to nothing, or has stopped falling.
  bool settled() const { return settled_; }

  void archive(Archive& archive);

 private:
  void sample(const Problem& problem);
  bool stoppedFalling(const Problem& problem) const;

  Trainer trainer_;
  Trace history_{2, 1};
  std::int64_t changedAt_ = 0;
  bool settled_ = false;
  float settledLoss_ = 0;
};

}  // namespace lab
