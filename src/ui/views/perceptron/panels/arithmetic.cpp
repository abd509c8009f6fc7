// The panels that show a score being worked out: for the last step, and for a new row.
#include "ui/views/perceptron/view/perceptron_panels.hpp"
#include "ui/widgets/fields/row_fields.hpp"

namespace lab::perceptron {
namespace {

// A longer sum is cut short on screen. Its table has every term.
constexpr int mostTerms = 4;

void drawScore(Ui& ui, const Perceptron& perceptron, std::span<const double> inputs) {
  const int count = static_cast<int>(inputs.size());
  std::vector<Term> terms{strongTerm("score z ="),
                          {rounded(perceptron.bias, digits), ui.theme.ofSign(perceptron.bias), count}};
  for (int i = 0; i < std::min(count, mostTerms); ++i) {
    terms.push_back({concat("+ ", operand(perceptron.weights[i], digits), " × ", operand(inputs[i], digits)),
                     ui.theme.ofSign(perceptron.weights[i] * inputs[i]), i});
  }
  if (count > mostTerms) {
    const double rest = score(std::span(perceptron.weights).subspan(mostTerms), inputs.subspan(mostTerms), 0);
    terms.push_back(
        {concat("+ ", operand(rest, digits), " from ", count - mostTerms, " more"), ui.theme.ofSign(rest)});
  }
  terms.push_back(resultTerm(rounded(perceptron.score(inputs), digits)));
  formula(ui, terms);
}

std::string reasonFor(bool output, Tie tie) {
  return concat(output ? 1 : 0, ", because z ", comparisonFor(output, tie), " 0");
}

void drawLine(Ui& ui, std::string name, std::string working, std::optional<int> tag = {}) {
  formula(ui, {strongTerm(std::move(name)), {.text = std::move(working), .tag = tag}});
}

void drawRule(const ViewContext& view) {
  Ui& ui = view.ui;
  note(ui, view.scene.lacksRows() ? "η is the learning rate."
           : ui.motion.fast       ? "η is the learning rate. Pause or slow down to see each step in numbers."
                                  : "η is the learning rate. Press Step to see the numbers for one example.");
  drawLine(ui, "score z =", "b + w · x");
  drawLine(ui, "output ŷ =", concat("1 if z ", comparisonFor(true, view.scene.tie()), " 0, otherwise 0"));
  drawLine(ui, "error =", "target y − output ŷ");
  drawLine(ui, "w ←", "w + η · error · x");
  drawLine(ui, "b ←", "b + η · error");
}

void drawUpdate(const ViewContext& view, const PerceptronStep& step, std::span<const double> inputs) {
  const Perceptron& after = view.run.perceptron();
  const std::string push = concat(operand(view.run.settings().rate, digits), " × ", operand(step.error));
  const auto line = [&](const std::string& name, double was, const std::string& change, double now, int tag) {
    formula(view.ui, {strongTerm(concat(name, " ←")),
                      {.text = rounded(was, digits), .tag = tag},
                      {concat("+ ", change), view.ui.theme.ofSign(now - was)},
                      resultTerm(rounded(now, digits))});
  };
  const int count = static_cast<int>(inputs.size());
  for (int i = 0; i < std::min(count, mostTerms); ++i) {
    line(subscripted("w", i + 1), step.before.weights[i], concat(push, " × ", operand(inputs[i], digits)),
         after.weights[i], i);
  }
  line("b", step.before.bias, push, after.bias, count);
}

void drawWorking(const ViewContext& view, const PerceptronStep& step) {
  Ui& ui = view.ui;
  const auto inputs = view.rows.examples().row(step.row);
  const int target = view.rows.examples().target(step.row) ? 1 : 0;
  const std::string heading = concat("Epoch ", grouped(view.scene.earlierEpochs() + step.epoch), ", row ",
                                     grouped(view.rows.rowNumber(step.row)),
                                     view.rows.selection().standardise ? ", standardised" : "",
                                     ": x = ", bracketed(inputs), ", target y = ", target);
  note(ui, heading);
  drawScore(ui, step.before, inputs);
  if (const auto departing = departingStep(view)) return drawDepartingStep(view, *departing, mostTerms);
  drawLine(ui, "output ŷ =", reasonFor(step.output, step.before.tie));
  drawLine(ui, "error =", concat(target, " − ", step.output ? 1 : 0, " = ", rounded(step.error)));
  if (!ui.motion.playing) {
    ui.announce(concat(heading, ". Score ", rounded(step.score, digits),
                       step.error == 0 ? ": right." : ": a mistake."));
    // Without the panel that gives the outcome, nothing else says why playing has stopped.
    if (const auto rest = view.scene.rest(); rest && !ui.workspace.figure().showsPanel("mistakes"))
      ui.announce(rest->reason);
  }
  if (step.error != 0) {
    drawUpdate(view, step, inputs);
  } else {
    paragraph(ui, "The output is right, so nothing changes.", {.colour = ui.theme.muted});
  }
  if (!step.decidedByRounding) return;
  callout(ui, concat("Rounding decided this step. By hand the score is exactly 0, so the perceptron would ",
                     step.output ? "stay silent" : "fire", ". The computer's rounding gives ",
                     rounded(step.score, 2), "."));
}

// Enough to check a step by hand, and too few to show what binary rounding leaves behind.
constexpr int weightDigits = 10;

Table termTable(const ViewContext& view, const Perceptron& perceptron, std::vector<double> inputs) {
  const int count = view.rows.inputCount();
  return {.headings = {"Term", "Input", "Weight", "Product"},
          .rowCount = count + 2,
          .row = [&view, perceptron, count, inputs = std::move(inputs)](int row) -> std::vector<std::string> {
            if (row == count)
              return {"Bias", "1", rounded(perceptron.bias, weightDigits), rounded(perceptron.bias, digits)};
            if (row > count) return {"Score", "", "", rounded(perceptron.score(inputs), digits)};
            return {view.scene.inputLabel(row), rounded(inputs[row], digits),
                    rounded(perceptron.weights[row], weightDigits),
                    rounded(perceptron.weights[row] * inputs[row], digits)};
          }};
}

}  // namespace

// The panel keeps its greatest height while playing, so that those below it hold still.
void drawStep(const ViewContext& view) {
  Ui& ui = view.ui;
  const float top = ui.newLine().y;
  if (view.step) {
    drawWorking(view, *view.step);
  } else {
    drawRule(view);
  }
  const float height = ui.newLine().y - top;
  const Remembered kept = ui.remembered("height");
  kept.set(ui.motion.playing ? std::max<float>(kept, height) : 0);
  const float reserved = std::max<float>(kept, 24 + 30.0F * (4 + std::min(view.rows.inputCount(), 2)));
  if (reserved > height) ui.take(reserved - height - Ui::spacing);
}

Table stepTable(const ViewContext& view) {
  if (!view.step) return {.headings = {"Term", "Input", "Weight", "Product"}};
  const auto inputs = view.rows.examples().row(view.step->row);
  Table table = termTable(view, view.step->before, {inputs.begin(), inputs.end()});
  table.headings.emplace_back("New weight");
  table.row = [terms = table.row, &after = view.run.perceptron()](int row) {
    auto cells = terms(row);
    if (row <= std::ssize(after.weights))
      cells.push_back(
          rounded(row < std::ssize(after.weights) ? after.weights[row] : after.bias, weightDigits));
    return cells;
  };
  return table;
}

void drawPrediction(const ViewContext& view) {
  Ui& ui = view.ui;
  const std::vector<double> inputs = view.rows.asSeen(view.scene.probeRow());
  const Perceptron& perceptron = view.run.perceptron();
  const bool output = perceptron.output(inputs);
  const bool isMeasured = view.scene.data() >= PerceptronScene::Data::Iris;
  if (isMeasured) drawLine(ui, "Prediction:", ui.motion.fast ? "…" : view.rows.className(output));
  ui.scoped("probe", [&] {
    RowFields fields{.owner = "New row",
                     .count = view.rows.columnCount(),
                     .column =
                         [&](int index) {
                           InputColumn column = view.rows.column(index);
                           if (view.scene.names.applies()) column.name = view.scene.inputLabel(index);
                           return column;
                         },
                     .range = anyNumber};
    if (isMeasured) fields.input.decimalMark = tables::DecimalMark::Point;
    if (const auto typed = rowFields(ui, fields, view.scene.probeRow())) ui.setList(view.scene.probe, *typed);
    ui.newLine();
  });
  if (ui.motion.fast) return note(ui, "Pause to see its prediction.");
  if (view.rows.selection().standardise && view.rows.rowCount() > 0)
    note(ui, concat("Standardised, it is ", bracketed(inputs), "."));
  drawScore(ui, perceptron, inputs);
  drawLine(ui, "output ŷ =", reasonFor(output, perceptron.tie));
  if (view.scene.probe.isSet() && !ui.motion.playing)
    ui.announce(concat("The new row's prediction is ", view.rows.className(output), "."));
}

Table predictionTable(const ViewContext& view) {
  return termTable(view, view.run.perceptron(), view.rows.asSeen(view.scene.probeRow()));
}

}  // namespace lab::perceptron
