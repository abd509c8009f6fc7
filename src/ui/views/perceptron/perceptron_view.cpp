#include <numeric>

#include "engine/numerics/random.hpp"
#include "ui/views/perceptron/perceptron_panels.hpp"

namespace lab {
namespace perceptron {

void Pass::editRows(std::function<void(PerceptronData&)> edit) const {
  ui.edit([&scene = scene, edit = std::move(edit)] { scene.editRows(edit); });
}

void Pass::setWeights(const Perceptron& inUserUnits) const {
  const Value weights = Value::Object{{"weights", inUserUnits.weights}, {"bias", inUserUnits.bias}};
  ui.change([weights](Lab& lab) { return lab.setWeights(weights); });
}

void Pass::addRow(std::vector<double> measured, bool fires) const {
  if (rows.rowCount() == PerceptronData::mostEditedRows) {
    return ui.refuse(
        concat("There is room for ", counted(rows.rowCount(), "point"), ". For more, load a table."));
  }
  ui.edit([&scene = scene, &state = state, measured = std::move(measured), fires] {
    scene.editRows([&](PerceptronData& data) { data.add(measured, fires); });
    state.selectedRow = scene.rows().rowCount() - 1;
  });
}

void Pass::moveRow(int row, std::vector<double> measured) const {
  editRows([row, measured = std::move(measured)](PerceptronData& data) { data.move(row, measured); });
}

void Pass::relabelRow(int row) const {
  editRows([row](PerceptronData& data) { data.relabel(row); });
}

void Pass::deleteRow(int row) const {
  editRows([row, &state = state](PerceptronData& data) {
    data.remove(row);
    state.selectedRow.reset();
  });
}

namespace {

constexpr int mostDrawnRows = 3000;
constexpr int mostDrawnCells = 200'000;
constexpr double smoothingSeconds = 0.2;
// Counting the wrong rows of a large table takes a pass over it.
constexpr double recountSeconds = 0.5;

void blend(Perceptron& perceptron, const Perceptron& towards, double share) {
  for (std::size_t i = 0; i < perceptron.weights.size(); ++i) {
    perceptron.weights[i] += share * (towards.weights[i] - perceptron.weights[i]);
  }
  perceptron.bias += share * (towards.bias - perceptron.bias);
}

void chooseAxis(const Pass& pass, const Integer& axis, const Integer& other) {
  Ui& ui = pass.ui;
  if (!axis.applies() || !ui.lab.figure().shows(axis.key())) return;
  ui.scoped(axis.key(), [&] {
    const auto chosen =
        choiceInput(ui, axis.spec().label, pass.scene.columnNames(), axis() - 1, {.help = axis.spec().help});
    if (!chosen) return;
    // Choosing the other axis's input swaps the two.
    ui.set({{axis.spec().key, concat(*chosen + 1)},
            {other.spec().key, concat(other() == *chosen + 1 ? axis() : other())}});
  });
}

void drawDataChoices(const Pass& pass) {
  Ui& ui = pass.ui;
  const PerceptronScene& scene = pass.scene;
  control(ui, scene.bits);
  chooseAxis(pass, scene.across, scene.up);
  chooseAxis(pass, scene.up, scene.across);
  control(ui, scene.species);
  if (scene.usesTable() && ui.lab.figure().shows("positive")) {
    ui.scoped("positive", [&] {
      const auto& names = scene.table()->classNames;
      const auto chosen =
          choiceInput(ui, scene.positive.spec().label, names, pass.rows.selection().positiveClass);
      if (chosen) ui.set(scene.positive, names[*chosen]);
    });
  }
  control(ui, scene.inputs);
  control(ui, scene.standardise);
}

void drawPicture(const Pass& pass) {
  if (pass.scene.data() == PerceptronScene::Data::Connected) {
    drawFigures(pass);
  } else if (pass.rows.inputCount() > 2) {
    drawProjection(pass);
  } else {
    drawPlane(pass);
  }
  drawDataChoices(pass);
}

class PerceptronView final : public View {
 public:
  explicit PerceptronView(PerceptronScene& scene) : scene_(scene) {}

  std::vector<Column> layout(Ui& ui) override {
    beginPass(ui);
    const auto panel = [this](const char* key, void (*draw)(const Pass&),
                              Table (*numbers)(const Pass&) = nullptr) {
      Panel made{key, [this, draw] { draw(*pass_); }};
      if (numbers != nullptr) made.numbers = [this, numbers] { return numbers(*pass_); };
      return made;
    };
    const Panel plane = panel("plane", drawPicture, rowTable);
    const Panel step = panel("step", drawStep, stepTable);
    const Panel mistakes = panel("mistakes", drawMistakes, epochTable);
    const Panel separable = panel("separable", drawEvidence, evidenceTable);
    const Panel weights = panel("weights", drawWeights);
    // The connectedness figures are fixed, and too many pixels to type.
    std::vector<Panel> typing;
    if (scene_.data() != PerceptronScene::Data::Connected) {
      if (scene_.rows().editable()) typing.push_back(panel("points", drawPointEditor));
      typing.push_back(panel("predict", drawPrediction, predictionTable));
    }

    if (ui.width() >= 1100) {
      typing.insert(typing.begin(), plane);
      return {{490, typing}, {280, {step, mistakes, weights}}, {270, {separable, settingsPanel(ui)}}};
    }
    typing.insert(typing.begin(), weights);
    if (ui.width() < 668)
      return {{360, {plane, step, mistakes, separable}}, {360, typing}, {360, {settingsPanel(ui)}}};
    typing.insert(typing.begin(), plane);
    return {{360, typing}, {280, {step, mistakes, separable, settingsPanel(ui)}}};
  }

 private:
  void beginPass(Ui& ui) {
    const PerceptronData& rows = scene_.rows();
    const PerceptronRun& run = scene_.run();
    const bool newRows = std::exchange(rowsVersion_, rows.version()) != rows.version();
    if (newRows) followRows();
    const auto step = ui.motion.fast ? std::nullopt : run.lastStep();
    if (ui.motion.fast && !newRows) {
      blend(shown_, run.perceptron(), 1 - std::exp(-ui.surroundings.seconds / smoothingSeconds));
    } else if (step && ui.motion.phase < 1) {
      shown_ = step->before;
      blend(shown_, run.perceptron(), stage(ui.motion.phase, 0.35F, 0.85F));
    } else {
      shown_ = run.perceptron();
    }

    sinceCount_ += ui.surroundings.seconds;
    if ((!ui.motion.fast || sinceCount_ > recountSeconds) && ui.stale(countedRevision_)) {
      wrongRows_ = wrongRows(run.perceptron(), rows.examples());
      sinceCount_ = 0;
    }
    const Separability* evidence = rows.evidenceSoFar();
    if (evidence == nullptr) ui.animate();
    pass_.emplace(ui, scene_, rows, run, state_, evidence, shown_, step, wrongRows_);
  }

  void followRows() {
    const PerceptronData& rows = scene_.rows();
    if (std::exchange(data_, scene_.data()) != scene_.data()) state_ = {};
    if (state_.selectedRow >= rows.rowCount()) state_.selectedRow.reset();

    std::vector<int>& drawn = state_.drawnRows;
    drawn.resize(rows.rowCount());
    std::iota(drawn.begin(), drawn.end(), 0);
    const int most = std::clamp(mostDrawnCells / rows.inputCount(), 500, mostDrawnRows);
    if (rows.rowCount() > most) {
      Random(0, Stream::Display).shuffle(std::span(drawn));
      drawn.resize(most);
    }
    if (rows.inputCount() > 2) return;

    std::array<std::vector<Point>, 2> points;
    for (int row = 0; row < rows.rowCount(); ++row) {
      points[rows.examples().target(row)].push_back(planePoint(rows.measured(row)));
    }
    for (const bool fires : {false, true}) state_.hulls[fires] = convexHull(std::move(points[fires]));
    for (int input = 0; input < rows.inputCount(); ++input) state_.extents[input] = rows.extent(input);
  }

  PerceptronScene& scene_;
  ViewState state_;
  std::optional<Pass> pass_;
  Perceptron shown_;
  PerceptronScene::Data data_{};
  std::uint64_t rowsVersion_ = 0;
  std::uint64_t countedRevision_ = 0;
  double sinceCount_ = 0;
  int wrongRows_ = 0;
};

}  // namespace
}  // namespace perceptron

std::unique_ptr<View> perceptronView(Scene& scene) {
  return std::make_unique<perceptron::PerceptronView>(static_cast<PerceptronScene&>(scene));
}

}  // namespace lab
