#include "scenes/dendrite/scene/dendrite_scene.hpp"

#include <array>
#include <cmath>

#include "scenes/dendrite/explanation/formula_arithmetic.hpp"
#include "scenes/dendrite/explanation/known_rules.hpp"
#include "scenes/dendrite/exports/dendrite_exports.hpp"
#include "scenes/dendrite/exports/dendrite_weights.hpp"
#include "workspace/scene/scene_info.hpp"

namespace lab {

SceneInfo dendriteScene() {
  SceneInfo info{
      .key = "dendrite",
      .name = "Dendrite",
      .group = groups::dendrites,
      .title = "A neuron whose dendrites learn",
      .summary =
          "Press Play, and watch the segments learn features hidden in the input. Step shows one "
          "pattern in slow motion.",
      .panels = {{"experiment", "Experiment",
                  "No experiment is chosen. When one is, its question and verdict appear here."},
                 {"diagnosis", "Why it is not learning",
                  "No problem has been found so far. If learning goes wrong, the cause appears here."},
                 {"formula", "Your rule",
                  "A built-in rule is in use. Choose “Your own formula” to type a rule here."},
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
      .figureWithoutRows = "tree,input",
      .presets =
          {{"Task: hidden bars", "task=bars&rule=working&experiment=none"},
           {"Experiment: finding features without reward", "task=bars&experiment=c1"},
           {"Experiment: selecting features by reward", "task=bars&experiment=c2", "rewardFrom=20000"},
           {"Experiment: sharing segments among features", "task=features&experiment=c3"},
           {"Task: draw your own features", "task=own"},
           {"Task: pairs of colour and shape", "task=binding&experiment=untrained"},
           {"Task: XOR", "task=xor"},
           {"Task: read a handwritten digit", "task=digits&experiment=untrained"},
           {"Task: find strokes in digits", "task=digits&synapses=64&experiment=untrained"},
           {"Rule: the article's alone", "task=bars&rule=prose"},
           {"Rule: the article's, tuned for bars", "task=bars&rule=tuned"},
           {"Size: 2,000 inputs, 10 synapses each", "task=features&inputs=2000&synapses=10&experiment=none"},
           {"Size: 4,000 inputs, 40 synapses each", "task=features&inputs=4000&synapses=40&experiment=none"},
           {"Size: 6,000 inputs, 50 synapses each", "task=features&inputs=6000&synapses=50&experiment=none"},
           {"Size: 1,000 segments", "task=bars&segments=1000&experiment=none"}},
      .create = createScene<DendriteScene>};
  for (const KnownRule& rule : knownRules()) info.presets.push_back(rule.preset);
  return info;
}

bool DendriteScene::wouldHaveMattered(const Parameter& changed) const {
  if (changed.spec().use != Use::Run || examplesSeen() == 0) return false;
  // A new choice repeats the reward from its start, and held dendrites keep no trace of the old one.
  if (&changed == &reward) return run_->hasBeenRewarded() && !hold();
  // The learner may start the reward now or later, but not in the past.
  if (&changed == &rewardFrom)
    return run_->hasBeenRewarded() || (hasTargets() && rewardFrom() < examplesSeen());
  const std::array<const Parameter*, 4> ofReward{&signal, &somaRate, &hold, &inhibition};
  return run_->hasBeenRewarded() || !std::ranges::contains(ofReward, &changed);
}

void DendriteScene::prepare(const Changes& changes) {
  if (changes.table && usesTable()) forgetTask();
  if (changes.has(drawn)) arrival_ = DrawingArrival::None;
  for (const Parameter* changed : changes.parameters) changedMidRun_ |= run_ && wouldHaveMattered(*changed);
  // Reward cannot teach a quiet soma, which is what the last choice has left for the new one.
  if (run_ && changes.has(reward)) run_->forgetReward();
}

void DendriteScene::adoptTaskAndProbe() {
  drawingTrial_.stop();
  task_ = chosenTask();
  probe_ = Bits(freshSource().inputCount());
  for (const double input : probe())
    if (input < probe_.size()) probe_.set(static_cast<int>(input));
}

void DendriteScene::restart() {
  adoptTaskAndProbe();
  changedMidRun_ = featureAddedWhileHeld_ = false;
  arrival_ = DrawingArrival::None;
  drawingNewUntil_ = 0;
  scoring_.watch(run_.emplace(freshSource(), chosenConfig(), chosenPlan(), seed()));
}

void DendriteScene::retune() {
  adoptTaskAndProbe();
  const int featuresBefore = source().featureCount();
  run_->retune(freshSource(), chosenConfig(), chosenPlan());
  const int added = source().featureCount() - featuresBefore;
  featureAddedWhileHeld_ = rewardHoldsDendrites() && (added == 0 ? featureAddedWhileHeld_ : added > 0);
}

void DendriteScene::reinforceByHand(bool yes) {
  drawingTrial_.stop();
  run_->reinforceByHand(shownInputs(), yes);
  changedMidRun_ = true;
}

void DendriteScene::freeSpareSegments() {
  const FeatureScore score = scores().features;
  // A second segment guards a feature against the newcomer, if half of the segments are still left over.
  const int keptOnEach = 4 * score.found <= segments() ? 2 : 1;
  std::vector<int> seenOn(score.segmentsOn.size());
  for (int j = 0; j < segments(); ++j) {
    const int feature = score.segments[j].feature;
    if (feature < 0 || ++seenOn[feature] > keptOnEach) run_->editNeuron().resetSegment(j);
  }
  run_->forgetReward();
  changedMidRun_ = true;
}

void DendriteScene::watch() {
  keepsRecords_ = true;
  scoring_.neverWaitToStore();
}

std::optional<double> DendriteScene::slowScoring() const {
  return !hasScoresAtHand() || (waitsForJob() && scoring_.isSlow()) ? scoring_.progress() : std::nullopt;
}

void DendriteScene::noteDrawing(DrawingArrival arrival) {
  arrival_ = arrival;
  drawingNewUntil_ = examplesSeen() + patternsToLearnDrawing;
}

void DendriteScene::step(int examples) {
  if (examples <= 0 || !hasPatterns()) return;
  drawingTrial_.stop();
  const std::int64_t end = examplesSeen() + examples;
  scoring_.sampleWhileTraining(
      examples, [&](int count) { run_->step(count, keepsRecords_ && examplesSeen() + count == end); });
}

std::optional<Diagnosis> DendriteScene::diagnosis(const DendriteScores& scores) const {
  if (learners().blewUp()) return Diagnosis{Diagnosis::Setting::Formula, {}, explainBlowUp(learners())};
  // The other known rules are not meant to find every feature.
  if (!hasPatterns() || (neuron().config().hasOtherFormula() && showsKnownBehaviour(*this))) return {};
  const std::vector<int>& segmentsOn = scores.features.segmentsOn;
  const bool lastIsMissing = !segmentsOn.empty() && segmentsOn.back() == 0;
  if (lastIsMissing && featureAddedWhileHeld_) {
    return Diagnosis{Diagnosis::Setting::Patterns,
                     {},
                     "A feature was added during reward. The dendrites are frozen during reward, so they "
                     "cannot learn it. Restart, so that they see it before the reward begins."};
  }
  const auto heldFrom = rewardHoldsDendrites() ? std::optional(rewardFrom()) : std::nullopt;
  if (auto found = diagnose(neuron(), source(), scores.features, heldFrom)) return found;
  const bool amongBars = task() == Task::Bars && source().featureCount() > task_.bars();
  if (!lastIsMissing || !amongBars || examplesSeen() < patternsToLearnDrawing) return {};
  return Diagnosis{Diagnosis::Setting::Patterns,
                   {},
                   "The last drawing has not been found. Bars overlap every drawing, which makes it hard to "
                   "find. Draw it in the task “Your own features”."};
}

std::optional<Rest> DendriteScene::rest() const {
  if (!hasPatterns()) return Rest{"Load the table to train: this link has none of its rows"};
  if (learners().blewUp()) return Rest{"The rule failed, so training has stopped", true};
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
  // Without the rows, a sample could never be scored.
  if (!archive.loading()) history();
  archiveLearning(archive);
}

void DendriteScene::archiveLearning(Archive& archive) {
  if (usesTable()) archiveTableDefaults(archive);
  if (usesTable() && archive.loading()) restart();
  if (archive.loading()) scoring_.forgetScoresAndSamples();
  run_->archiveLearners(archive);
  archive.part("history", scoring_);
  archiveChanges(archive);
}

void DendriteScene::archiveChanges(Archive& archive) {
  archive.laterFlag("changedMidRun", changedMidRun_);
  archive.laterFlag("featureAddedWhileHeld", featureAddedWhileHeld_);
  bool hasNewDrawing = newDrawing() != DrawingArrival::None;
  archive.laterFlag("hasNewDrawing", hasNewDrawing);
  if (hasNewDrawing) {
    archive.choice("drawingArrival", arrival_, DrawingArrival::AfterTraining);
    archive.value("drawingNewUntil", drawingNewUntil_);
  } else if (archive.loading()) {
    arrival_ = DrawingArrival::None;
  }
}

void DendriteScene::archive(Archive& archive) {
  archiveLearning(archive);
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
  changedMidRun_ = true;
  scoring_.forgetScores();
  return {};
}

}  // namespace lab
