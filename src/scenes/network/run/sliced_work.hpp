// Training and scoring a network a slice at a time. Neither result depends on the size of the slices.
#pragma once

#include "engine/network/training/trainer.hpp"
#include "scenes/network/setup/problem.hpp"

namespace lab {

// Roughly the multiplications that one row's way forward is worth, for sizing a frame's share of a long job.
double forwardWork(const NetworkShape& shape);
// The same for learning from one example.
double workPerExample(const Trainer& trainer);
// The examples that this much work pays for: at least one, and none past the goal.
int affordableExamples(const Trainer& trainer, std::int64_t goal, double work);
// Whether more steps towards the goal would change nothing.
bool hasReached(const Trainer& trainer, std::int64_t goal, const Problem& problem);

class SlicedEvaluation {
 public:
  // Takes the same network and examples at each call. Returns the work that is left over.
  double advance(const Network& network, const Examples& examples, double work);
  bool covers(const Examples& examples) const { return result_.rowCount == examples.rowCount(); }
  const Evaluation& result() const { return result_; }

 private:
  Evaluation result_;
};

}  // namespace lab
