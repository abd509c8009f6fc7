#include "scenes/dendrite/scene/dendrite_experiments.hpp"

namespace lab {
namespace {

using enum Verdict::Answer;

// The share of features found, or the balanced accuracy, that counts as success.
constexpr double success = 0.9;
// A smaller lead over the control could be luck.
constexpr double clearLead = 0.05;

std::string scoreText(const AnswerScore& score) { return percent(score.balancedAccuracy(), 1); }

double shareFound(const FeatureScore& score) {
  return score.found / std::max(1.0, static_cast<double>(score.segmentsOn.size()));
}

std::string foundText(const DendriteScores& scores, const char* control) {
  return concat("It found ", scores.features.found, " of ",
                counted(std::ssize(scores.features.segmentsOn), "feature"), ", and ", control, " found ",
                scores.controlFeatures.found, ".");
}

Verdict finding(const DendriteScores& scores) {
  const std::string found = foundText(scores, "the rule as printed");
  if (shareFound(scores.controlFeatures) >= success) return {Yes, concat("Yes. ", found)};
  if (shareFound(scores.features) >= success)
    return {Partly, concat("Partly: only with our additions. ", found)};
  return {No, concat("Not in this run. ", found)};
}

Verdict selecting(const DendriteScores& scores) {
  const std::string scored = concat("It scores ", scoreText(scores.answers),
                                    " on new patterns, and with a plain +1 or −1 it scores ",
                                    scoreText(scores.controlAnswers), ". Guessing scores 50%.");
  if (scores.controlAnswers.balancedAccuracy() >= success) return {Yes, concat("Yes. ", scored)};
  if (scores.answers.balancedAccuracy() >= success)
    return {Partly, concat("Partly: only when the reward says how wrong the answer was. ", scored)};
  return {No, concat("Not in this run. ", scored)};
}

Verdict sharing(const DendriteScores& scores) {
  const FeatureScore& grown = scores.features;
  const FeatureScore& kept = scores.controlFeatures;
  const std::string shared = concat(
      "It has ", counted(grown.found, "feature"), " at ", fixed(grown.segmentsPerFeature, 1),
      " segments each, and the control has ", kept.found, " at ", fixed(kept.segmentsPerFeature, 1), ".");
  if (grown.found <= kept.found) return {No, concat("Not in this run. ", shared)};
  if (grown.segmentsPerFeature >= kept.segmentsPerFeature * (1 - clearLead))
    return {Partly, concat("Partly: more features, but hardly fewer segments for each. ", shared)};
  return {Yes, concat("Yes. ", shared, " Some of that is only ",
                      counted(std::ssize(grown.segments), "segment"), " being shared out.")};
}

Verdict dendrites(const DendriteScene& scene, const DendriteScores& scores) {
  double own = shareFound(scores.features);
  double control = shareFound(scores.controlFeatures);
  std::string result = foundText(scores, "untrained dendrites");
  if (scene.hasTargets()) {
    own = scores.answers.balancedAccuracy();
    control = scores.controlAnswers.balancedAccuracy();
    result = concat("It scores ", scoreText(scores.answers), " on new patterns, against ",
                    scoreText(scores.controlAnswers), " with untrained dendrites",
                    scene.hasPerceptron()
                        ? concat(" and ", scoreText(scores.perceptronAnswers), " for a perceptron.")
                        : ".");
  }
  if (own >= control + clearLead) return {Yes, concat("Yes. ", result)};
  if (own > control) return {Partly, concat("Only a little, which could be luck. ", result)};
  return {No, concat("Not in this run. ", result)};
}

}  // namespace

ExperimentText textOf(Experiment experiment) {
  switch (experiment) {
    case Experiment::Finding:
      return {"Does it split its patterns into features, with no reward?",
              "A control sees the same patterns, and learns by the original rule with none of our additions.",
              "rule as printed"};
    case Experiment::Selecting:
      return {"Can reward make it answer to chosen features?",
              "It first finds features, and is then rewarded by how wrong it was. A control gets a plain +1 "
              "or −1.",
              "plain +1 or −1"};
    case Experiment::Sharing:
      return {"Do more features leave fewer segments for each?",
              "The number of features doubles twice as it runs. A control keeps the first few.",
              "features kept few"};
    case Experiment::Dendrites:
    case Experiment::None: break;
  }
  return {"Does learning in the dendrites help?",
          "A control sees the same patterns and gets the same reward, but keeps its random synapses.",
          "untrained dendrites"};
}

std::optional<Verdict> verdictOf(const DendriteScene& scene, const DendriteScores& scores) {
  const Experiment experiment = scene.experiment();
  if (experiment == Experiment::None) return {};
  const bool needsTargets =
      experiment == Experiment::Selecting || (experiment == Experiment::Dendrites && !scene.seeksFeatures());
  if (needsTargets && !scene.hasTargets())
    return Verdict{Untested, "This experiment needs something to reward."};
  if (!needsTargets && !scene.seeksFeatures())
    return Verdict{Untested, "This experiment needs a task with features to find, such as bars."};
  if (scene.examplesSeen() < scene.plannedEnd()) return {};
  if (experiment == Experiment::Finding) return finding(scores);
  if (experiment == Experiment::Selecting) return selecting(scores);
  return experiment == Experiment::Sharing ? sharing(scores) : dendrites(scene, scores);
}

}  // namespace lab
