#include "scenes/network/backprop/weight_study.hpp"

#include <algorithm>

#include "scenes/network/run/sliced_work.hpp"

namespace lab {
namespace {

// A trace of one example costs about twelve forward passes.
constexpr double mostBatchWork = 4 * workPerMillisecond / 12;

std::optional<ComingUpdate> comingUpdate(const NetworkScene& scene, const NextExample& next) {
  const int left = scene.batch() - next.inBatch;
  // A batch size that was lowered in mid-batch can make the next step several updates.
  if (left < 1 || scene.batch() * forwardWork(scene.network().shape()) > mostBatchWork) return {};
  const Examples& examples = scene.problem().train().examples;
  Trainer ahead = scene.run().trainer();
  std::vector<int> batch = ahead.batchUnderWay(examples);
  ahead.step(examples, left);
  return ComingUpdate{std::move(batch), left, ahead.network(), ahead.diverged()};
}

double meanGradient(const NetworkScene& scene, const Network& network, std::span<const int> batch,
                    WeightPlace place) {
  const Examples& examples = scene.problem().train().examples;
  double sum = 0;
  for (const int example : batch) {
    sum += trace(network, examples.row(example), examples.targets[example], scene.trainingSettings())
               .gradient.weight(place.layer, place.unit, place.input);
  }
  return sum / static_cast<double>(batch.size());
}

Value factorReading(const ChainFactor& factor) {
  // In the order of ChainFactor::Kind.
  constexpr std::array kinds{"lossByOutput", "lossByScore", "paths", "slope", "weight", "input"};
  Value::Array paths;
  for (const auto& [delta, weight] : factor.paths)
    paths.emplace_back(Value::Object{{"delta", delta}, {"weight", weight}});
  return Value::Object{{"kind", kinds[static_cast<int>(factor.kind)]},
                       {"layer", factor.place.layer + 1},
                       {"unit", factor.place.unit + 1},
                       {"value", factor.value},
                       {"paths", paths.empty() ? Value() : Value(paths)}};
}

Value nudgeReading(const WeightStudy& study) {
  if (!study.nudge) return {};
  const Nudge& nudge = *study.nudge;
  return Value::Object{{"size", nudge.size},     {"before", nudge.before},
                       {"after", nudge.after},   {"change", nudge.change()},
                       {"slope", nudge.slope()}, {"crossesCorner", nudge.crossesCorner}};
}

Value updateReading(const NetworkScene& scene, const BeforeStep& step, const WeightStudy& study) {
  if (!step.update) return {};
  Value::Numbers rows;
  for (const int example : step.update->examples) rows.push_back(scene.problem().train().rows[example] + 1);
  const auto [layer, unit, input] = study.place;
  return Value::Object{{"rows", std::move(rows)},
                       {"examplesLeft", step.update->examplesLeft},
                       {"meanGradient", study.meanGradient},
                       {"weight", step.update->after.weight(layer, unit, input) + 0.0}};
}

}  // namespace

BeforeStep beforeNextStep(const NetworkScene& scene) {
  const std::optional<NextExample> next = scene.nextExample();
  return {scene.network(), next, next ? comingUpdate(scene, *next) : std::nullopt};
}

Probe followedProbe(const NetworkScene& scene, const BeforeStep& step) {
  return step.next && !scene.hasChosenProbe() ? scene.probeOf(step.next->row) : scene.probe();
}

WeightPlace selectedWeight(const NetworkScene& scene, const NetworkShape& shape) {
  const int layer = std::min(scene.layer(), shape.layerCount()) - 1;
  const int inputs = shape.inputCount(layer);
  return {layer, std::min(scene.unit(), shape.unitCount(layer)) - 1,
          scene.input() == 0 ? inputs : std::min(scene.input(), inputs) - 1};
}

WeightStudy studyWeight(const NetworkScene& scene, const BeforeStep& step, const ProbeTrace& followed) {
  const TrainingSettings settings = scene.trainingSettings();
  const WeightPlace place = selectedWeight(scene, step.network.shape());
  WeightStudy study{place,
                    chainOf(step.network, followed.inputs, followed.target, followed.pass, place, settings)};
  if (scene.nudge())
    study.nudge = nudged(step.network, followed.inputs, followed.target, place, scene.nudgeSize(), settings);
  if (step.update) study.meanGradient = meanGradient(scene, step.network, step.update->examples, place);
  return study;
}

Value chainReading(const NetworkScene& scene) {
  const BeforeStep step = beforeNextStep(scene);
  const Probe probe = followedProbe(scene, step);
  const ProbeTrace followed = scene.traceOf(probe, step.network);
  const WeightStudy study = studyWeight(scene, step, followed);
  const auto [layer, unit, input] = study.place;
  Value::Array factors;
  for (const ChainFactor& factor : study.chain.factors) factors.push_back(factorReading(factor));
  Value::Numbers outputs;
  for (const ExampleTrace::Unit& each : followed.pass.layers.back()) outputs.push_back(each.output);
  return Value::Object{{"layer", layer + 1},
                       {"unit", unit + 1},
                       {"input", study.place.isBias(step.network.shape()) ? 0 : input + 1},
                       {"weight", step.network.weight(layer, unit, input) + 0.0},
                       {"row", probe.row ? Value(*probe.row + 1) : Value()},
                       {"values", probe.values},
                       {"target", probe.target},
                       {"outputs", std::move(outputs)},
                       {"loss", followed.pass.loss},
                       {"factors", std::move(factors)},
                       {"product", study.chain.product},
                       {"penaltySlope", study.chain.penaltySlope},
                       {"gradient", study.chain.gradient()},
                       {"nudge", nudgeReading(study)},
                       {"update", updateReading(scene, step, study)}};
}

}  // namespace lab
