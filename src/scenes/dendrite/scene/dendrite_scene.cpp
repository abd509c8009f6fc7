#include "scenes/dendrite/scene/dendrite_scene.hpp"

#include "scenes/dendrite/exports/dendrite_exports.hpp"
#include "scenes/dendrite/exports/dendrite_weights.hpp"
#include "workspace/scene/scene_info.hpp"

namespace lab {

SceneInfo dendriteScene() {
  return {
      .key = "dendrite",
      .name = "Dendrite",
      .group = groups::dendrites,
      .title = "A neuron whose branches learn",
      .summary =
          "Press Play, and watch each twig find a feature hidden in its input. Step shows one "
          "pattern in slow motion.",
      .panels = {{"experiment", "Experiment",
                  "No experiment is chosen. When one is, its question and verdict appear here."},
                 {"diagnosis", "Why it is not learning",
                  "No fault has been found so far. If learning goes wrong, the cause appears here."},
                 {"tree", "The neuron"},
                 {"input", "Input"},
                 {"features", "What to look for"},
                 {"gallery", "Each segment's weights"},
                 {"found", "Features found"},
                 {"sharing", "Segments per feature"},
                 {"answers", "Answers to new patterns"},
                 {"segment", "One segment"},
                 {"rules", "The rule"}},
      .smallFigure = "tree,gallery",
      .presets =
          {{"Task: hidden bars", "task=bars&rule=working&experiment=none"},
           {"Experiment: does it find features unaided?", "task=bars&experiment=c1"},
           {"Experiment: can reward pick out features?", "task=bars&experiment=c2", "rewardFrom=20000"},
           {"Experiment: fewer segments a feature?", "task=features&experiment=c3"},
           {"Task: draw your own features", "task=own"},
           {"Task: bind colour to shape", "task=binding&experiment=untrained"},
           {"Task: XOR", "task=xor"},
           {"Task: read a handwritten digit", "task=digits&experiment=untrained"},
           {"Task: find strokes in digits", "task=digits&synapses=64&experiment=untrained"},
           {"Rule: as printed", "task=bars&rule=prose"},
           {"Rule: as printed, and tuned", "task=bars&rule=tuned"},
           {"Size: 2,000 inputs, 10 synapses each", "task=features&inputs=2000&synapses=10&experiment=none"},
           {"Size: 4,000 inputs, 40 synapses each", "task=features&inputs=4000&synapses=40&experiment=none"},
           {"Size: 6,000 inputs, 50 synapses each", "task=features&inputs=6000&synapses=50&experiment=none"},
           {"Size: 1,000 segments", "task=bars&segments=1000&experiment=none"}},
      .create = createScene<DendriteScene>};
}

void DendriteScene::prepare(const Changes& changes) {
  if (changes.table && usesTable()) forgetTask();
  // Reward cannot teach a quiet soma, which is what the last choice has left for the new one.
  if (run_ && changes.has(reward)) run_->forgetReward();
}

void DendriteScene::adoptTaskAndProbe() {
  task_ = chosenTask();
  probe_ = Bits(freshSource().inputCount());
  for (const double input : probe())
    if (input < probe_.size()) probe_.set(static_cast<int>(input));
}

void DendriteScene::restart() {
  adoptTaskAndProbe();
  scoring_.watch(run_.emplace(freshSource(), chosenConfig(), chosenPlan(), seed()));
}

void DendriteScene::retune() {
  adoptTaskAndProbe();
  run_->retune(freshSource(), chosenConfig(), chosenPlan());
}

void DendriteScene::step(int examples) {
  if (examples <= 0 || !hasPatterns()) return;
  const std::int64_t end = examplesSeen() + examples;
  scoring_.sampleWhileTraining(
      examples, [&](int count) { run_->step(count, keepsRecords_ && examplesSeen() + count == end); });
}

std::optional<Diagnosis> DendriteScene::diagnosis(const DendriteScores& scores) const {
  return hasPatterns() ? diagnose(neuron(), source(), scores.features) : std::nullopt;
}

std::optional<Rest> DendriteScene::rest() const {
  if (!hasPatterns()) return Rest{"Load the table to train: this link has none of its rows"};
  if (examplesSeen() < plannedEnd()) return {};
  return Rest{"The planned training is done"};
}

Speed DendriteScene::defaultSpeed() const {
  if (experiment() == Experiment::Sharing) return Speed::TenThousand;
  if (!seeksFeatures() || !reward().empty() || experiment() != Experiment::None ||
      rule() != RuleVariant::Working)
    return Speed::ThreeThousand;
  // So that the features take several seconds to form.
  return takesDrawings() ? Speed::Thousand : Speed::ThreeHundred;
}

void DendriteScene::archiveModel(Archive& archive) {
  if (usesTable()) archiveTableDefaults(archive);
  if (usesTable() && archive.loading()) restart();
  if (archive.loading()) scoring_.forgetScoresAndSamples();
  run_->archiveLearners(archive);
  archive.part("history", scoring_);
}

void DendriteScene::archive(Archive& archive) {
  archiveModel(archive);
  run_->archiveSources(archive);
}

Value DendriteScene::read() const { return readingOf(*this); }
std::vector<Script> DendriteScene::scripts() const { return {pythonScriptOf(*this)}; }
std::vector<Sheet> DendriteScene::sheets() const { return sheetsOf(*this); }
Value DendriteScene::weights() const { return weightsOf(*this); }

Result<> DendriteScene::setWeights(const Value& weights) {
  const auto given = GivenWeights::checked(weights, source().inputCount());
  if (!given) return std::unexpected(given.error());
  const bool resized = !given->fit(neuron());
  if (auto replaced = replace(given->settingsFor(*this)); !replaced) return replaced;
  resized ? restart() : retune();
  given->copyInto(run_->editNeuron());
  scoring_.forgetScores();
  return {};
}

}  // namespace lab
