// The model that knows nothing of the inputs, and how far beyond it a network has got.
#pragma once

#include "engine/network/training/evaluation.hpp"

namespace lab {

// Always answers with the training rows' commonest class, or their mean.
class Guess {
 public:
  Guess() = default;
  Guess(const Examples& training, int classes, bool tanhOutput);

  // Without a confusion matrix.
  Evaluation on(const Examples& examples) const;
  // Whether accuracy would hide how the rarer classes fare.
  bool classesAreUneven() const;

 private:
  double lossFor(float target) const;

  std::vector<double> shares_;
  double mean_ = 0;
  bool tanhOutput_ = false;
};

struct ClassCount {
  int found;
  int total;
};
std::vector<ClassCount> classCounts(const Evaluation& evaluation);

// 0 for guessing and 1 for no mistake, where each class counts equally. For a quantity it is R².
double skillOf(const Evaluation& evaluation, const Evaluation& guess);
// With two classes, 95% of each on average.
constexpr double learnedSkill = 0.9 - 1e-9;

}  // namespace lab
