#include "scenes/perceptron/perceptron_scene.hpp"

#include <algorithm>
#include <numeric>

#include "data/built_in/public_data.hpp"
#include "data/built_in/two_class_data.hpp"
#include "engine/numerics/random.hpp"
#include "workspace/scene/scene_info.hpp"

namespace lab {

using State = PerceptronRun::State;

SceneInfo perceptronScene() {
  return {.key = "perceptron",
          .name = "Perceptron",
          .group = groups::neuron,
          .title = "A perceptron learns from its mistakes",
          .summary = "Press Play, and watch each wrong answer move the line. Then move a point, or try XOR.",
          .panels = {{"plane", "Points and boundary"},
                     {"step", "The last step"},
                     {"mistakes", "Mistakes per epoch"},
                     {"separable", "Linearly separable?"},
                     {"weights", "Weights"},
                     {"points", "Edit a point"},
                     {"predict", "Try a new row"},
                     {"code", "The rule in Python"}},
          .smallFigure = "plane,mistakes",
          .figureWithoutRows = "predict,weights",
          .presets = {{"AND", "data=and"},
                      {"OR", "data=or"},
                      {"NOT", "data=not"},
                      {"NAND", "data=nand"},
                      {"Clouds", "data=clouds"},
                      {"Iris", "data=iris"},
                      {"XOR", "data=xor"},
                      {"Overlap", "data=overlap", "pocket=1"},
                      {"Parity", "data=parity"},
                      {"Connectedness", "data=connected"},
                      {"Contradiction", "data=contradiction"},
                      {"Small learning rate", "data=and&w=-1,1&b=0.5", "rate=0.01"}},
          .create = createScene<PerceptronScene>};
}

const std::vector<std::string>& PerceptronScene::columnNames() const {
  return usesTable() && table() != nullptr ? table()->inputNames : iris().inputNames;
}

std::vector<std::string> PerceptronScene::inputLabels() const {
  std::vector<std::string> labels(rows_.inputCount());
  for (int input = 0; input < rows_.inputCount(); ++input) labels[input] = inputLabel(input);
  return labels;
}

std::optional<int> PerceptronScene::positiveClass() const {
  if (!usesTable()) return data() == Data::Iris ? species() : 1;
  const auto& classes = table()->classNames;
  if (positive().empty()) return classes.size() == 2 ? 1 : 0;
  auto found = std::ranges::find(classes, positive());
  if (found == classes.end()) found = std::ranges::find(classes, lowerCase(positive()), lowerCase);
  if (found == classes.end()) return {};
  return static_cast<int>(found - classes.begin());
}

Result<> PerceptronScene::check() const {
  if (usesTable()) {
    if (table() == nullptr) return failure("“data” is “table”, but no table has been loaded.");
    if (auto accepted = accepts(*table()); !accepted) return accepted;
    if (!positiveClass()) {
      return failure("“positive” must be a class of ", inQuotes(table()->targetName), ", such as ",
                     inQuotes(table()->classNames.front()), ", not ", inQuotes(positive()), ".");
    }
  }
  for (const Integer* axis : {&across, &up}) {
    if (axis->applies() && (*axis)() > columnCount()) {
      return failure(inQuotes(axis->key()), " must be from 1 to ", columnCount(), ", the number of inputs.");
    }
  }
  if (up.applies() && up() == across()) return failure("“across” and “up” must be different inputs.");
  return {};
}

Result<> PerceptronScene::accepts(const Dataset& table) const {
  if (table.classCount() == 0) {
    return failure("A perceptron separates classes, but the table's label ", inQuotes(table.targetName),
                   " is a quantity. Choose another label, or open the network scene.");
  }
  return {};
}

Dataset PerceptronScene::builtIn() const {
  switch (data()) {
    case Data::Contradiction: return contradictoryRows();
    case Data::Parity: return parity(bits());
    case Data::Connected: return connectednessFigures();
    case Data::Clouds: return separableClouds(seed());
    case Data::Overlap: return overlappingClouds(seed());
    case Data::Iris: return iris();
    default: return truthTable(static_cast<Gate>(data()));
  }
}

PerceptronData::Selection PerceptronScene::selectionFor(const Dataset& source) const {
  std::vector<int> columns(source.inputCount());
  std::iota(columns.begin(), columns.end(), 0);
  if (up.applies()) columns = {across() - 1, up() - 1};
  return {columns, *positiveClass(), standardise.applies() && standardise()};
}

void PerceptronScene::prepare(const Changes& changes) {
  const std::uint64_t before = rows_.version();
  const Dataset made = usesTable() ? Dataset() : builtIn();
  const auto selection = selectionFor(usesTable() ? *table() : made);
  if (usesTable() && (changes.has(data) || changes.table)) {
    rows_.open(table(), selection);
  } else if (changes.has(data) || (changes.has(bits) && bits.applies())) {
    rows_.open(made, selection);
  } else if (changes.has(seed) && (data() == Data::Clouds || data() == Data::Overlap)) {
    rows_.reseed(made);
  }
  if (selection != rows_.selection()) rows_.select(selection);
  if (rows_.version() != before) run_.reset();
}

PerceptronSettings PerceptronScene::runSettings() const {
  return {rate(), epochs(), shuffle(), pocket(), static_cast<std::uint32_t>(seed())};
}

Perceptron PerceptronScene::startingWeights() const {
  Perceptron perceptron(rows_.inputCount(), tie());
  if (start() == Start::Chosen) {
    perceptron.weights = w();
    perceptron.weights.resize(rows_.inputCount());
    perceptron.bias = b();
  } else if (start() == Start::Random) {
    Random random(seed(), Stream::Weights);
    const auto hundredths = [&] { return (random.below(201) - 100) / 100.0; };
    std::ranges::generate(perceptron.weights, hundredths);
    perceptron.bias = hundredths();
  }
  return perceptron;
}

void PerceptronScene::restart() {
  earlierErrors_.clear();
  earlierExamples_ = 0;
  // A replay starts again as a replay, so long as the listing would still be given the same.
  if (!run_ || run_->recorded() == nullptr) dropReplay();
  listingWork_.keepOnlyFor(listingSetUp());
  beginRun(runSettings(), true);
}

// A run that has converged stays so under any rate or order. The next restart takes up the new ones.
void PerceptronScene::retune() {
  if (!run_) return restart();
  run_->allowEpochs(epochs());
  run_->keepPocket(pocket());
  const bool newTerms = run_->settings() != runSettings() && run_->state() != State::Converged;
  if (newTerms || run_->perceptron().tie != tie()) carryOnFrom(run_->perceptron());
}

void PerceptronScene::editRows(const std::function<void(PerceptronData&)>& edit) {
  // The run counts its examples by the rows, so it ends before they change.
  carryOnFrom(run_->perceptron());
  edit(rows_);
  carryOnFrom(run_->perceptron());
}

void PerceptronScene::carryOnFrom(Perceptron perceptron) {
  earlierExamples_ = examplesSeen();
  earlierErrors_ = errorsPerEpoch();
  if (earlierEpochs() > mostPerceptronEpochs) earlierErrors_.clear();
  perceptron.tie = tie();
  const std::optional<Pocket> best = run_->pocket();
  run_.emplace(rows_.examples(), perceptron, runSettings());
  if (best) run_->offerToPocket(best->perceptron);
}

std::vector<std::int32_t> PerceptronScene::errorsPerEpoch() const {
  std::vector<std::int32_t> errors = earlierErrors_;
  errors.append_range(run_->errorsPerEpoch());
  return errors;
}

int PerceptronScene::errorsInEpoch(int index) const {
  return index < earlierEpochs() ? earlierErrors_[index] : run_->errorsPerEpoch()[index - earlierEpochs()];
}

std::vector<double> PerceptronScene::probeRow() const {
  std::vector<double> row = probe();
  if (std::ssize(row) == rows_.inputCount()) return row;
  return rows_.typicalRow();
}

std::optional<Rest> PerceptronScene::rest() const {
  switch (run_->state()) {
    case State::Learning: return {};
    case State::Converged: return Rest{"An epoch passed with no mistakes.", true};
    case State::OutOfEpochs: return Rest{"The maximum number of epochs was reached.", true};
    case State::Overflowed: return Rest{"The numbers grew too large.", true};
    case State::ReplayEnded: return Rest{"The replay has ended.", true};
    case State::NoExamples: break;
  }
  return Rest{"There are no rows to learn from.", true};
}

// Slow enough to follow, but not so slow that a long run is a wait.
Speed PerceptronScene::defaultSpeed() const {
  if (data() <= Data::Contradiction || data() == Data::Connected) return Speed::One;
  if (data() <= Data::Overlap) return Speed::Thirty;
  if (usesTable()) return rows_.rowCount() > 2000 ? Speed::FlatOut : Speed::Thousand;
  const bool hasPetals = inputs() == Inputs::All || std::max(across(), up()) > 2;
  return species() == 0 && hasPetals ? Speed::Hundred : Speed::TenThousand;
}

std::optional<Stride> PerceptronScene::stride() const {
  return Stride{"Epoch", rows_.rowCount() - run_->seenThisEpoch()};
}

void PerceptronScene::archive(Archive& archive) {
  archive.part("rows", rows_);
  archive.list("earlierErrors", earlierErrors_, mostPerceptronEpochs);
  archive.value("earlierExamples", earlierExamples_, 0, std::int64_t{1} << 53);
  PerceptronSettings settings = run_->settings();
  archive.value("rate", settings.rate, rate.range().low, rate.range().high);
  archive.flag("shuffle", settings.shuffle);
  bool replays = run_->recorded() != nullptr;
  archive.laterFlag("replays", replays);
  if (archive.loading()) beginRun(settings, replays);
  archive.require(replays == (run_->recorded() != nullptr), "replays");
  archive.part("run", *run_);
}

// In the user's units, as a table with no rows has no means to standardise by.
void PerceptronScene::archiveModel(Archive& archive) {
  Perceptron model = rows_.inUserUnits(run_->perceptron());
  archive.part("model", model);
  if (archive.loading()) carryOnFrom(model);
}

}  // namespace lab
