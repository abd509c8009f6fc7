#include "scenes/network/verdict/curve_fit.hpp"

#include <cmath>

#include "scenes/network/run/error_curves.hpp"

namespace lab {
namespace {

using enum Outcome::Status;

struct Errors {
  double training;
  double validation;
  double lowestValidation;
  double noiseFloor;

  // Sixty validation points measure an error to about a tenth.
  bool isNearFloor(double error) const { return error <= 1.15 * noiseFloor + 0.015; }
  bool validationHasRisen() const { return validation > 1.1 * lowestValidation + 0.01; }

  // Only by following the noise can a curve get closer to the training points than the true curve is.
  bool showOverfitting() const {
    if (training > 0.75 * validation || training > noiseFloor + 0.03) return false;
    return !isNearFloor(validation) || training < noiseFloor / 3;
  }
};

std::string errorText(double error) { return rounded(error, 3); }

std::string overfittingSentence(const Errors& errors, bool mayGiveLowest) {
  if (errors.validationHasRisen() && mayGiveLowest)
    return concat("Overfitting: the training error is only ", errorText(errors.training),
                  ", but the validation error has risen from ", errorText(errors.lowestValidation), " to ",
                  errorText(errors.validation), ".");
  return concat("Overfitting: the training error is only ", errorText(errors.training),
                ", but the validation error is ", errorText(errors.validation), ".");
}

const char* adviceAgainstUnderfitting(const NetworkScene& scene) {
  const std::vector<int> units = scene.hiddenUnits();
  if (scene.rate() == 0) return rateIsZero;
  if (units.empty()) return "Without a hidden layer, the network can only draw a straight line. Add one.";
  if (scene.activation() == Activation::Linear)
    return "With linear units, the network can only draw a straight line. Try another activation function.";
  const bool isSmall = std::ranges::min(units) < 4;
  if (scene.trainingSettings().strength > 0)
    return isSmall ? "Try a weaker penalty or more hidden units." : "Try a weaker penalty.";
  return isSmall ? "Try more hidden units." : "Try another learning rate or activation function.";
}

}  // namespace

std::optional<Outcome> curveFitOutcome(const NetworkScene& scene, const Scores& scores) {
  const Problem& problem = scene.problem();
  const std::optional<Point> lowest =
      lowestValidationError(problem, scene.run(), scores, scene.examplesSeen());
  if (!lowest || scene.hasUntrainedEdit() || scene.run().progress().inDoubt()) return {};
  const Errors errors{problem.typicalError(scores.train), problem.typicalError(scores.validation), lowest->y,
                      scene.noise()};
  const std::string training = errorText(errors.training);
  const std::string validation = errorText(errors.validation);
  const std::string floor = errorText(errors.noiseFloor);
  if (scene.run().keepsBest())
    return Outcome{Settled,
                   concat("Early stopping has gone back to the weights that the network had after ",
                          counted(std::llround(lowest->x), "example"), ". Their validation error is ",
                          validation, ", the lowest that it found.")};
  if (errors.showOverfitting()) {
    const std::string advice = scene.earlyStopping() ? "Early stopping will go back to the best weights."
                                                     : adviceAgainstOverfitting(scene);
    return Outcome{Overfitted, sentences({overfittingSentence(errors, scene.markLowest()), advice})};
  }
  if (!scene.run().progress().isSettled()) {
    if (scores.train.loss >= problem.train().guess.loss || scene.rate() == 0) return {};
    return Outcome{Learning, concat("The training error is ", training, ", and the validation error is ",
                                    validation, ". Training has not finished yet.")};
  }
  if (errors.isNearFloor(errors.validation))
    return Outcome{Learned, concat("A good fit: the validation error is ", validation,
                                   ", which is close to the noise floor of ", floor, ".")};
  if (!errors.isNearFloor(errors.training))
    return Outcome{Underfitted, sentences({concat("Underfitting: even the training error, ", training,
                                                  ", is above the noise floor of ", floor, "."),
                                           adviceAgainstUnderfitting(scene)})};
  return Outcome{Settled, concat("The training error has stopped falling. The validation error is ",
                                 validation, ", which is still above the noise floor of ", floor, ".")};
}

std::string adviceAgainstOverfitting(const NetworkScene& scene) {
  const bool hasPenalty = scene.trainingSettings().strength > 0;
  if (!scene.problem().hasValidation() || scene.earlyStopping())
    return hasPenalty ? "Try a stronger penalty, fewer units or more training data."
                      : "Try a penalty, fewer units or more training data.";
  if (scene.isCurve() && scene.count() >= NetworkScene::ampleCurvePoints)
    return hasPenalty ? "Try a stronger penalty or early stopping." : "Try a penalty or early stopping.";
  return hasPenalty ? "Try a stronger penalty, early stopping or more training data."
                    : "Try a penalty, early stopping or more training data.";
}

}  // namespace lab
