// The dendrite scene's answer to the API's `read`.
#include "scenes/dendrite/explanation/dendrite_experiments.hpp"
#include "scenes/dendrite/exports/dendrite_exports.hpp"
#include "scenes/dendrite/exports/dendrite_weights.hpp"

namespace lab {
namespace {

// A brace list would copy each value, and inline that copying at every use.
Value answersAsValue(const AnswerScore& score) {
  if (score.count() == 0) return {};
  Value::Object answers;
  put(answers, "hits", score.hits);
  put(answers, "misses", score.misses);
  put(answers, "falseAlarms", score.falseAlarms);
  put(answers, "correctRejections", score.correctRejections);
  put(answers, "accuracy", score.accuracy());
  put(answers, "balancedAccuracy", score.hasBothTargets() ? Value(score.balancedAccuracy()) : Value());
  return answers;
}

Value::Object scoresAsValue(const DendriteScene& scene, const FeatureScore& features,
                            const AnswerScore& answers) {
  Value::Object scores;
  put(scores, "featuresFound", features.found);
  put(scores, "segmentsOnFeature", features.segmentsOn);
  put(scores, "segmentsPerFeature", features.segmentsPerFeature);
  put(scores, "silent", scene.hasPatterns() ? Value(features.silent) : Value());
  put(scores, "saturated", scene.hasPatterns() ? Value(features.saturated) : Value());
  put(scores, "answers", answersAsValue(answers));
  return scores;
}

Value segmentsAsValue(const DendriticNeuron& neuron, const Response& response, const FeatureScore& score) {
  Value::Array all;
  for (int j = 0; j < neuron.config().segments; ++j) {
    Value::Object segment = segmentWeights(neuron, j);
    const int feature = score.segments[j].feature;
    put(segment, "sum", response.sums[j]);
    put(segment, "output", response.outputs[j]);
    put(segment, "feature", feature < 0 ? Value() : Value(feature));
    all.emplace_back(std::move(segment));
  }
  return all;
}

}  // namespace

Value readingOf(const DendriteScene& scene) {
  const Response response = scene.neuron().respond(scene.shownInputs());
  const DendriteScores& now = scene.scores();
  const std::optional<Diagnosis> trouble = scene.diagnosis(now);
  Value::Array featureInputs;
  for (const Bits& feature : scene.source().features()) featureInputs.emplace_back(feature.indices());

  Value::Object reading = scoresAsValue(scene, now.features, now.answers);
  put(reading, "examplesSeen", scene.examplesSeen());
  put(reading, "input", scene.shownInputs().indices());
  put(reading, "drive", response.drive);
  put(reading, "soma", response.soma);
  put(reading, "segments", segmentsAsValue(scene.neuron(), response, now.features));
  put(reading, "features", std::move(featureInputs));
  put(reading, "rewarding", scene.rewarding());
  put(reading, "blewUp", scene.learners().blewUp());
  put(reading, "perceptron", answersAsValue(now.perceptronAnswers));
  put(reading, "control",
      scene.hasControl() ? Value(scoresAsValue(scene, now.controlFeatures, now.controlAnswers)) : Value());
  put(reading, "verdict", verdictAsValue(verdictOf(scene, now)));
  put(reading, "summary", summaryOf(scene, now));
  put(reading, "diagnosis", trouble ? Value(trouble->advice) : Value());
  return reading;
}

}  // namespace lab
