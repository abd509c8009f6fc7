#include "scenes/network/verdict/outcome.hpp"

#include <algorithm>

#include "scenes/network/verdict/curve_fit.hpp"

namespace lab {
namespace {

using enum Outcome::Status;

constexpr const char* noGradient =
    "The slope of the step function is 0, so no gradient reaches the hidden units.";

std::string loss(double value) { return rounded(value, 3); }

std::string scoreText(const Problem& problem, const char* rows, double score) {
  return problem.data().classCount() > 0 ? concat("a ", rows, " accuracy of ", percent(score, 1))
                                         : concat("a ", rows, " error of ", rounded(score, 3));
}

// To two figures, and never more than it is.
std::int64_t roundedDown(std::int64_t count) {
  std::int64_t unit = 1;
  while (count / unit >= 100) unit *= 10;
  return count / unit * unit;
}

const char* sentenceFor(const NetworkScene& scene, Cause cause) {
  switch (cause) {
    case Cause::ChangedOnTheWay:
      return "These settings can learn, but your earlier changes left the weights in a bad place.";
    case Cause::StepUnits: return noGradient;
    case Cause::OnlyLinear:
      return "Without nonlinear hidden units, the network is only a weighted sum of its inputs.";
    case Cause::EqualStart:
      return "Units that start with the same weights get the same gradient, so they never become different.";
    case Cause::LargeStart: return "The starting weights are too large.";
    case Cause::Penalty: return "The penalty keeps the weights too small.";
    case Cause::UnscaledInputs: return "The inputs differ too much in size. Standardise them.";
    case Cause::MissingInput: return "These inputs do not give the network enough information.";
    case Cause::LocalMinimum:
      return "These starting weights led to a local minimum. Other starting weights do better.";
    case Cause::RateTooHigh: return "The learning rate is too high.";
    case Cause::RateTooLow: return scene.rate() == 0 ? rateIsZero : "The learning rate is too low.";
    case Cause::LargeBatch: return "The batch is so large that the weights are not updated often enough.";
    case Cause::TooSmall: return "For these settings, the network has too few units.";
    case Cause::SlowOptimiser: return "This optimiser is too slow here.";
    case Cause::FlatActivation: break;
  }
  return "This activation function learns poorly here.";
}

std::string settingsText(const NetworkScene& scene, const Settings& settings) {
  std::vector<std::string> named;
  for (const auto& [key, value] : settings) {
    const Parameter& parameter = *scene.find(key);
    if (&parameter == &scene.sample) continue;
    std::string shown = parameter.kind() == Parameter::Kind::Toggle ? "on" : value;
    if (parameter.kind() == Parameter::Kind::Choice) {
      const auto& options = static_cast<const AnyChoice&>(parameter).options();
      shown = std::ranges::find(options, std::string_view(value), &Option::key)->label;
    }
    if (&parameter == &scene.features) shown = NetworkScene::featureLabels(value);
    named.push_back(concat(lowerCase(parameter.spec().label), ": ", shown));
  }
  return joined(named, "; ");
}

// The causes, and the run that shows them.
Outcome withCure(Outcome outcome, const NetworkScene& scene, const NetworkFinding& finding) {
  for (const Cause cause : finding.causes) outcome.explanation += concat(" ", sentenceFor(scene, cause));
  const std::string reached = scoreText(scene.problem(), "training", finding.cured.score);
  const std::string examples = counted(finding.cured.examplesSeen, "example");
  outcome.explanation += finding.cure.empty()
                             ? concat(" A new run reached ", reached, " after ", examples, ".")
                             : concat(" A new run (", settingsText(scene, finding.cure), ") reached ",
                                      reached, " after ", examples, ".");
  outcome.causes = finding.causes;
  outcome.cure = finding.cure;
  return outcome;
}

Outcome diagnosedOutcome(const NetworkScene& scene, const NetworkFinding& finding) {
  const TrialResult& ahead = finding.ahead;
  const std::string reached = scoreText(scene.problem(), "training", ahead.score);
  if (finding.willImprove) {
    const Outcome slow{
        Learning, concat("The network is learning slowly. A copy of it was trained for longer, and reached ",
                         reached, " after ", counted(ahead.examplesSeen, "example"), ".")};
    return finding.causes.empty() ? slow : withCure(slow, scene, finding);
  }
  const std::string evidence =
      concat("A copy of it was trained for ", counted(roundedDown(ahead.ranTo), "example"),
             " or more, and reached ", reached, ".");
  const char* verdict =
      finding.improvesSlowly ? "The network is learning too slowly." : "The network is stuck.";
  if (!finding.causes.empty()) return withCure({Stuck, sentences({verdict, evidence})}, scene, finding);
  const std::string others = finding.trialsMade == 0
                                 ? ""
                                 : concat("The lab tried ", counted(finding.trialsMade, "other set-up"),
                                          " and found nothing clearly better.");
  const char* noise =
      scene.noise.applies() && scene.noise() > 0 ? "The noise in the data cannot be predicted." : "";
  if (ahead.skill >= someSkill && !finding.improvesSlowly)
    return {Settled, sentences({"The network has stopped improving.", evidence, others, noise})};
  return {Stuck, sentences({verdict, evidence, others, noise})};
}

// Describes the test rows, and never decides anything by them.
std::string worseThanGuessing(const Problem& problem, const Scores& scores) {
  if (!problem.hasTest()) return "";
  const double score = problem.scoreOf(scores.test);
  const double guess = problem.scoreOf(problem.test().guess);
  if (scores.test.accuracy ? score >= guess : score <= guess) return "";
  return concat("The network has ", scoreText(problem, "test", score), ". Guessing does better, with ",
                scoreText(problem, "test", guess), ".");
}

// A run that is still going is given more doubt, by a larger `margin`.
bool overfits(const Problem& problem, const Scores& scores, double margin = 1) {
  if (!problem.hasTest()) return false;
  if (scores.train.accuracy) return *scores.test.accuracy < *scores.train.accuracy - 0.08 * margin;
  return skillOf(scores.test, problem.test().guess) <
         skillOf(scores.train, problem.train().guess) - 0.15 * margin;
}

std::string classNeverFound(const Problem& problem, const Scores& scores) {
  if (!problem.guess().classesAreUneven()) return "";
  const std::vector<ClassCount> counts = classCounts(scores.train);
  const auto missed =
      std::ranges::find_if(counts, [](ClassCount count) { return count.found == 0 && count.total > 0; });
  if (missed == counts.end()) return "";
  return concat("The network gets every training row wrong in the class ",
                inQuotes(problem.data().classNames[missed - counts.begin()]), ".");
}

Outcome settledOutcome(const NetworkScene& scene, const Scores& scores) {
  const Problem& problem = scene.problem();
  if (scene.run().keepsBest()) {
    const std::int64_t bestAt = scene.run().progress().best()->examplesSeen;
    return {Settled,
            sentences({concat("Early stopping has gone back to the weights that the network had after ",
                              counted(bestAt, "example"), ". They have the lowest loss on the ",
                              counted(std::ssize(problem.validation().rows), "validation row"),
                              ". More training replaces them only if it finds a lower loss."),
                       classNeverFound(problem, scores), worseThanGuessing(problem, scores)})};
  }
  if (overfits(problem, scores)) {
    return {
        Overfitted,
        sentences(
            {"Overfitting: the network does much better on its training data than on data it has not seen.",
             worseThanGuessing(problem, scores), adviceAgainstOverfitting(scene)})};
  }
  if (scores.train.accuracy == 1.0)
    return {Learned, "Learned: every training point is classified correctly."};
  if (scores.train.loss < 0.01 * problem.train().guess.loss)
    return {Settled, "Finished: the training loss is almost 0."};
  return {Settled, "Finished: the training loss has almost stopped falling."};
}

std::string trend(const NetworkScene& scene, const Scores& scores) {
  if (scene.rate() == 0) return sentenceFor(scene, Cause::RateTooLow);
  const Progress& progress = scene.run().progress();
  if (!progress.startingLoss())
    return "After each batch, the weights take a small step in the direction that lowers the loss.";
  const double start = *progress.startingLoss();
  const double now = scores.train.loss;
  const double slight = 0.02 * scene.problem().train().guess.loss;
  if (now > 1.2 * start + 2 * slight) {
    return sentences(
        {concat("The training loss has risen from ", loss(start), " to ", loss(now), "."),
         scene.trainingSettings().strength > 0 ? "" : "The updates are too large. Lower the learning rate."});
  }
  if (overfits(scene.problem(), scores, 1.8) && now < 0.5 * scene.problem().train().guess.loss)
    return sentences({"The network is doing much better on the training data than on the test data.",
                      worseThanGuessing(scene.problem(), scores)});
  if (progress.isFlat())
    return concat("The training loss has stopped falling at ", loss(now),
                  ". This may be only a plateau, so keep training.");
  const double guess = scene.problem().train().guess.loss;
  // Where every target is the same, guessing is perfect, and so is no measure.
  const std::string poor =
      guess > 0 && now > 2 * guess ? concat("Guessing has a loss of only ", loss(guess), ".") : "";
  if (now < 0.98 * start)
    return sentences(
        {concat("Learning: the training loss has fallen from ", loss(start), " to ", loss(now), "."), poor});
  const char* since =
      scene.wasChangedOnTheWay() ? "It has not fallen since the last change." : "It has not fallen far yet.";
  return sentences({concat("The training loss is ", loss(now), "."), since, poor});
}

// Whether the copy that went ahead got clearly further than the run now is.
bool promisesMore(const NetworkScene& scene, const Scores& scores, const TrialResult& ahead) {
  return scene.examplesSeen() < ahead.examplesSeen && ahead.skill >= someSkill &&
         ahead.trainingSkill > skillOf(scores.train, scene.problem().train().guess) + 0.05;
}

Outcome restingOutcome(const NetworkScene& scene) {
  if (scene.isWired())
    return {Untrained,
            "These weights were set by hand: h₁ computes OR, and h₂ computes AND. The output is “h₁ but not "
            "h₂”, which is XOR."};
  if (!scene.isAsStarted())
    return {Loaded,
            sentences({scene.examplesSeen() == 0
                           ? "The network was given these weights, so it has no learning curves for them."
                           : "These weights were loaded or set by hand, and have not been trained since.",
                       scene.problem().hasTest() && !scene.isPlane() && !scene.isCurve()
                           ? "If they were trained elsewhere, they may have seen these test rows."
                           : ""})};
  return {Untrained, "The network is not trained yet. Press Play to train it."};
}

}  // namespace

Outcome outcomeOf(const NetworkScene& scene, const Scores& scores, const NetworkFinding* finding) {
  if (scores.train.rowCount == 0) {
    return {Empty, scene.isPlane() ? "Paint some points, and then press Play."
                   : scene.isAsStarted()
                       ? "These are random starting weights, and the table's rows are not here. To train "
                         "them, load the table."
                       : "This model came without its rows. It can predict a new row. To test or "
                         "train it, or to change its settings, load its table."};
  }
  if (scene.run().trainer().diverged()) {
    return {
        Diverged,
        sentences(
            {concat("Training diverged: the updates were too large. It was stopped before a weight passed ",
                    grouped(static_cast<int>(Network::maxWeight)), "."),
             scene.standardise() || scene.isPlane() || scene.isCurve()
                 ? "Lower the learning rate, and restart."
                 : "Lower the learning rate or standardise the inputs, and restart."})};
  }
  if (auto fit = scene.isCurve() ? curveFitOutcome(scene, scores) : std::nullopt) return *fit;
  if (scene.run().progress().isSettled()) return settledOutcome(scene, scores);
  if (finding != nullptr && (!finding->willImprove || promisesMore(scene, scores, finding->ahead)))
    return diagnosedOutcome(scene, *finding);

  const bool hasSteps = !scene.network().shape().hidden.empty() && scene.activation() == Activation::Step;
  Outcome outcome =
      scene.examplesSeen() == 0 || scene.hasUntrainedEdit()
          ? restingOutcome(scene)
          : Outcome{Learning, sentences({trend(scene, scores), classNeverFound(scene.problem(), scores)})};
  if (hasSteps && !scene.isWired()) outcome.explanation += concat(" ", noGradient);
  return outcome;
}

}  // namespace lab
