// Why a perceptron's training does not finish: the data, the learning rate, the budget or the model.
#pragma once

#include "engine/perceptron/perceptron_run.hpp"
#include "engine/separability/separability.hpp"

namespace lab {

enum class PerceptronDiagnosis {
  // It has finished, or nothing yet says that it will not.
  None,
  // Rows with the same inputs and opposite targets, which no model could fit.
  Contradiction,
  // The rows are consistent, but no single unit can fit them.
  ModelTooWeak,
  // A rate of zero changes nothing, and a negative one makes each mistake worse.
  RateNotPositive,
  // The steps were too small to undo the starting weights in the epochs allowed.
  RateTooSmall,
  // It would finish with more epochs.
  TooFewEpochs,
  // A score or a weight grew too large for a double.
  Overflow,
  // The epochs ran out, and separability is undecided.
  Unknown,
};

PerceptronDiagnosis diagnose(const PerceptronRun& run, const Separability& separability);

}  // namespace lab
