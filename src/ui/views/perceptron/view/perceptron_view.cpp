#include <numeric>

#include "engine/numerics/random.hpp"
#include "ui/views/perceptron/view/perceptron_panels.hpp"

namespace lab {
namespace perceptron {

void ViewContext::editRows(std::function<void(PerceptronData&)> edit) const {
  ui.editScene<PerceptronScene>([edit = std::move(edit)](PerceptronScene& edited) { edited.editRows(edit); });
}

void ViewContext::setWeights(const Perceptron& inUserUnits) const {
  const Value weights = Value::Object{{"weights", inUserUnits.weights}, {"bias", inUserUnits.bias}};
  ui.edit([weights](Workspace& workspace) { return workspace.setWeights(weights); });
}

void ViewContext::addRow(std::vector<double> measured, bool fires) const {
  if (rows.rowCount() == PerceptronData::mostEditedRows) {
    return ui.refuse(
        concat("There is room for ", counted(rows.rowCount(), "point"), ". For more, load a table."));
  }
  editRows([measured = std::move(measured), fires](PerceptronData& data) { data.add(measured, fires); });
  chooseRow(rows.rowCount());
}

void ViewContext::moveRow(int row, std::vector<double> measured) const {
  editRows([row, measured = std::move(measured)](PerceptronData& data) { data.move(row, measured); });
}

void ViewContext::relabelRow(int row) const {
  editRows([row](PerceptronData& data) { data.relabel(row); });
}

void ViewContext::deleteRow(int row) const {
  editRows([row](PerceptronData& data) { data.remove(row); });
  chooseRow({});
}

namespace {

constexpr float threeColumnsFrom = 1100;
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

void chooseAxis(const ViewContext& view, const Integer& axis, const Integer& other) {
  Ui& ui = view.ui;
  if (!axis.applies()) return;
  ui.ifShown(axis.key(), [&] {
    const auto chosen =
        choiceInput(ui, axis.spec().label, view.scene.columnNames(), axis() - 1, {.help = axis.spec().help});
    if (!chosen) return;
    // Choosing the other axis's input swaps the two.
    ui.set({{axis.spec().key, concat(*chosen + 1)},
            {other.spec().key, concat(other() == *chosen + 1 ? axis() : other())}});
  });
}

void drawDataChoices(const ViewContext& view) {
  Ui& ui = view.ui;
  const PerceptronScene& scene = view.scene;
  control(ui, scene.bits);
  chooseAxis(view, scene.across, scene.up);
  chooseAxis(view, scene.up, scene.across);
  control(ui, scene.species);
  if (scene.usesTable()) {
    ui.ifShown("positive", [&] {
      const auto& names = scene.table()->classNames;
      const auto chosen =
          choiceInput(ui, scene.positive.spec().label, names, view.rows.selection().positiveClass);
      if (chosen) ui.set(scene.positive, names[*chosen]);
    });
  }
  control(ui, scene.inputs);
  control(ui, scene.standardise);
}

void drawPicture(const ViewContext& view) {
  if (view.scene.data() == PerceptronScene::Data::Connected) {
    drawFigures(view);
  } else if (view.rows.inputCount() > 2) {
    drawProjection(view);
  } else {
    drawPlane(view);
  }
}

void drawPictureAndChoices(const ViewContext& view) {
  drawPicture(view);
  drawDataChoices(view);
}

// The layout and a panel both ask, so it is kept under an ID of its own.
Remembered listingIsBeside() { return Ui::remembered("listing is beside", 0, 1); }

void drawPictureAndOffer(const ViewContext& view) {
  drawPicture(view);
  const bool isBeside = listingIsBeside() > 0;
  if (button(view.ui, isBeside ? "Put Python below" : "Show Python",
             {.onlyLooks = true, .help = "The Python listing can stand beside this picture, or below it."})) {
    listingIsBeside().set(isBeside ? 0 : 1);
    view.ui.animate();
  }
  drawDataChoices(view);
}

void drawMistakesAndReplay(const ViewContext& view) {
  drawMistakes(view);
  drawReplayOutcome(view);
}

void drawEvidenceAndCaveat(const ViewContext& view) {
  drawEvidence(view);
  drawReplayCaveat(view);
}

class PerceptronView final : public View {
 public:
  explicit PerceptronView(const PerceptronScene& scene) : scene_(scene) {}

  std::vector<Column> layout(Ui& ui) override {
    beginPass(ui);
    const ViewContext& view = *context_;
    const bool isWhole = ui.workspace.figure().show().empty();
    const bool offersListing = isWhole && !scene_.lacksRows() && ui.width() >= threeColumnsFrom &&
                               ui.surroundings.fit == Fit::Flow && ui.workspace.figure().showsPanel("code") &&
                               ui.workspace.figure().showsPanel("plane");
    const Panel plane =
        panelOf(view, "plane", offersListing ? drawPictureAndOffer : drawPictureAndChoices, rowTable);
    const Panel step = panelOf(view, "step", drawStep, stepTable);
    const Panel mistakes = panelOf(view, "mistakes", drawMistakesAndReplay, epochTable);
    const Panel separable = panelOf(view, "separable", drawEvidenceAndCaveat, evidenceTable);
    const Panel weights = panelOf(view, "weights", drawWeights);
    const Panel code = panelOf(view, "code", drawListing);
    // The connectedness figures are fixed, and too many pixels to type.
    std::vector<Panel> typing;
    if (scene_.data() != PerceptronScene::Data::Connected) {
      if (scene_.rows().editable()) typing.push_back(panelOf(view, "points", drawPointEditor));
      typing.push_back(panelOf(view, "predict", drawPrediction, predictionTable));
    }

    // Typing a row is then all that can be done.
    if (scene_.lacksRows()) {
      typing.push_back(weights);
      return {{360, typing},
              {360, {plane}, false, 1},
              {360, {step, mistakes, separable}, true},
              {360, {code, settingsPanel(ui)}}};
    }
    if (offersListing && listingIsBeside() > 0) {
      typing.insert(typing.begin(), {plane, weights, separable});
      return {{400, {code}, false, 1},
              {360, typing, false, 1},
              {280, {step, mistakes, settingsPanel(ui)}, false, 2}};
    }
    std::vector<Column> columns;
    if (ui.width() >= threeColumnsFrom) {
      columns = {{490, {plane}, false, 1},
                 {280, {step, mistakes, weights}, false, 2},
                 {270, {separable, settingsPanel(ui)}}};
      columns[isWhole ? 1 : 0].panels.append_range(typing);
    } else if (ui.width() < 668) {
      typing.insert(typing.begin(), weights);
      return {{360, {plane, step, mistakes, separable}}, {360, typing}, {360, {code, settingsPanel(ui)}}};
    } else {
      typing.insert(typing.begin(), {plane, weights});
      columns = {{360, typing, false, 1}, {280, {step, mistakes, separable, settingsPanel(ui)}}};
    }
    // The listing is near the plane that replays it: beside it in a figure that asks for it, or else below.
    if (isWhole) {
      columns.front().panels.insert(columns.front().panels.begin() + 1, code);
    } else {
      columns.insert(columns.begin(), {columns.front().width, {code}, false, 1});
    }
    return columns;
  }

  std::span<const Need> needs() const override {
    static constexpr auto needs = std::to_array<Need>({{"plane", 250, 130, 170},
                                                       {"step", 226, 230},
                                                       {"mistakes", 240, 202, 104},
                                                       {"separable", 270, 300},
                                                       {"weights", 240, 110},
                                                       {"points", 280, 170},
                                                       {"predict", 260, 160},
                                                       {"code", 340, 150, 150},
                                                       settingsNeed});
    return needs;
  }

 private:
  void beginPass(Ui& ui) {
    const PerceptronData& rows = scene_.rows();
    const PerceptronRun& run = scene_.run();
    const bool newRows = std::exchange(rowsVersion_, rows.version()) != rows.version();
    if (newRows) fitToRows();
    const auto step = ui.motion.fast ? std::nullopt : run.lastStep();
    if (ui.motion.fast && !newRows) {
      blend(shown_, run.perceptron(), 1 - std::exp(-ui.surroundings.seconds / smoothingSeconds));
    } else if (step && ui.motion.phase < 1) {
      shown_ = step->before;
      blend(shown_, run.perceptron(), smoothStep(ui.motion.phase, 0.35F, 0.85F));
    } else {
      shown_ = run.perceptron();
    }

    if (recount_.due(ui, recountSeconds)) wrongRows_ = wrongRows(run.perceptron(), rows.examples());
    context_.emplace(ui, scene_, rows, run, state_, rows.separability().resultIfReady(), shown_, step,
                     wrongRows_);
  }

  void fitToRows() {
    const PerceptronData& rows = scene_.rows();
    if (std::exchange(data_, scene_.data()) != scene_.data()) state_ = {};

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
    if (scene_.lacksRows()) fitToLine();
  }

  // With no rows to go by, the plane is centred where the line is nearest to the origin.
  void fitToLine() {
    const Perceptron unit = scene_.rows().inUserUnits(scene_.run().perceptron());
    const double length = std::hypot(unit.weights[0], unit.weights.size() > 1 ? unit.weights[1] : 0);
    const double distance = -unit.bias / length;
    if (!std::isfinite(distance)) return;
    const double reach = std::max(std::abs(distance), 1.0);
    for (std::size_t input = 0; input < unit.weights.size(); ++input) {
      const double centre = distance * unit.weights[input] / length;
      state_.extents[input] = {centre - reach, centre + reach};
    }
  }

  const PerceptronScene& scene_;
  ViewState state_;
  std::optional<ViewContext> context_;
  Perceptron shown_;
  PerceptronScene::Data data_{};
  std::uint64_t rowsVersion_ = 0;
  ChangePacer recount_;
  int wrongRows_ = 0;
};

}  // namespace
}  // namespace perceptron

std::unique_ptr<View> perceptronView(const Scene& scene) {
  return std::make_unique<perceptron::PerceptronView>(static_cast<const PerceptronScene&>(scene));
}

}  // namespace lab
