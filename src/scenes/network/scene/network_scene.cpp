#include "scenes/network/scene/network_scene.hpp"

#include <algorithm>
#include <cmath>

#include "data/built_in/curve_data.hpp"
#include "engine/network/model/surgery.hpp"
#include "scenes/network/backprop/round_weights.hpp"
#include "workspace/scene/scene_info.hpp"

namespace lab {
namespace {

// The first hidden unit is OR and the second AND. The output says "the first but not the second".
Network wiredXor(Activation activation, bool tanhOutput) {
  Network network({.inputs = 2, .hidden = {2}, .classes = 2, .tanhOutput = tanhOutput}, activation);
  std::ignore = network.setFlat(std::array{1.0, 1.0, -0.5, 1.0, 1.0, -1.5, 8.0, -8.0, -4.0});
  return network;
}

Network withFeatures(Network network, std::span<const PlaneFeature> had,
                     std::span<const PlaneFeature> wanted) {
  // Adding comes first, so that the network is never without an input.
  for (const bool adding : {true, false}) {
    int place = 0;
    for (std::size_t i = 0; i < planeFeatureLabels.size(); ++i) {
      const bool was = std::ranges::contains(had, static_cast<PlaneFeature>(i));
      const bool stays = std::ranges::contains(wanted, static_cast<PlaneFeature>(i));
      if (adding && stays && !was) network = withInput(network, place);
      if (!adding && was && !stays) network = withoutInput(network, place);
      place += stays || (adding && was) ? 1 : 0;
    }
  }
  return network;
}

}  // namespace

SceneInfo networkScene() {
  return {.key = "network",
          .name = "Network",
          .group = groups::network,
          .title = "A network with hidden layers",
          .summary = "Press Play, and watch the hidden layers learn what a single neuron cannot.",
          .panels = {{"controls", "Set-up"},
                     {"network", "The network"},
                     {"retraining", "Retraining"},
                     {"output", "Data and predictions"},
                     {"space", "Hidden space"},
                     {"loss", "Learning curves"},
                     {"result", "Result"},
                     {"remedies", "Remedies for overfitting",
                      "These remedies are for the noisy curve. Choose it under Data."},
                     {"forward", "Forward pass"},
                     {"backward", "Backward pass"},
                     {"chain", "The chain rule for one weight"},
                     {"layer", "One layer as a matrix product"},
                     {"confusion", "Confusion matrix"},
                     {"luck", "Other starting weights"}},
          .smallFigure = "output,result",
          .figureWithoutRows = "forward,result",
          .presets = {{"XOR", "data=xor&init=small&seed=1"},
                      {"XOR by hand", "data=xor&activation=step&init=wired"},
                      {"XOR stuck", "data=xor&init=small&seed=3"},
                      {"Backpropagation",
                       "data=blank&points=2,1,1&hidden=2&activation=sigmoid&init=round&optimizer=sgd&batch=1",
                       "rate=0.4&seed=1104"},
                      {"Circle", "data=circle"},
                      {"Spiral", "data=spiral"},
                      {"Overfitting", "data=curve"},
                      {"Regression", "data=hills"},
                      {"Penguins", "data=penguins"},
                      {"Digits", "data=digits"},
                      {"Paint", "data=blank", "classes=3"}},
          .create = createScene<NetworkScene>};
}

std::vector<double> NetworkScene::paintedPoints() const {
  const std::vector<double> all = isPlane() ? points() : std::vector<double>();
  const int classCount = generated_.classCount();
  std::vector<double> kept;
  for (std::size_t i = 0; i < all.size(); i += 3) {
    const double label = all[i + 2];
    if (classCount == 0 || (label >= 0 && label < classCount && label == std::floor(label)))
      kept.insert(kept.end(), {all[i], all[i + 1], label});
  }
  return kept;
}

void NetworkScene::generatePoints() {
  if (isCurve()) {
    generated_ = curveData(count(), curveTestRows, noise(), sample());
    return;
  }
  if (data() != NetworkData::Blank) {
    generated_ = planeData(static_cast<PlaneData>(data()), noise(), sample());
    return;
  }
  generated_ = planeData(PlaneData::Xor, 0, 0).withoutRows();
  for (int label = 2; label < classes(); ++label) generated_.classNames.push_back(concat(label));
}

void NetworkScene::prepare(const Changes& changes) {
  learningChanged_ = changes.table ||
                     std::ranges::any_of(learningParameters(),
                                         [&](const Parameter* parameter) { return changes.has(*parameter); });
  if (learningChanged_ || changes.any(retrain, budget)) {
    retrain() ? retraining_.start() : retraining_.stop();
    changes.table ? seedTrials_.forget() : seedTrials_.forgetIfOutdated();
  }
  const bool isGenerated = isPlane() || isCurve();
  const bool pointsChanged = isGenerated && changes.any(features, noise, count, classes, points);
  if (!changes.table && !pointsChanged &&
      !changes.any(data, split, validation, earlyStopping, sample, standardise, method))
    return;
  diagnosis_.forget();
  run_.measureExtraSamples(problem_);

  if (isGenerated) generatePoints();
  const std::vector<double> painted = paintedPoints();
  for (std::size_t i = 0; i < painted.size(); i += 3) generated_.add({&painted[i], 2}, painted[i + 2]);
  const Dataset& source = isGenerated ? generated_ : *measuredData();
  problem_ = Problem(source, {.features = chosenFeatures(),
                              .trainShare = split(),
                              .validationShare = validation.applies() ? validation() : 0,
                              .seed = static_cast<std::uint64_t>(sample()),
                              .standardise = standardise(),
                              .paintedRows = static_cast<int>(painted.size() / 3),
                              .tanhOutput = hasTanhOutput(source),
                              .stopsEarly = earlyStopping(),
                              .givenValidationRows = isCurve() ? curveValidationRows : 0,
                              .givenTestRows = isCurve() ? curveTestRows : 0});
  ++problemRevision_;
  scoring_.forget();
}

NetworkShape NetworkScene::shape() const {
  return {.inputs = problem_.inputCount(),
          .hidden = hiddenUnits(),
          .classes = problem_.data().classCount(),
          .tanhOutput = hasTanhOutput(problem_.data())};
}

Trainer NetworkScene::freshTrainer(int runSeed) const {
  Network network(shape(), activation());
  if (init() == StartingWeights::Round) {
    giveRoundWeights(network, runSeed);
  } else if (init() != StartingWeights::Wired) {
    network.initialise(static_cast<Initialisation>(init()), runSeed);
  } else if (data() == NetworkData::Xor) {
    constexpr std::array coordinates{PlaneFeature::X, PlaneFeature::Y};
    network =
        withHidden(withFeatures(wiredXor(activation(), shape().tanhOutput), coordinates, problem_.features()),
                   hiddenUnits(), runSeed);
  } else {
    network.initialise(Initialisation::Automatic, runSeed);
  }
  return Trainer(std::move(network), trainingSettings(), runSeed);
}

std::unique_ptr<NetworkScene> NetworkScene::restartedWith(const Settings& changes) const {
  auto other = std::make_unique<NetworkScene>();
  lendTableTo(*other);
  Settings all = settings();
  all.append_range(changes);
  std::ignore = other->replace(all);
  other->prepare(Changes::everything(*other));
  other->restart();
  return other;
}

bool NetworkScene::isWired() const {
  return data() == NetworkData::Xor && network() == wiredXor(Activation::Step, network().shape().tanhOutput);
}

void NetworkScene::restart() {
  run_ = TrainingRun(freshTrainer(seed()), problem_);
  wiredFeatures_ = problem_.features();
  editedAt_.reset();
  diagnosis_.forget();
  retraining_.interrupt();
  scoring_.forget();
}

void NetworkScene::retune() {
  if (!learningChanged_) return;
  // With nothing to keep, give the run that a link to this set-up gives.
  if (isAsStarted()) {
    restart();
    return;
  }
  Network changed = withFeatures(network(), wiredFeatures_, problem_.features());
  wiredFeatures_ = problem_.features();
  if (changed.shape() != shape()) changed = withHidden(changed, hiddenUnits(), seed());
  changed.setActivation(activation());
  run_.change(std::move(changed), trainingSettings());
  diagnosis_.forget();
}

void NetworkScene::step(int examples) {
  run_.step(problem_, examples);
  if (isWatched_) run_.measureExtraSamples(problem_);
}

void NetworkScene::watch() {
  isWatched_ = true;
  run_.measureExtraSamples(problem_);
}

void NetworkScene::editWeights(Network network) {
  run_.change(std::move(network), trainingSettings());
  editedAt_ = examplesSeen();
  diagnosis_.forget();
  retraining_.stop();
}

void NetworkScene::setWeight(int layer, int unit, int input, double value) {
  Network changed = network();
  changed.setWeight(layer, unit, input, value);
  editWeights(std::move(changed));
}

std::optional<Rest> NetworkScene::rest() const {
  if (run_.trainer().diverged()) return Rest{"Diverged", true};
  if (problem_.train().rows.empty() && !isPlane()) return Rest{"No rows"};
  // Points may come at any moment while the learner paints, so playing goes on.
  if (data() == NetworkData::Blank) return {};
  if (run_.progress().isSettled()) return Rest{run_.keepsBest() ? "Stopped early" : "Finished"};
  if (const NetworkFinding* finding = latestFinding(); finding != nullptr && !finding->willImprove)
    return Rest{"Stuck"};
  return {};
}

std::optional<std::int64_t> NetworkScene::wholeEpochs() const {
  const int rows = problem_.train().examples.rowCount();
  // Painting changes the length of an epoch.
  return rows > 0 && problem_.firstPaintedRow() == problem_.data().rowCount()
             ? std::optional(examplesSeen() / rows)
             : std::nullopt;
}

// Played flat out, the run would leave its diagnosis far behind.
bool NetworkScene::waitsForJob() const {
  return isBeingDiagnosed() && examplesSeen() >= 2 * run_.progress().inDoubt()->examplesSeen();
}

Speed NetworkScene::defaultSpeed() const {
  using enum NetworkData;
  if (init() == StartingWeights::Round) return Speed::Slow;
  if (data() == Xor) return Speed::Thousand;
  if (data() == Table && table() != nullptr && table()->rowCount() > 5'000) return Speed::HundredThousand;
  return data() == Spiral || data() == Hills ? Speed::ThirtyThousand : Speed::TenThousand;
}

std::optional<Stride> NetworkScene::stride() const {
  return Stride{"Epoch", std::max(1, problem_.train().examples.rowCount())};
}

Probe NetworkScene::probeOf(int index) const {
  const Dataset& source = problem_.data();
  return {index, {source.row(index).begin(), source.row(index).end()}, source.targets[index]};
}

std::optional<NextExample> NetworkScene::nextExample() const {
  if (problem_.train().rows.empty() || run_.keepsBest() || run_.trainer().diverged()) return {};
  const auto [example, inBatch] = run_.trainer().nextPlace(problem_.train().examples);
  return NextExample{problem_.train().rows[example], inBatch};
}

Probe NetworkScene::probe() const {
  const Dataset& source = problem_.data();
  Probe probe{.values = point(), .target = target()};
  if (std::ssize(probe.values) != source.inputCount() && source.rowCount() > 0) {
    const std::vector<int>& trained = problem_.train().rows;
    const int index = row() > 0 ? std::min(row(), source.rowCount()) - 1 : trained[trained.size() * 2 / 3];
    return probeOf(index);
  }
  if (std::ssize(probe.values) != source.inputCount()) {
    probe.values = isPlane() ? std::vector<double>(source.inputCount()) : problem_.scaling().means();
    if (!source.file.columns.empty()) probe.values = source.typicalRow(probe.values);
  }
  if (source.classCount() > 0)
    probe.target = std::clamp(std::round(probe.target), 0.0, source.classCount() - 1.0);
  return probe;
}

ProbeTrace NetworkScene::traceOf(const Probe& probe, const Network& network) const {
  ProbeTrace result;
  problem_.encode(probe.values, result.inputs);
  result.target = static_cast<float>(std::clamp(problem_.scaling().target.apply(probe.target), -1e30, 1e30));
  result.pass = trace(network, result.inputs, result.target, trainingSettings());
  result.answer = problem_.answer(Predictions(network, result.inputs), 0);
  return result;
}

void NetworkScene::archive(Archive& archive) {
  if (lacksRows()) problem_.archiveScaling(archive);
  if (!archive.loading()) run_.measureExtraSamples(problem_);
  archive.part("run", run_);
  bool edited = editedAt_.has_value();
  archive.flag("edited", edited);
  std::int64_t editedAt = editedAt_.value_or(0);
  if (archive.stores("editedAt", edited)) archive.value("editedAt", editedAt, 0, examplesSeen());
  editedAt_ = edited ? std::optional(editedAt) : std::nullopt;
  archive.require(network().shape() == shape() && network().activation() == activation() &&
                      run_.trainer().settings() == trainingSettings(),
                  "network");
}

void NetworkScene::archiveModel(Archive& archive) {
  if (table()->rowCount() > 0) problem_.archiveScaling(archive);
  this->archive(archive);
}

void NetworkScene::archiveJobs(Archive& archive) {
  retraining_.archive(archive);
  archive.part("seeds", seedTrials_);
}

Result<> NetworkScene::accepts(const Dataset& table) const {
  const NetworkShape needed{.inputs = table.inputCount(), .classes = table.classCount()};
  if (auto fits = needed.check(); !fits) return failure("The network cannot use this table. ", fits.error());
  return {};
}

}  // namespace lab
