#include "scenes/dendrite/dendrite_scene.hpp"

#include <limits>

#include "catalogue/catalogue.hpp"
#include "data/patterns/scoring.hpp"

namespace lab {
namespace {

constexpr int firstSampleInterval = 250;
constexpr int mostSamples = 80;
// Each sample may wait as a copy of the neuron, so a large one has fewer. This counts the copies' numbers.
constexpr int roomForSamples = 2'000'000;
// The sharing experiment starts with a quarter of the features, and doubles them twice.
constexpr int doublings = 2;

std::span<const double> asNumbers(const Bits& inputs, std::vector<double>& numbers) {
  numbers.assign(inputs.size(), 0);
  inputs.forEach([&](int input) { numbers[input] = 1; });
  return numbers;
}

float accuracyOf(const AnswerScore& score) {
  return score.count() > 0 ? static_cast<float>(score.balancedAccuracy()) : -1;
}

}  // namespace

SceneInfo dendriteScene() {
  return {
      .key = "dendrite",
      .name = "Dendrite",
      .title = "A neuron whose branches learn",
      .summary =
          "Press Play, and watch each twig find a feature hidden in its input. Step shows one "
          "pattern in slow motion.",
      .panels = {{"experiment", "Experiment"},
                 {"diagnosis", "Why it is not learning"},
                 {"tree", "The neuron"},
                 {"input", "Input"},
                 {"features", "What to look for"},
                 {"gallery", "Each segment's weights"},
                 {"found", "Features found"},
                 {"sharing", "Segments per feature"},
                 {"answers", "Answers to new patterns"},
                 {"segment", "One segment"},
                 {"rules", "The rule"}},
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
  if (!learners_ || !changes.has(reward)) return;
  // Reward cannot teach a quiet soma, which is what the last choice has left for the new one.
  learners_->neuron.resetSomaWeights();
  if (learners_->control) learners_->control->resetSomaWeights();
  if (learners_->perceptron) learners_->perceptron.emplace(config_.inputs);
  rewardedSteps_ = 0;
  recorded_ = false;
}

void DendriteScene::adoptSettings() {
  task_ = chosenTask();
  config_ = chosenConfig();
  experiment_ = experiment();
  schedule_ = schedule();
  rewardFrom_ = rewardFrom();
  hold_ = hold();
  probe_ = Bits(config_.inputs);
  for (const double input : probe())
    if (input < config_.inputs) probe_.set(static_cast<int>(input));
  const auto choices = seeksFeatures() ? freshSource().featureCount() : std::ssize(task_.classNames());
  rewarded_.clear();
  for (const double choice : reward())
    if (choice < static_cast<double>(choices)) rewarded_.push_back(static_cast<int>(choice));
}

void DendriteScene::restart() {
  adoptSettings();
  unscored_.clear();
  forgetTests();
  source_ = freshSource();
  controlSource_.reset();
  if (experiment_ == Experiment::Sharing && seeksFeatures()) controlSource_ = source_;
  learners_.emplace(DendriticNeuron(config_, seed()));
  if (experiment_ != Experiment::None) learners_->control.emplace(controlConfig(config_), seed());
  if (!seeksFeatures()) learners_->perceptron.emplace(config_.inputs);
  rewardedSteps_ = 0;
  recorded_ = false;
  const int size = config_.segments * config_.synapses + 4 * config_.inputs;
  history_ = Trace(FigureCount, firstSampleInterval, std::min(roomForSamples / size, mostSamples));
  followSchedule();
  sample();
}

void DendriteScene::retune() {
  const DendriticConfig before = config_;
  adoptSettings();
  // The last step's numbers would no longer follow from the settings on show.
  if (config_ != before) recorded_ = false;
  followSchedule();
}

DendriticConfig DendriteScene::controlConfig(DendriticConfig config) const {
  if (experiment_ == Experiment::Finding) return withVariant(config, RuleVariant::PrintedProse);
  if (experiment_ == Experiment::Selecting) config.reward = Reward::PlusMinus;
  if (experiment_ == Experiment::Dendrites) config.dendritesHeld = true;
  return config;
}

bool DendriteScene::hasTargets() const {
  return source_->kind() == PatternSource::Kind::Binding || !rewarded_.empty();
}

int DendriteScene::featuresAt(std::int64_t seen) const {
  const int all = freshSource().featureCount();
  if (!controlSource_) return all;
  const std::int64_t toCome = std::max<std::int64_t>(0, doublings - seen / (schedule_.unrewarded / 2));
  return std::max(all >> toCome, std::min(all, 1));
}

std::int64_t DendriteScene::plannedEnd() const {
  const std::int64_t unrewarded =
      controlSource_ ? (doublings + 1) * (schedule_.unrewarded / 2) : schedule_.unrewarded;
  if (!hasTargets()) return unrewarded;
  return std::max(rewardFrom_, examplesSeen()) + schedule_.rewarded - rewardedSteps_;
}

// Brings a running source into line with the settings, and keeps its place in the stream.
void DendriteScene::follow(PatternSource& source, int featureCount) const {
  const PatternSource& fresh = freshSource();
  const auto wanted = fresh.features().first(featureCount);
  if (std::ranges::equal(source.features(), wanted) && std::ranges::equal(source.rewarded(), rewarded_) &&
      source.noise() == fresh.noise() && source.drop() == fresh.drop() && source.chance() == fresh.chance()) {
    return;
  }
  // Samples are scored on the patterns of their time.
  history();
  forgetTests();
  int kept = 0;
  while (kept < std::min(source.featureCount(), featureCount) && source.features()[kept] == wanted[kept])
    ++kept;
  for (int last = source.featureCount() - 1; last >= kept; --last) source.removeFeature(last);
  for (const Bits& feature : wanted.subspan(kept)) std::ignore = source.addFeature(feature);
  source.setNoise(fresh.noise());
  source.setDrop(fresh.drop());
  source.setChance(fresh.chance());
  source.setRewarded(rewarded_);
}

// Sets everything that depends on how many patterns have been seen, and notes when that next changes.
void DendriteScene::followSchedule() {
  const std::int64_t seen = examplesSeen();
  follow(*source_, featuresAt(seen));
  if (controlSource_) follow(*controlSource_, featuresAt(0));
  DendriticConfig config = config_;
  config.dendritesHeld |= hold_ && rewarding();
  learners_->neuron.configure(config);
  if (learners_->control) learners_->control->configure(controlConfig(config));

  const std::int64_t stage = schedule_.unrewarded / 2;
  nextTurn_ = seen < rewardFrom_ ? rewardFrom_ : std::numeric_limits<std::int64_t>::max();
  if (controlSource_ && seen < doublings * stage) nextTurn_ = std::min(nextTurn_, (seen / stage + 1) * stage);
  scores_.reset();
}

void DendriteScene::train(int examples, bool recordLast) {
  auto& [neuron, control, perceptron] = *learners_;
  const bool rewarded = rewarding();
  std::vector<double> numbers;
  for (int left = examples; left > 0; --left) {
    const Pattern& pattern = rewarded ? source_->nextBalanced() : source_->next();
    const std::optional<bool> target = rewarded ? pattern.target : std::nullopt;
    if (left == 1 && recordLast) {
      neuron.learn(pattern.inputs, target, record_);
    } else {
      neuron.learn(pattern.inputs, target);
    }
    if (control) {
      const Pattern& own = controlSource_ ? controlSource_->next() : pattern;
      control->learn(own.inputs, rewarded ? own.target : std::nullopt);
    }
    if (perceptron && target) perceptron->learn(asNumbers(pattern.inputs, numbers), *target, 1);
  }
  recorded_ = recordLast;
  if (rewarded) rewardedSteps_ += examples;
}

void DendriteScene::step(int examples) {
  if (examples <= 0 || !hasPatterns()) return;
  const std::int64_t end = examplesSeen() + examples;
  const auto trainInTurns = [&](int count) {
    while (count > 0) {
      const int part = static_cast<int>(std::min<std::int64_t>(count, nextTurn_ - examplesSeen()));
      train(part, keepsRecords_ && examplesSeen() + part == end);
      if (examplesSeen() == nextTurn_) followSchedule();
      count -= part;
    }
    return true;
  };
  history_.run(examplesSeen(), examples, trainInTurns, [this] { sample(); });
  scores_.reset();
}

void DendriteScene::reinforceByHand(bool yes) {
  Response response;
  for (int showing = 0; showing < showingsByHand; ++showing) {
    neuron().respond(shownInputs(), response);
    learners_->neuron.reinforce(response, rewardFor(yes, response, Reward::Graded));
  }
  recorded_ = false;
  scores_.reset();
}

// Scoring costs as much as a thousand steps, so a sample is only a copy until somebody looks.
void DendriteScene::sample() {
  const std::int64_t interval = history_.interval();
  unscored_.emplace_back(history_.size(), *learners_);
  history_.record(std::vector<float>(FigureCount));
  if (history_.interval() == interval) return;
  std::erase_if(unscored_, [](const Unscored& each) { return each.sample % 2 == 1; });
  for (Unscored& each : unscored_) each.sample /= 2;
}

const Trace& DendriteScene::history() const {
  const auto real = [](auto figure) { return static_cast<float>(figure); };
  for (const auto& [sample, learners] : unscored_) {
    const DendriteScores then = score(learners);
    history_.amend(
        sample,
        {real(then.features.found), real(then.controlFeatures.found), real(then.features.segmentsPerFeature),
         real(then.controlFeatures.segmentsPerFeature), accuracyOf(then.answers),
         accuracyOf(then.controlAnswers), accuracyOf(then.perceptronAnswers), real(source_->featureCount())});
  }
  unscored_.clear();
  return history_;
}

void DendriteScene::forgetTests() const {
  test_.clear();
  controlTest_.clear();
}

DendriteScores DendriteScene::score(const Learners& learners) const {
  if (test_.empty()) test_ = source_->testPatterns();
  if (controlSource_ && controlTest_.empty()) controlTest_ = controlSource_->testPatterns();
  DendriteScores result{.features = scoreFeatures(learners.neuron, *source_, test_),
                        .answers = scoreAnswers(learners.neuron, test_)};
  if (learners.control) {
    const auto& test = controlSource_ ? controlTest_ : test_;
    result.controlFeatures =
        scoreFeatures(*learners.control, controlSource_ ? *controlSource_ : *source_, test);
    result.controlAnswers = scoreAnswers(*learners.control, test);
  }
  std::vector<double> numbers;
  for (const Pattern& pattern : test_) {
    if (learners.perceptron && pattern.target)
      result.perceptronAnswers.add(learners.perceptron->output(asNumbers(pattern.inputs, numbers)),
                                   *pattern.target);
  }
  return result;
}

const DendriteScores& DendriteScene::scores() const {
  if (!scores_) scores_ = score(*learners_);
  return *scores_;
}

std::optional<Diagnosis> DendriteScene::diagnosis() const {
  return hasPatterns() ? diagnose(neuron(), source(), scores().features) : std::nullopt;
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
  archive.part("neuron", learners_->neuron);
  if (learners_->control) archive.part("control", *learners_->control);
  if (learners_->perceptron) {
    archive.part("perceptron", *learners_->perceptron);
    archive.require(std::ssize(learners_->perceptron->weights) == config_.inputs, "perceptron");
  }
  archive.value("rewardedSteps", rewardedSteps_, 0, examplesSeen());
  if (archive.loading()) {
    unscored_.clear();
    followSchedule();
  } else {
    history();
  }
  archive.part("history", history_);
}

void DendriteScene::archive(Archive& archive) {
  archiveModel(archive);
  archive.part("source", *source_);
  if (controlSource_) archive.part("controlSource", *controlSource_);
  // A damaged source may hold bits past its last input.
  if (archive.loading() && archive.status()) followSchedule();
}

}  // namespace lab
