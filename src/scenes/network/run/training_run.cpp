#include "scenes/network/run/training_run.hpp"

#include <algorithm>

namespace lab {
namespace {

// Measuring a row costs from a third to most of learning from one. The samples thin out as the run grows.
constexpr int examplesPerMeasuredRow = 5;
constexpr int shortestInterval = 60;
constexpr int mostSamples = 100;

// A loss can lie flat for a long while before it falls.
constexpr std::int64_t leastPatience = 10'000;
constexpr std::int64_t mostPatience = 1'000'000;
constexpr std::int64_t patientEpochs = 100;

float negligibleLoss(const Problem& problem) { return problem.data().classCount() > 0 ? 0.004F : 0.0001F; }

float mean(std::span<const float> values) {
  float sum = 0;
  for (const float value : values) sum += value;
  return sum / static_cast<float>(values.size());
}

}  // namespace

TrainingRun::TrainingRun(Trainer trainer, const Problem& problem)
    : trainer_(std::move(trainer)),
      history_(2, std::max(shortestInterval, examplesPerMeasuredRow * problem.sampledRowCount()),
               mostSamples) {}

void TrainingRun::step(const Problem& problem, int examples) {
  if (examples <= 0 || problem.train().rows.empty()) return;
  const auto train = [&](int count) {
    const std::int64_t goal = trainer_.examplesSeen() + count;
    trainer_.step(problem.train().examples, count);
    return trainer_.examplesSeen() == goal;
  };
  history_.run(trainer_.examplesSeen(), examples, train, [&] { sample(problem); });
}

void TrainingRun::change(Network network, const TrainingSettings& settings) {
  trainer_.setNetwork(std::move(network));
  trainer_.setSettings(settings);
  changedAt_ = trainer_.examplesSeen();
  settled_ = false;
}

void TrainingRun::sample(const Problem& problem) {
  const Scores scores = problem.sampledScores(trainer_.network());
  const auto single = [](double loss) { return static_cast<float>(std::min(loss, 1e30)); };
  const float loss = single(scores.train.loss);
  history_.record({loss, single(scores.test.loss)});
  if (trainer_.examplesSeen() == 0) return;
  const bool negligible = loss < negligibleLoss(problem);
  // Once settled it stays so until it clearly gains, or noise would keep pausing whoever plays on.
  if (settled_ && (negligible || loss > 0.7F * settledLoss_)) return;
  settled_ = negligible || stoppedFalling(problem);
  settledLoss_ = loss;
}

// Compares the last two quarters of the run since its last change.
bool TrainingRun::stoppedFalling(const Problem& problem) const {
  const std::int64_t examples = trainer_.examplesSeen() - changedAt_;
  const std::int64_t patience =
      std::clamp(patientEpochs * problem.train().examples.rowCount(), leastPatience, mostPatience);
  const auto losses = history_.series(TrainLoss);
  const auto quarter = static_cast<std::size_t>(
      std::min<std::int64_t>(examples / history_.interval(), std::ssize(losses)) / 4);
  if (examples < patience || quarter < 3) return false;
  return mean(losses.last(quarter)) > 0.99F * mean(losses.last(2 * quarter).first(quarter));
}

void TrainingRun::archive(Archive& archive) {
  archive.part("trainer", trainer_);
  archive.part("history", history_);
  archive.value("changedAt", changedAt_, 0, trainer_.examplesSeen());
  archive.flag("settled", settled_);
  archive.value("settledLoss", settledLoss_);
}

}  // namespace lab
