#include "scenes/network/run/outcome.hpp"

#include <algorithm>

namespace lab {
namespace {

using enum Outcome::Status;

constexpr const char* noGradient =
    "A step is flat on both sides of its jump, so no gradient flows back through it: only the output layer "
    "can "
    "learn.";

bool hasHiddenLayer(const NetworkScene& scene) { return !scene.network().shape().hidden.empty(); }
bool hasSteps(const NetworkScene& scene) {
  return hasHiddenLayer(scene) && scene.activation() == Activation::Step;
}

// The loss of always answering with the mean.
double spreadLoss(const Examples& examples) {
  double sum = 0;
  double squares = 0;
  for (const double target : examples.targets) {
    sum += target;
    squares += target * target;
  }
  return (squares - sum * sum / examples.rowCount()) / examples.rowCount() / 2;
}

// Whether the last stretch of the loss curve leaps about, or lies above where it began.
bool overshoots(const Trace& history) {
  const auto losses = history.series(TrainingRun::TrainLoss);
  if (losses.size() < 8) return false;
  const auto [lowest, highest] = std::ranges::minmax(losses.last(8));
  return highest > 1.3F * lowest || lowest > 1.1F * losses.front();
}

std::string whyStuck(const NetworkScene& scene) {
  if (scene.rate() == 0) return "The learning rate is 0, so no weight ever changes.";
  if (hasSteps(scene)) return concat(noGradient, " Try tanh.");
  if (hasHiddenLayer(scene) && scene.init() == StartingWeights::Zero)
    return "Units that start alike get the same gradient, and stay alike. Start from random weights.";
  if (overshoots(scene.run().history())) return "The updates overshoot. Lower the learning rate.";
  if (!hasHiddenLayer(scene) || scene.activation() == Activation::Linear) {
    return "With no bend in it, the network is only a weighted sum of its inputs. It needs a hidden layer "
           "whose "
           "activation bends, or better inputs.";
  }
  if (scene.trainingSettings().strength >= 0.01)
    return "The penalty may be holding the weights down. Weaken it.";
  if (!scene.isPlane() && !scene.standardise())
    return "Inputs of very different sizes can swamp the units. Standardise them.";
  if (std::ranges::contains(scene.network().shape().hidden, 1))
    return "A layer of one unit passes on a single number, which loses too much. Add a unit.";
  if (scene.data() == NetworkData::Xor) {
    return "The hidden units have put corners of different classes in one place, and no small change helps: "
           "a "
           "local minimum. Try a new seed, or add a unit.";
  }
  return "The network may be too small or in a local minimum, or the data too noisy. Add units, change the "
         "learning rate, or try a new "
         "seed.";
}

Outcome settledOutcome(const NetworkScene& scene, const Scores& scores) {
  const bool classes = scores.train.accuracy.has_value();
  const double trained = scores.train.accuracy.value_or(0);
  const double tested = scores.test.accuracy.value_or(0);
  const double spread = classes ? 0 : spreadLoss(scene.problem().train().examples);
  // On XOR a corner at a chance of 0.501 counts as right, but has not been learned.
  const bool unsure = scene.data() == NetworkData::Xor && scores.train.loss > 0.3;
  if (classes ? trained < 0.8 || unsure : scores.train.loss > 0.6 * spread)
    return {Stuck, concat("Stuck: the loss has stopped falling. ", whyStuck(scene))};
  if (classes ? tested < trained - 0.08 : scores.test.loss > scores.train.loss + 0.15 * spread) {
    return {
        Overfitted,
        "Overfitted: it does much better on its training rows than on rows it has not seen. Try a penalty, "
        "fewer units or more training data."};
  }
  if (trained == 1) return {Learned, "Learned: every training point is on the right side."};
  return {Settled, "Settled: the training loss has all but stopped falling."};
}

}  // namespace

Outcome outcomeOf(const NetworkScene& scene, const Scores& scores) {
  if (scores.train.rowCount == 0) {
    return {Empty, scene.isPlane()
                       ? "Paint some points in the input space, then press Play."
                       : "This model came without its rows. It can predict a new row, but not learn."};
  }
  if (scene.run().trainer().diverged()) {
    return {
        Diverged,
        concat("Diverged: each update overshot more than the last, so training stopped before a weight "
               "passed ",
               grouped(static_cast<int>(Network::maxWeight)), ". Lower the learning rate",
               scene.standardise() || scene.isPlane() ? "" : " or standardise the inputs", ", and restart.")};
  }
  if (scene.run().settled()) return settledOutcome(scene, scores);
  const auto status = scene.examplesSeen() == 0 ? Untrained : Learning;
  if (scene.isWired())
    return {status, "Wired by hand: h₁ is OR and h₂ is AND. The output says “h₁ but not h₂”, which is XOR."};
  if (hasSteps(scene)) return {status, noGradient};
  return {status, status == Untrained ? "Untrained. Play nudges every weight towards a lower loss."
                                      : "Learning: each batch nudges every weight towards a lower loss."};
}

}  // namespace lab
