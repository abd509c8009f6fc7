// Pictures for more than two inputs. A slice through them would put rows on the wrong side of the
// boundary, so these show each row's own score.
#include <numeric>

#include "data/built_in/two_class_data.hpp"
#include "ui/views/perceptron/perceptron_panels.hpp"

namespace lab::perceptron {
namespace {

constexpr float figureGap = 14;
constexpr float captionLine = 17;

bool countsBits(const Pass& pass) { return pass.scene.data() == PerceptronScene::Data::Parity; }

double acrossOf(const Pass& pass, int row) {
  if (!countsBits(pass)) return pass.rows.measured(row, pass.scene.across() - 1);
  const auto inputs = pass.rows.examples().row(row);
  return std::accumulate(inputs.begin(), inputs.end(), 0.0);
}

Axis acrossAxis(const Pass& pass) {
  Axis axis{.low = INFINITY, .high = -INFINITY, .whole = countsBits(pass)};
  axis.name = countsBits(pass) ? "inputs that are on" : pass.rows.inputName(pass.scene.across() - 1);
  for (const int row : pass.state.drawnRows) {
    axis.low = std::min(axis.low, acrossOf(pass, row));
    axis.high = std::max(axis.high, acrossOf(pass, row));
  }
  if (pass.state.drawnRows.empty()) return {.name = axis.name};
  const double margin = axis.high > axis.low ? 0.08 * (axis.high - axis.low) : 0.5;
  axis.low -= margin;
  axis.high += margin;
  return axis;
}

// A small picture of one number for each pixel, over its caption.
void drawPixels(Ui& ui, const Rect& rect, std::span<const double> pixels, Field field,
                std::string_view caption) {
  const std::vector<float> values(pixels.begin(), pixels.end());
  field.values = values;
  field.columns = figureWidth;
  field.rows = figureHeight;
  field.smooth = false;
  ui.painter.fill(rect.inset(-3), ui.theme.surface, 4);
  ui.painter.field(rect, field);
  int line = 0;
  for (const auto text : ui.painter.wrap(caption, rect.width + figureGap - 2, Font::Small)) {
    ui.painter.text(rect.at(0.5F, 1) + Vec2{0, 16 + captionLine * line}, text,
                    {.font = Font::Small,
                     .colour = line == 0 ? ui.theme.ink : ui.theme.muted,
                     .align = Align::Centre,
                     .mostWidth = rect.width + figureGap});
    ++line;
  }
}

void drawFigure(const Pass& pass, const Rect& rect, int row) {
  const auto pixels = pass.rows.examples().row(row);
  const bool target = pass.rows.examples().target(row);
  const char* mark = pass.run.perceptron().output(pixels) == target ? "✓ right" : "✗ wrong";
  const std::string outcome =
      pass.ui.motion.fast ? ""
                          : concat("\nscore ", rounded(pass.run.perceptron().score(pixels), 3), "\n", mark);
  if (pass.step && pass.step->row == row) pass.ui.painter.fill(rect.inset(-6), pass.ui.theme.spike, 7);
  drawPixels(pass.ui, rect, pixels, {.kind = Field::Kind::Amount, .high = pass.ui.theme.classes[target]},
             concat(pass.rows.className(target), outcome));
}

std::vector<double> meanFigure(const TwoClassExamples& examples, bool target) {
  std::vector<double> mean(examples.inputCount);
  const auto count = static_cast<double>(std::ranges::count(examples.targets, target));
  for (int row = 0; row < examples.rowCount(); ++row) {
    for (int pixel = 0; examples.target(row) == target && pixel < examples.inputCount; ++pixel) {
      mean[pixel] += examples.row(row)[pixel] / count;
    }
  }
  return mean;
}

}  // namespace

void drawProjection(const Pass& pass) {
  Ui& ui = pass.ui;
  const Rect outer = ui.take(plotHeight(ui));
  const auto scoreOf = [&](int row) { return pass.shown.score(pass.rows.examples().row(row)); };
  double reach = 0;
  for (const int row : pass.state.drawnRows) reach = std::max(reach, 1.15 * std::abs(scoreOf(row)));
  if (reach == 0 || !std::isfinite(reach)) reach = 1;
  const Axes axes(ui, outer, acrossAxis(pass),
                  {.low = -reach, .high = reach, .name = "score, from all inputs"});
  const Rect& plot = axes.plot();
  const auto placeOf = [&](int row) { return axes.toScreen(acrossOf(pass, row), scoreOf(row)); };
  if (ui.painter.shows(outer)) {
    axes.drawGrid();
    drawSides(ui, plot, {1, 1, -1, -1});
    axes.drawLabels();
    ui.painter.line(plot.at(0, 0.5F), plot.at(1, 0.5F), ui.theme.ink, 2);
    ui.painter.text(plot.at(0, 0) + Vec2{8, 13}, "fires", {.font = Font::SmallStrong});
    ui.painter.text(plot.at(0, 1) + Vec2{8, -13}, "stays silent", {.font = Font::SmallStrong});
    ui.painter.clipped(plot, [&] { drawRows(pass, placeOf); });
  }
  picture(ui, outer, "Points and boundary",
          concat("Each row's score against ", axes.x().name, ". ", describeFit(pass)));

  const auto describe = [&](Vec2 at) {
    const auto row = rowNear(pass, at, placeOf);
    return row ? describeRow(pass, *row) : "";
  };
  const Gesture gesture = pad(ui, plot, "Projection",
                              {.help = "Arrow keys move the cursor over the rows, and Enter chooses one.",
                               .describe = describe,
                               .onlyLooks = true});
  if (gesture.pressed) pass.state.selectedRow = rowNear(pass, gesture.at, placeOf);
  if (gesture.cursor && !ui.motion.fast) tooltip(ui, *gesture.cursor, describe(*gesture.cursor));
  drawKey(pass, {});
  note(ui, concat("A projection of ", counted(pass.rows.inputCount(), "input"),
                  ", looking along the boundary. Height is a row's score, so the rows above the line are "
                  "those that fire."));
}

void drawFigures(const Pass& pass) {
  Ui& ui = pass.ui;
  const int perLine = ui.width() >= 400 ? 4 : 2;
  const float pixel = std::floor(std::min((ui.width() / perLine - figureGap) / figureWidth, 18.0F));
  const Vec2 size{pixel * figureWidth, pixel * figureHeight};
  const Vec2 pitch{ui.width() / perLine, size.y + 3 * captionLine + 30};
  const int figures = pass.rows.rowCount();
  const int lines = (figures + 3 + perLine - 1) / perLine;
  const Rect outer = ui.take(pitch.y * lines - 20);
  const auto cell = [&](int index) {
    const int line = index / perLine;
    return Rect::around(
        {outer.x + pitch.x * (index % perLine + 0.5F), outer.y + 8 + pitch.y * line + size.y / 2}, size);
  };
  for (int row = 0; row < figures; ++row) drawFigure(pass, cell(row), row);
  for (const bool target : {false, true}) {
    drawPixels(ui, cell(figures + target), meanFigure(pass.rows.examples(), target),
               {.kind = Field::Kind::Amount, .high = ui.theme.classes[target]},
               concat("mean figure\n", pass.rows.className(target)));
  }
  // Faint and on a steady scale, so that weights which come and go do not flash.
  const auto limit = static_cast<float>(std::max(std::abs(pass.run.settings().rate) * 3, 1e-6));
  drawPixels(ui, cell(figures + 2), pass.shown.weights,
             {.limit = limit, .strength = ui.motion.fast ? 0.3F : 1}, "weights");
  picture(
      ui, outer, "Points and boundary",
      concat("Four figures, each of three bars joined by a link at either end. They are connected when the "
             "links are at different heights. Both classes have the same mean figure. ",
             describeFit(pass)));
  note(ui,
       "Each pixel is an input. The two classes have the same mean figure, and so the same mean score "
       "under any weights. One class cannot then lie wholly above the other.");
}

Table rowTable(const Pass& pass) {
  Table table{.headings = {"Row", "Target", "Output", "Score"}, .rowCount = pass.rows.rowCount()};
  table.headings.append_range(pass.rows.inputNames());
  if (pass.step) table.litRow = pass.step->row;
  table.row = [&pass](int row) {
    const double score = pass.run.perceptron().score(pass.rows.examples().row(row));
    std::vector<std::string> cells{grouped(pass.rows.rowNumber(row)),
                                   pass.rows.examples().target(row) ? "1" : "0",
                                   fires(score, pass.scene.tie()) ? "1" : "0", rounded(score, digits)};
    for (const double value : pass.rows.measured(row)) cells.push_back(rounded(value, digits));
    return cells;
  };
  return table;
}

}  // namespace lab::perceptron
