#include "scenes/network/verdict/trial_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scenes/network/scene/network_scene.hpp"

namespace lab {
namespace {

constexpr int checks = 48;
// A new run is given this many times the patience that the scene's own had.
constexpr int patienceOfTrial = 12;
// Unless that is more examples than this.
constexpr std::int64_t longestTrial = 1'000'000;

// Noise can be learned by heart, so there a trial must show itself on other rows. Never the test rows.
Examples unseenRows(const NetworkScene& scene) {
  const Problem& problem = scene.problem();
  if (problem.hasValidation()) return problem.validation().examples;
  if (!scene.noise.applies() || scene.noise() == 0) return {};
  const Dataset fresh = planeData(static_cast<PlaneData>(scene.data()), scene.noise(),
                                  ~static_cast<std::uint64_t>(scene.sample()));
  Examples examples{.inputCount = problem.inputCount()};
  for (int row = 0; row < fresh.rowCount(); ++row) {
    problem.encode(fresh.row(row), examples.inputs);
    examples.targets.push_back(static_cast<float>(problem.scaling().target.apply(fresh.targets[row])));
  }
  return examples;
}

}  // namespace

TrialRun::TrialRun(const NetworkScene& scene, const Trainer& from, std::int64_t goal)
    : problem_(scene.problem()), trainer_(from), goal_(goal) {
  prepare(scene);
}

TrialRun::TrialRun(const NetworkScene& scene, const Settings& changes)
    : changed_(scene.restartedWith(changes)),
      problem_(changed_->problem()),
      trainer_(changed_->run().trainer()),
      goal_(std::clamp(longestTrial, patienceFor(trainer_, problem_),
                       patienceOfTrial * patienceFor(trainer_, problem_))) {
  prepare(*changed_);
}

TrialRun::~TrialRun() = default;

void TrialRun::prepare(const NetworkScene& scene) {
  unseen_ = unseenRows(scene);
  interval_ = std::max<std::int64_t>(1, (goal_ - trainer_.examplesSeen()) / checks);
  nextCheck_ = trainer_.examplesSeen();
}

bool TrialRun::isDone() const {
  return result_.hasLearned() || nextCheck_ > goal_ ||
         (trainer_.diverged() && result_.trainingSkills.size() > 1);
}

double TrialRun::advance(double work) {
  while (work > 0 && !isDone()) {
    const int examples = affordableExamples(trainer_, nextCheck_, work);
    trainer_.step(problem_.train().examples, examples);
    work -= examples * workPerExample(trainer_);
    if (!hasReached(trainer_, nextCheck_, problem_)) continue;
    check();
    work -=
        (problem_.train().examples.rowCount() + unseen_.rowCount()) * forwardWork(trainer_.network().shape());
  }
  return work;
}

void TrialRun::check() {
  const Evaluation train = evaluate(trainer_.network(), problem_.train().examples);
  result_.trainingSkills.push_back(skillOf(train, problem_.train().guess));
  const double skill = unseen_.rowCount() == 0
                           ? result_.trainingSkills.back()
                           : skillOf(evaluate(trainer_.network(), unseen_), problem_.guess().on(unseen_));
  if (const double held = std::min(skill, std::exchange(lastSkill_, skill)); held > result_.skill) {
    result_.skill = held;
    result_.score = problem_.scoreOf(train);
    result_.trainingSkill = result_.trainingSkills.back();
    result_.examplesSeen = trainer_.examplesSeen();
  }
  result_.ranTo = trainer_.examplesSeen();
  result_.work += workPerExample(trainer_) * static_cast<double>(interval_);
  nextCheck_ += interval_;
}

}  // namespace lab
