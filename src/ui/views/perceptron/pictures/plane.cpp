#include "ui/views/perceptron/pictures/plane.hpp"

namespace lab::perceptron {
namespace {

void widen(Axis& axis, double span) {
  const double extra = std::max(0.0, span - (axis.high - axis.low)) / 2;
  axis.low -= extra;
  axis.high += extra;
}

Axis axisFor(const ViewContext& view, int input) {
  // A strip for one input, with no whole number in its range and so no ticks.
  if (input == view.rows.inputCount()) return {.low = 0.1, .high = 0.9, .whole = true};
  const auto [low, high] = view.state.extents[input];
  const bool isGate = view.scene.data() <= PerceptronScene::Data::Parity;
  Axis axis{.low = low, .high = high, .name = view.scene.inputLabel(input), .whole = isGate};
  widen(axis, high > low ? (high - low) * (isGate ? 2 : 1.16) : std::max(1.0, std::abs(low)));
  return axis;
}

// Built-in data has one unit on both axes, so that right angles and the margin are drawn true.
// The axes hold still under a drag, and grow only for a point that was typed outside them.
Axes axesFor(const ViewContext& view, const Rect& outer) {
  Axis x = axisFor(view, 0);
  Axis y = axisFor(view, 1);
  if (view.scene.usesTable()) return {view.ui, outer, x, y};
  const auto equalise = [&] {
    if (view.rows.inputCount() == 1) return;
    const Vec2 size = Axes(view.ui, outer, x, y).plot().size();
    widen(x, (y.high - y.low) * size.x / size.y);
    widen(y, (x.high - x.low) * size.y / size.x);
  };
  const auto include = [](Axis& axis, double value) {
    const double margin = 0.08 * std::max(std::abs(value - axis.low), std::abs(value - axis.high));
    if (value < axis.low) axis.low = value - margin;
    if (value > axis.high) axis.high = value + margin;
  };
  equalise();
  for (const auto& hull : view.state.hulls) {
    for (const Point corner : hull) {
      include(x, corner.x);
      include(y, corner.y);
    }
  }
  equalise();
  return {view.ui, outer, x, y};
}

void drawHull(const ViewContext& view, const PerceptronPlane& plane, bool fires) {
  std::vector<Vec2> corners;
  for (const Point corner : view.state.hulls[fires]) corners.push_back(plane.place(corner));
  if (corners.empty()) return;
  const Colour colour = view.ui.theme.classes[fires];
  if (corners.size() > 2) {
    view.ui.painter.convex(corners, colour.faded(0.1F));
    corners.push_back(corners.front());
  }
  view.ui.painter.polyline(corners, colour.faded(0.8F), 1.5F);
}

void drawLane(const ViewContext& view, const PerceptronPlane& plane, const Separator& separator) {
  for (const double side : {-1, 1}) {
    Perceptron edge = separator.perceptron;
    edge.bias += side * separator.margin;
    if (const auto line = plane.boundary(edge))
      view.ui.painter.dashed(line->from, line->to, view.ui.theme.edge, 1.2F);
  }
}

// Until it is moved, the handle slides along the line to where it covers no point.
Vec2 footOf(const ViewContext& view, const PerceptronPlane& plane, const Boundary& line) {
  constexpr float endRoom = 24;
  if (const auto pivot = view.state.pivot) return line.nearest(plane.plot().at(pivot->x, pivot->y), endRoom);
  const auto slid = [&](float by) {
    return line.nearest(plane.plot().centre() + line.normal.turned() * by, endRoom);
  };
  const auto isClear = [&](float by) {
    return std::ranges::none_of(view.state.drawnRows,
                                [&](int row) { return (plane.placeOf(row) - slid(by)).length() < 30; });
  };
  constexpr std::array<float, 5> slides{0, 44, -44, 88, -88};
  const auto clear = view.ui.motion.fast ? slides.end() : std::ranges::find_if(slides, isClear);
  return slid(view.ui.eased("slide", clear == slides.end() ? 0 : *clear));
}

// True to scale where that is long enough to grab and short enough to fit.
std::optional<WeightArrow> weightArrow(const ViewContext& view, const PerceptronPlane& plane,
                                       const std::optional<Boundary>& line) {
  if (!line) return {};
  const Point weights = planePoint(view.rows.inUserUnits(view.shown).weights);
  const double toScale = std::hypot(weights.x / plane.perUnit().x,
                                    view.rows.inputCount() > 1 ? weights.y / plane.perUnit().y : 0);
  const double length =
      view.scene.usesTable() ? 56 : std::fmax(44, std::fmin(toScale, 0.2 * plane.plot().width));
  const Vec2 foot = footOf(view, plane, *line);
  return WeightArrow{foot, foot + line->normal * static_cast<float>(length)};
}

void drawLines(const ViewContext& view, const PerceptronPlane& plane, const std::optional<Boundary>& line) {
  Painter& painter = view.ui.painter;
  const Theme& theme = view.ui.theme;
  if (const auto& best = view.run.pocket()) {
    if (const auto kept = plane.boundary(best->perceptron))
      painter.dashed(kept->from, kept->to, theme.classes[2], 2);
  }
  if (view.step && view.step->error != 0) {
    if (const auto old = plane.boundary(view.step->before))
      painter.line(old->from, old->to, theme.ink.faded(0.2F), 2);
  }
  if (line) painter.line(line->from, line->to, theme.ink, 2.5F);
}

void drawSharedPoint(const ViewContext& view, const PerceptronPlane& plane, const SharedPoint& shared) {
  const Theme& theme = view.ui.theme;
  const Vec2 at = plane.place(planePoint(view.rows.inUserUnits(shared.point)));
  if (!view.evidence->contradictions.empty()) {
    view.ui.painter.dot({at, 10, theme.negative, theme.paper, shapeOfClass(0)});
    view.ui.painter.dot({at, 6, theme.positive, theme.paper, shapeOfClass(1)});
    view.ui.painter.label(at + Vec2{0, 28}, "both targets", {.font = Font::Small, .align = Align::Centre});
    return;
  }
  view.ui.painter.dot(
      {.at = at, .radius = 7, .fill = theme.ink, .outline = theme.paper, .shape = Shape::Diamond});
}

std::string withoutLine(const ViewContext& view, const PerceptronPlane& plane) {
  const bool allZero = std::ranges::all_of(view.shown.weights, [](double weight) { return weight == 0; });
  const char* outcome = plane.cornerScores(view.shown)[0] > 0 ? "everything fires" : "nothing fires";
  return concat(allZero ? "No line yet: " : "The line is out of view: ", outcome);
}

// At the top of the plot, unless a row lies there and another height is free.
Vec2 placeForNote(const ViewContext& view, const PerceptronPlane& plane, float width) {
  const Rect room = plane.plot().inset(18);
  const auto coversRow = [&](float down) {
    // A row may have a label of its own below it.
    const Rect covered = Rect::around(room.at(0.5F, down), {width + 28, 36}).inset(0, -28, 0, 0);
    return std::ranges::any_of(view.state.drawnRows,
                               [&](int row) { return covered.contains(plane.placeOf(row)); });
  };
  for (const float down : {0.0F, 1.0F, 0.5F, 0.25F, 0.75F})
    if (!coversRow(down)) return room.at(0.5F, down);
  return room.at(0.5F, 0);
}

}  // namespace

Vec2 Boundary::nearest(Vec2 point, float keepFromEnds) const {
  const float length = (to - from).length();
  const float margin = std::min(keepFromEnds, length / 2);
  return from +
         (to - from).unit() * std::clamp((point - from).dot((to - from).unit()), margin, length - margin);
}

PerceptronPlane::PerceptronPlane(const ViewContext& view, const Rect& outer)
    : context_(view), axes_(axesFor(view, outer)) {}

std::vector<double> PerceptronPlane::inputsAt(Vec2 at) const {
  const Point point = axes_.toData(at);
  std::vector<double> inputs{point.x, point.y};
  inputs.resize(context_.rows.inputCount());
  return inputs;
}

Point PerceptronPlane::perUnit() const {
  return {(axes_.x().high - axes_.x().low) / plot().width, (axes_.y().high - axes_.y().low) / plot().height};
}

std::array<float, 4> PerceptronPlane::cornerScores(const Perceptron& seen) const {
  std::array<double, 4> scores{};
  double largest = 0;
  for (int corner = 0; corner < 4; ++corner) {
    scores[corner] = seen.score(context_.rows.asSeen(inputsAt(plot().at(corner % 2, corner >= 2))));
    largest = std::max(largest, std::abs(scores[corner]));
  }
  // A field that is the same everywhere gets only the faintest tint.
  std::array<float, 4> corners{};
  corners.fill(fires(scores[0], seen.tie) ? 1e-3F : -1e-3F);
  if (!std::isfinite(largest) || (scores[0] == scores[3] && scores[1] == scores[2])) return corners;
  for (int corner = 0; corner < 4; ++corner) corners[corner] = static_cast<float>(scores[corner] / largest);
  return corners;
}

std::optional<Boundary> PerceptronPlane::boundary(const Perceptron& seen) const {
  const auto scores = cornerScores(seen);
  constexpr std::array round{0, 1, 3, 2, 0};
  const auto cornerAt = [&](int corner) { return plot().at(corner % 2, corner >= 2); };
  std::vector<Vec2> crossings;
  for (int side = 0; side < 4; ++side) {
    const float from = scores[round[side]];
    const float to = scores[round[side + 1]];
    if ((from >= 0) == (to >= 0)) continue;
    crossings.push_back(mix(cornerAt(round[side]), cornerAt(round[side + 1]), from / (from - to)));
  }
  if (crossings.size() != 2) return {};
  const Vec2 slope{(scores[1] - scores[0]) / plot().width, (scores[2] - scores[0]) / plot().height};
  return Boundary{crossings[0], crossings[1], slope.unit()};
}

void drawPlane(const ViewContext& view) {
  Ui& ui = view.ui;
  const Theme& theme = ui.theme;
  const Rect outer = ui.takePicture(view.rows.inputCount() == 1 ? PictureSize{180, 130, 260} : plotSize(ui));
  const PerceptronPlane plane(view, outer);
  const auto line = plane.boundary(view.shown);
  const auto arrow = weightArrow(view, plane, line);
  const Separability* evidence = view.scene.evidence() ? view.evidence : nullptr;
  const bool hasLane = evidence != nullptr && evidence->separator && evidence->separator->margin > 0;
  const bool hullsMeet = evidence != nullptr && evidence->sharedPoint;
  const bool hasProbe = std::ssize(view.scene.probe()) == view.rows.inputCount();

  if (ui.painter.shows(outer)) {
    plane.axes().drawGrid();
    drawSides(ui, plane.plot(), plane.cornerScores(view.shown));
    plane.axes().drawLabels();
    if (!line && !ui.motion.fast) {
      const std::string text = withoutLine(view, plane);
      ui.painter.label(placeForNote(view, plane, ui.painter.textWidth(text, Font::Small)), text,
                       noteStyle(ui, Align::Centre, plane.plot().width - 12));
    }
    ui.painter.clipped(plane.plot(), [&] {
      if (hasLane) drawLane(view, plane, *evidence->separator);
      for (const bool fires : {false, true}) {
        if (hullsMeet && evidence->contradictions.empty()) drawHull(view, plane, fires);
      }
      drawLines(view, plane, line);
      drawRows(view, [&](int row) { return plane.placeOf(row); });
      if (hullsMeet) drawSharedPoint(view, plane, *evidence->sharedPoint);
      if (hasProbe) {
        ui.painter.dot(
            {plane.place(planePoint(view.scene.probeRow())), 7, theme.ink, theme.paper, Shape::Triangle});
      }
      if (!arrow) return;
      ui.painter.arrow(arrow->foot, arrow->tip, theme.ink);
      if (const Vec2 at = arrow->tip + line->normal * 12; plane.plot().inset(9).contains(at))
        ui.painter.text(at, "w", {.font = Font::Strong, .align = Align::Centre});
    });
  }
  picture(ui, outer, "Points and boundary",
          concat("Rows plotted by ", joined(view.scene.inputLabels(), " and "), ". ", describeFit(view),
                 line ? "" : concat(" ", withoutLine(view, plane), ".")));
  interact(view, plane, arrow);

  std::vector<LegendEntry> key;
  if (hasLane)
    key.push_back(
        {.label = evidence->widest ? "widest margin" : "margin found", .colour = theme.edge, .dashed = true});
  if (hullsMeet && evidence->contradictions.empty())
    key.push_back({"in both hulls", theme.ink, Shape::Diamond});
  if (hasProbe) key.push_back({"new row", theme.ink, Shape::Triangle});
  if (view.run.pocket()) key.push_back({.label = "best so far", .colour = theme.classes[2], .dashed = true});
  drawKey(view, key);
  drawTools(view);
}

}  // namespace lab::perceptron
