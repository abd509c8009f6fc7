// A run beside the scene's own, made to find something out. It stops as soon as it has learned.
#pragma once

#include <cmath>
#include <memory>

#include "scenes/network/run/sliced_work.hpp"
#include "workspace/parameters/parameter_set.hpp"

namespace lab {

class NetworkScene;

struct TrialResult {
  // The best that it held for two checks running, on rows that it has not learned from where the data is
  // noisy.
  double skill = -INFINITY;
  // At that point: its score on the training rows, as accuracy or typical error, and as skill.
  double score = 0;
  double trainingSkill = 0;
  std::int64_t examplesSeen = 0;
  // On the training rows, at each check.
  std::vector<double> trainingSkills;
  std::int64_t ranTo = 0;
  double work = 0;

  bool hasLearned() const { return skill >= learnedSkill; }
};

class TrialRun {
 public:
  // The scene's own run, carried on from this point.
  TrialRun(const NetworkScene& scene, const Trainer& from, std::int64_t goal);
  // Exactly the run that these settings and a restart would give.
  TrialRun(const NetworkScene& scene, const Settings& changes);
  ~TrialRun();

  // Returns the work that is left over.
  double advance(double work);
  bool isDone() const;
  double workToGoal() const {
    return workPerExample(trainer_) * static_cast<double>(goal_ - trainer_.examplesSeen());
  }
  const TrialResult& result() const { return result_; }

 private:
  void prepare(const NetworkScene& scene);
  void check();

  std::unique_ptr<NetworkScene> changed_;
  const Problem& problem_;
  Trainer trainer_;
  std::int64_t goal_;
  std::int64_t interval_ = 1;
  std::int64_t nextCheck_ = 0;
  Examples unseen_;
  double lastSkill_ = -INFINITY;
  TrialResult result_;
};

}  // namespace lab
