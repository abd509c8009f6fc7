// Every segment's weights as a small picture, and one segment in full.
#include "scenes/dendrite/explanation/dendrite_arithmetic.hpp"
#include "scenes/dendrite/explanation/formula_arithmetic.hpp"
#include "ui/views/dendrite/view/dendrite_display.hpp"
#include "ui/widgets/pictures/tiles.hpp"

namespace lab {
namespace {

constexpr float widestGallery = 420;
// A picture is scaled to its own largest weight, unless that is next to nothing.
constexpr float faintestWeight = 0.01F;

// A segment's weight on each input; or, among thousands of inputs, on each hidden feature.
void drawTile(Ui& ui, const DendriteDisplay& display, int segment, const Rect& rect,
              std::vector<float>& values) {
  const InputGrid& grid = display.grid;
  const Synapses& synapses = display.scene.neuron().synapses();
  const int columns = grid.blocks > 0 ? static_cast<int>(std::ceil(std::sqrt(grid.blocks))) : grid.columns;
  const int rows = grid.blocks > 0 ? dividedUp(grid.blocks, columns) : grid.rows;
  values.assign(columns * rows, 0);
  for (int f = 0; f < grid.blocks; ++f) values[f] = display.shares[f * display.segmentCount() + segment];
  for (int k = 0; grid.blocks == 0 && k < synapses.synapsesEach(); ++k)
    values[synapses.source(segment, k)] = synapses.weight(segment, k);
  ui.painter.field(rect, {.values = values,
                          .columns = columns,
                          .rows = rows,
                          .kind = Field::Kind::Amount,
                          .limit = std::max(std::ranges::max(values), faintestWeight),
                          .strength = 0.7F + 0.3F * display.tuning[segment],
                          .smooth = false,
                          .high = mix(ui.theme.muted, display.hues[segment], display.tuning[segment])});
}

void drawTransferCurve(Ui& ui, const DendriteDisplay& display, float height) {
  const bool jump = display.scene.neuron().config().jump;
  const float sum = display.response.sums[display.selected];
  const float output = display.response.outputs[display.selected];
  const double knee = jump ? segmentThreshold : 1;
  const double right = std::max(1.0, std::ceil(static_cast<double>(sum)));
  const Axes axes = chart(
      ui, {.label = "Activation function",
           .description = concat("The sum is ", fixed(sum, 3), ", so the output is ", fixed(output, 3), "."),
           .height = height,
           .x = {0, right, "weighted sum"},
           .y = {0, 1.05, "output"},
           .series = {{"output", {{0, 0}, {knee, knee}, {knee, 1}, {right, 1}}, ui.theme.ink}},
           .isInset = true});
  if (display.smoothed) return;
  const float shown = sum * smoothStep(display.phase, Stages::summing, Stages::jumping);
  const Vec2 at = axes.toScreen(shown, segmentOutput(shown, jump));
  ui.painter.dashed(axes.toScreen(shown, 0), at, ui.theme.edge);
  ui.painter.dot({at, 6, ui.theme.spike, ui.theme.ink});
}

Table updateTable(const DendriteDisplay& display, const SegmentUpdate& update, const char* inputHeading) {
  // Those that were on come first.
  std::vector<SynapseUpdate> rows;
  for (const bool on : {true, false}) {
    for (const SynapseUpdate& synapse : update.synapses)
      if ((synapse.input > 0) == on) rows.push_back(synapse);
  }
  return {.headings = {"Synapse from", inputHeading, "Weight", "Δw by rule", "By limits", "New weight"},
          .rowCount = static_cast<int>(rows.size()),
          .row =
              [&display, rows](int row) {
                const SynapseUpdate& synapse = rows[row];
                std::vector<std::string> cells{display.scene.currentTask().inputName(synapse.source),
                                               rounded(synapse.input, 3)};
                for (const float number : {synapse.before, synapse.rule, synapse.budget, synapse.after})
                  cells.push_back(fixed(number, 6));
                return cells;
              },
          .rowsPerPage = 5};
}

void drawUpdate(Ui& ui, const DendriteDisplay& display, const StepRecord& step) {
  const SegmentUpdate update = step.segment(display.selected);
  paragraph(ui, workedUpdate(step, display.selected));
  for (const std::string& line : workedSynapses(step, display.selected, display.scene.currentTask()))
    paragraph(ui, line);
  if (step.reward) {
    paragraph(ui, concat("A reward of ", withSign(*step.reward, 3), " moved its weight at the soma from ",
                         fixed(update.somaWeightBefore, 6), " to ", fixed(update.somaWeightAfter, 6), "."));
  }
  table(ui, "The last update", updateTable(display, update, inputSymbol(step.config)));
}

}  // namespace

void drawGallery(Ui& ui, const DendriteDisplay& display) {
  const int count = display.segmentCount();
  const int across = std::max(5, static_cast<int>(std::ceil(std::sqrt(count))));
  const auto [rect, columns, rows, pitch] = takeGrid(ui, {.count = count,
                                                          .columns = across,
                                                          .leastPitch = 130.0F / across,
                                                          .usualPitch = widestGallery / across,
                                                          .step = across});
  const float gap = pitch.x > 20 ? 2 : 0.5F;
  const auto tileOf = [&](int segment) { return cellOf(rect, columns, rows, segment).inset(gap); };
  const auto segmentAt = [&](Vec2 at) { return std::min(cellAt(rect, columns, rows, at), count - 1); };

  const FeatureScore& score = display.scores.features;
  const std::string findings = concat(
      display.scene.seeksFeatures() ? concat(" Segments that have found a feature: ", score.tuned, ".") : "",
      " Segments that almost never fire: ", score.silent, ".");
  picture(ui, rect, "Weights of every segment",
          concat(counted(count, "picture"), " of weights.", display.knowsFiringRates() ? findings : ""));
  const auto describe = [&](Vec2 at) { return display.describe(segmentAt(at)); };
  const Gesture gesture =
      pad(ui, rect, "Segments",
          {.help = "Press a picture to select its segment, or use the arrow keys and Enter.",
           .describe = describe,
           .keyStep = pitch,
           .onlyLooks = true});
  if (gesture.pressed) ui.select(display.scene.segment, segmentAt(gesture.at));
  if (display.grid.blocks > 0)
    note(ui,
         "Each cell is one hidden feature. It shows how much of the segment's weight is on that feature.");
  if (!display.scene.seeksFeatures() && display.scene.neuron().config().inhibition)
    legend(ui, {{"counts for a yes", ui.theme.positive, Shape::Square},
                {"counts against", ui.theme.negative, Shape::Square}});
  if (!ui.painter.shows(rect)) return;

  const float fired =
      display.smoothed ? 0 : smoothStep(display.phase, Stages::jumping, Stages::jumping + 0.05F);
  for (int j = 0; j < count; ++j) {
    const float light = fired * display.firing[j];
    if (light > 0.01F) ui.painter.fill(tileOf(j).inset(-gap), ui.theme.spike.faded(light), 2 * gap);
    ui.painter.fill(tileOf(j), mix(ui.theme.surface, display.hues[j],
                                   (display.grid.blocks > 0 ? 0.2F : 0.05F) * display.tuning[j]));
  }
  std::vector<float> values;
  for (int j = 0; j < count; ++j) drawTile(ui, display, j, tileOf(j), values);
  if (display.picked) ui.painter.outline(tileOf(display.selected).inset(-2), ui.theme.ink, 3, 2);
  if (!gesture.cursor) return;
  ui.painter.outline(tileOf(segmentAt(*gesture.cursor)).inset(-2), ui.theme.edge, 3, 2);
  tooltip(ui, *gesture.cursor, describe(*gesture.cursor));
}

void drawSegment(Ui& ui, const DendriteDisplay& display) {
  const Range numbers{1, static_cast<double>(display.segmentCount())};
  if (const auto number = numberField(ui, ui.takeInline({64, controlHeight + 6}).inset(0, 4, 6, 2),
                                      "Segment number", display.selected + 1, numbers,
                                      {.help = "The segment to show.", .whole = true, .onlyLooks = true})) {
    ui.select(display.scene.segment, static_cast<int>(*number) - 1);
  }
  const int j = display.selected;
  const auto steady = [&](float number) { return display.smoothed ? "…" : fixed(number, 3); };
  bigNumber(ui, display.scene.formula.applies() ? "sum, a" : "sum", steady(display.response.sums[j]));
  bigNumber(ui, "output, d", steady(display.response.outputs[j]));
  bigNumber(ui, "soma weight", fixed(display.scene.neuron().somaWeights()[j], 4));
  note(ui, concat(display.describe(j), ". Each synapse is drawn on the input that it reads."));

  const Rect room = ui.takePicture({170, 104, 260});
  const float side = std::min(room.height, std::floor(0.42F * room.width));
  const Rect rect = display.grid.within({room.x, room.y, side, room.height});
  display.grid.draw(ui, rect, display.inputLight);
  drawSynapsesOn(ui, display, rect);
  picture(ui, rect, "Synapses of one segment", concat(display.describe(j), "."));
  ui.within({room.x + side + 16, room.y}, room.width - side - 16,
            [&] { drawTransferCurve(ui, display, room.height); });

  // The numbers above are then the drawing's, and an update would be another pattern's.
  if (display.scene.probing() && display.animated == nullptr) {
    note(ui, "These numbers are for your drawing, which the neuron does not learn from.");
    ui.scoped(display.scene.probe.key(), [&] {
      if (button(ui, "Show the training pattern")) ui.set(display.scene.probe, "");
    });
    return;
  }
  if (display.scene.learners().blewUp())
    return note(ui, "There is no update to show, because the rule failed.");
  if (display.scene.lacksRows()) return note(ui, "There is no update to show without the table's rows.");
  const StepRecord* step = display.scene.lastStep();
  if (step == nullptr || ui.motion.fast) return note(ui, "Press Step to see an update in numbers.");
  drawUpdate(ui, display, *step);
}

}  // namespace lab
