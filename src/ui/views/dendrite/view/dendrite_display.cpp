#include "ui/views/dendrite/view/dendrite_display.hpp"

namespace lab {
namespace {

constexpr double smoothingSeconds = 0.8;
// However slow the frames are, no one pattern may show as a flash.
constexpr double largestBlend = 0.06;
constexpr double secondsBetweenScores = 0.35;
constexpr double workOnShares = workPerMillisecond;

}  // namespace

Colour featureColour(const Theme& theme, int feature) {
  // It leaves out yellow, which means firing.
  constexpr std::array rainbow{9, 2, 7, 1, 4, 3, 6, 0};
  const float turns = 0.43F + 0.382F * static_cast<float>(feature);
  const float along = (turns - std::floor(turns)) * (rainbow.size() - 1);
  const auto index = static_cast<int>(along);
  return mix(theme.classes[rainbow[index]], theme.classes[rainbow[index + 1]],
             along - static_cast<float>(index));
}

void DendriteDisplay::update(Ui& ui) {
  const DendriteTask& task = scene.currentTask();
  const bool stale = ui.stale(revision_);
  if (stale && (gridTask_ != task || (grid.blocks > 0 && grid.blocks != scene.source().featureCount()) ||
                inputs.size() != scene.source().inputCount())) {
    gridTask_ = task;
    grid = InputGrid(task, scene.source());
  }
  const std::optional<int> chosen = scene.segment.index(segmentCount());
  picked = chosen.has_value();
  selected = chosen.value_or(selected < segmentCount() ? selected : 0);
  if (stale) staleFeatures_ = scene.source().featureCount();
  updateShares(ui);
  updateScores(ui);
  updateActivity(ui);
  updateHues(ui.theme);
  if (!picked && !ui.motion.fast) {
    const auto sums = std::span(response.sums).first(segmentCount());
    selected = static_cast<int>(std::ranges::max_element(sums) - sums.begin());
  }
}

void DendriteDisplay::updateScores(const Ui& ui) {
  const bool wasScored = std::exchange(scored, scene.hasScoresAtHand());
  if (!scored) {
    scores = {};
    scores.features.segments.resize(segmentCount());
    scores.features.segmentsOn.resize(scene.source().featureCount());
    diagnosis = scene.learners().blewUp() ? scene.diagnosis(scores) : std::nullopt;
    return;
  }
  const bool fits = scoredRun_ == ui.workspace.runNumber() &&
                    std::ssize(scores.features.segments) == segmentCount() &&
                    std::ssize(scores.features.segmentsOn) == scene.source().featureCount();
  const bool finished = !ui.workspace.jobs().front()->progress();
  if (!scorePacer_.due(ui, fits ? secondsBetweenScores : 0,
                       2 * ui.workspace.revision() + (finished ? 1 : 0)) &&
      wasScored)
    return;
  scores = scene.latestScores();
  diagnosis = scene.diagnosis(scores);
  scoredRun_ = ui.workspace.runNumber();
}

void DendriteDisplay::updateActivity(const Ui& ui) {
  const StepRecord* step = scene.lastStep();
  animated = ui.motion.phase < 1 ? step : nullptr;
  phase = animated != nullptr ? ui.motion.phase : 1;
  smoothed = ui.motion.fast && !scene.probing();
  inputs = animated != nullptr ? animated->inputs : scene.shownInputs();
  scene.neuron().respond(inputs, response);
  // The scene has already learned from the pattern, and the picture is of the answer that it learned from.
  if (step != nullptr && (animated != nullptr || !scene.probing())) {
    response.sums = step->sums;
    response.outputs = step->outputs;
    response.soma = step->soma;
  }

  const auto blend = static_cast<float>(
      ui.motion.fast ? std::min(ui.surroundings.seconds / smoothingSeconds, largestBlend) : 1);
  const auto blendTowards = [](float& shown, float now, float share) { shown += share * (now - shown); };
  inputLight.resize(inputs.size());
  firing.resize(segmentCount());
  const float arrived = smoothStep(phase, 0, Stages::summing / 2);
  for (int i = 0; i < inputs.size(); ++i)
    blendTowards(inputLight[i], inputs[i] ? arrived : 0, smoothed ? blend : 1);
  for (int j = 0; j < segmentCount(); ++j) blendTowards(firing[j], response.fires(j) ? 1 : 0, blend);
  blendTowards(soma, response.soma, blend);
}

void DendriteDisplay::updateShares(Ui& ui) {
  const std::span features = scene.source().features();
  const int segments = segmentCount();
  shares.resize(features.size() * segments);
  // Only what is drawn depends on them.
  if (staleFeatures_ == 0 || ui.surroundings.unseen) return;
  const Synapses& synapses = scene.neuron().synapses();
  std::vector<float> totals(segments), sums(synapses.stride());
  for (int k = 0; k < synapses.synapsesEach(); ++k)
    std::ranges::transform(totals, synapses.row(k), totals.begin(), std::plus());
  ActiveSynapses active;
  for (double work = 0; staleFeatures_ > 0 && work < workOnShares; --staleFeatures_) {
    const int f = nextFeature_ = (nextFeature_ + 1) % static_cast<int>(features.size());
    synapses.sum(features[f], sums, active);
    for (int j = 0; j < segments; ++j)
      shares[f * segments + j] = sums[j] / std::max(totals[j], segmentThreshold);
    work += workToAnswer(scene.neuron().config(), {.inputs = features[f]});
  }
  if (staleFeatures_ > 0) ui.animate();
}

void DendriteDisplay::updateHues(const Theme& theme) {
  const int segments = segmentCount();
  const bool seeks = scene.seeksFeatures();
  const bool byFeature = seeks && scene.colour();
  hues.resize(segments);
  tuning.resize(segments);
  for (int j = 0; j < segments; ++j) {
    int nearest = 0;
    float most = 0;
    for (int f = 0; f < scene.source().featureCount(); ++f) {
      if (shares[f * segments + j] <= most) continue;
      most = shares[f * segments + j];
      nearest = f;
    }
    // Without features to go by, colour tells whether the soma counts a segment for or against.
    hues[j] = byFeature ? featureColour(theme, nearest) : theme.ofSign(scene.neuron().somaWeights()[j]);
    const bool isSilent = knowsFiringRates() && scores.features.segments[j].state == SegmentState::Silent;
    tuning[j] = seeks ? smoothStep(most, 0.2F, 0.8F) : isSilent ? 0 : 1;
  }
}

std::string DendriteDisplay::describe(int segment) const {
  const SegmentScore& score = scores.features.segments[segment];
  std::string name = concat("Segment ", segment + 1);
  if (!knowsFiringRates()) return name;
  if (score.feature >= 0 && scene.seeksFeatures())
    return concat(name, " has found ", scene.currentTask().featureName(score.feature));
  if (score.state == SegmentState::Silent) return concat(name, " almost never fires");
  return concat(name, " fires on ", percent(score.firingShare), " of patterns");
}

}  // namespace lab
