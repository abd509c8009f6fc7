// What the network view's panels draw from in one frame, and the panels themselves.
#pragma once

#include "scenes/network/verdict/outcome.hpp"
#include "ui/views/network/backprop/shown_pass.hpp"
#include "ui/views/network/pictures/pictures.hpp"
#include "ui/widgets/all.hpp"
#include "ui/widgets/pictures/tiles.hpp"

namespace lab::network_view {

// The figures that are written out. They follow fast play a few times a second, so that they can be read.
struct Readout {
  Network network;
  // Absent in fast play. It is the probe, unless the learner has picked another.
  std::optional<NextExample> next;
  Probe probe;
  ProbeTrace followed;
  ShownPass pass;
  Scores scores;
  // The examples that had been seen when those were measured.
  std::int64_t scoredAt = 0;
  Outcome outcome{};
};

// What the pointer is doing.
struct PointerState {
  static constexpr int pick = -1;
  static constexpr int erase = -2;

  // The hidden unit under it, which the input space then shows.
  std::optional<UnitPlace> pointedAt;
  // A class to paint, or one of the two above.
  int tool = pick;
};

struct ViewContext {
  Ui& ui;
  const NetworkScene& scene;
  const NetworkPlane& plane;
  const Pictures& pictures;
  const Readout& readout;
  // Within the network's present shape.
  WeightPlace selection;
  PointerState& pointer;

  const Problem& problem() const { return scene.problem(); }
  const Dataset& data() const { return problem().data(); }
  const NetworkShape& shape() const { return readout.network.shape(); }
  // The first, while the bias is selected.
  int selectedInput() const { return selection.isBias(shape()) ? 0 : selection.input; }
  int outputLayer() const { return shape().layerCount() - 1; }
  bool showsImages() const { return scene.data() == NetworkData::Digits; }
  // Starting weights get nearly every row wrong, which would hide the rows.
  bool ringsMistakes() const {
    return shape().classes > 0 && !scene.lacksRows() &&
           (pictures.examplesSeen > 0 || scene.hasUntrainedEdit());
  }
  bool showsMark(const NetworkPlane::Mark& mark) const { return !mark.test || scene.showTest(); }

  // Layer -1 is the inputs.
  std::string nameOf(int layer, int unit) const;
  // A column of the data, under the name that the screen gives it.
  InputColumn columnOf(int index) const;
  std::string layerName(int layer) const;
  // "Weight from x₁ to h₁", or past the last input "Bias of h₁".
  std::string weightName(int layer, int unit, int input) const;
  // A class's name, or a quantity.
  std::string answerText(double answer) const;
  std::string rowText(int mark) const;
  // The activation of a layer, as it is written in a formula.
  std::string functionOf(int layer) const;
  // What a unit, or an input, gives for the row that is followed.
  float signal(int layer, int unit) const;

  // A row as a mark of its class or quantity: solid for training, and hollow for testing.
  Dot dotOf(int mark, Vec2 at) const;
  // Draws the marks at these places, leaving out those with none. Returns the one nearest the cursor.
  std::optional<int> drawMarks(std::span<const std::optional<Vec2>> places, bool ringMistakes,
                               std::optional<Vec2> cursor) const;
  void drawProbe(Vec2 at) const;
  // Colours values from NetworkPlane::appendShades.
  Field shading(std::span<const float> shades, int side) const;
  // Colours one hidden unit's outputs.
  Field unitShading(std::span<const float> outputs, int side) const;

  // A field that edits one weight or bias. It shows `moving` while the weight is on its way to a new value.
  void weightField(const Rect& rect, int layer, int unit, int input, std::optional<float> moving = {}) const;
  void weightInput(int layer, int unit, int input) const;
  void select(WeightPlace weight) const;
  // These choose the row that is followed through the network.
  void pickRow(int row) const;
  void pickValues(const std::vector<double>& values, double target) const;
  void paint(Point place, double target) const;
};

// Ties a term of the arithmetic to its wire: see Ui::pointAt.
constexpr int tagOf(int layer, int unit, int input) {
  return (layer * NetworkShape::maxUnits + unit) * (NetworkShape::maxInputs + 1) + input;
}

// Of the input space and the hidden space, which are square.
inline PictureSize spaceSize(const Ui& ui) { return {ui.pictureHeight(0.98F), 150, 0.98F * ui.width()}; }

inline Colour validationColour(const Theme& theme) { return theme.classes[2]; }
inline Colour testColour(const Theme& theme) { return theme.classes[3]; }

void drawDiagram(const ViewContext& view);
void drawInputSpace(const ViewContext& view);
void drawGallery(const ViewContext& view);
void drawHiddenSpace(const ViewContext& view);
void drawResult(const ViewContext& view);
void drawConfusion(const ViewContext& view);
void drawFollowedRow(const ViewContext& view);
void drawForward(const ViewContext& view);
void drawBackward(const ViewContext& view);
void drawLayer(const ViewContext& view);
void drawSeedTrials(const ViewContext& view);
void drawRemedies(const ViewContext& view);
void drawLearningCurves(const ViewContext& view);

Table learningCurveTable(const ViewContext& view);
Table weightTable(const ViewContext& view);
Table markTable(const ViewContext& view, bool hiddenPlaces);
Table unitTable(const ViewContext& view);
Table seedTable(const ViewContext& view);
Table confusionTable(const ViewContext& view);

}  // namespace lab::network_view
