#include "scenes/network/run/training_run.hpp"

#include <algorithm>

namespace lab {
namespace {

// Measuring a row costs from a third to most of learning from one. The samples thin out as the run grows.
constexpr int examplesPerMeasuredRow = 5;
constexpr int shortestInterval = 60;
constexpr int mostSamples = 100;

int firstIntervalFor(const Problem& problem) {
  const int affordable = examplesPerMeasuredRow * problem.sampledRowCount();
  // The curve must show the epoch at which validation turned.
  return std::max(shortestInterval, problem.hasValidation()
                                        ? std::min(affordable, problem.train().examples.rowCount())
                                        : affordable);
}

}  // namespace

TrainingRun::TrainingRun(Trainer trainer, const Problem& problem)
    : trainer_(std::move(trainer)), history_(CurveCount, firstIntervalFor(problem), mostSamples) {}

void TrainingRun::step(const Problem& problem, int examples) {
  if (examples <= 0 || problem.train().rows.empty()) return;
  history_.run(
      trainer_.examplesSeen(), examples, [&](int count) { return train(problem, count); },
      [&] { sample(problem); });
}

// Returns false once it has diverged.
bool TrainingRun::train(const Problem& problem, int examples) {
  progress_.follow(trainer_, problem, 0);
  while (examples > 0) {
    const auto count =
        static_cast<int>(std::min<std::int64_t>(examples, progress_.nextCheck() - trainer_.examplesSeen()));
    const std::int64_t goal = trainer_.examplesSeen() + count;
    trainer_.step(problem.train().examples, count);
    if (trainer_.examplesSeen() != goal) return false;
    progress_.follow(trainer_, problem, count);
    examples -= count;
  }
  return true;
}

void TrainingRun::change(Network network, const TrainingSettings& settings) {
  trainer_.setNetwork(std::move(network));
  trainer_.setSettings(settings);
  progress_ = Progress(trainer_.examplesSeen());
}

void TrainingRun::sample(const Problem& problem) {
  const auto lossOn = [&](const Portion& portion) {
    return static_cast<float>(std::min(evaluate(trainer_.network(), portion.sample).loss, 1e30));
  };
  const float loss = lossOn(problem.train());
  history_.record({loss, problem.hasTest() ? lossOn(problem.test()) : loss,
                   problem.hasValidation() ? lossOn(problem.validation()) : 0});
}

void TrainingRun::archive(Archive& archive) {
  archive.part("trainer", trainer_);
  archive.part("history", history_);
  progress_.archive(archive, trainer_);
}

}  // namespace lab
