// The confusion matrix of the test rows.
#include "ui/views/network/view/view_context.hpp"

namespace lab::network_view {
namespace {

int countOf(const ViewContext& view, int actual, int predicted) {
  const std::vector<int>& counts = view.readout.scores.test.confusion;
  return counts.empty() ? 0 : counts[actual * view.shape().classes + predicted];
}

}  // namespace

void drawConfusion(const ViewContext& view) {
  Ui& ui = view.ui;
  if (view.data().rowCount() == 0) return note(ui, "There are no rows to test the network on.");
  const int classes = view.shape().classes;
  const std::vector<std::string>& names = view.data().classNames;
  float nameWidth = 0;
  for (const std::string& name : names)
    nameWidth = std::max(nameWidth, ui.painter.textWidth(name, Font::Small));
  const float left = std::min(nameWidth, ui.width() * 0.25F) + 26;
  const auto heightFor = [classes](float row) { return 38 + row * classes; };
  const Rect rect = ui.takePicture({heightFor(classes > 10  ? 16
                                              : classes > 5 ? 24
                                                            : 40),
                                    heightFor(classes > 10 ? 14 : 18), heightFor(90)});
  const float row = std::floor((rect.height - 38) / classes);
  const Vec2 cell{std::floor(std::min(std::max(72.0F, 1.6F * row), (ui.width() - left) / classes)), row};
  const Rect grid{rect.x + left, rect.y + 38, cell.x * classes, cell.y * classes};
  const TextStyle small = noteStyle(ui, Align::Centre);
  ui.painter.text({grid.centre().x, rect.y + 8}, "predicted class", small);
  ui.painter.sidewaysText({rect.x + 7, grid.centre().y}, "true class", small);
  // With many classes a count may not fit. It is then left to the shade, the tooltip and Numbers.
  const auto fits = [&](int count) { return ui.painter.textWidth(concat(count), Font::Small) <= cell.x - 2; };
  int largest = 0;
  for (int label = 0; label < classes; ++label) largest = std::max(largest, countOf(view, label, label));
  int right = 0;
  for (int actual = 0; actual < classes; ++actual) {
    ui.painter.text({grid.x + (actual + 0.5F) * cell.x, grid.y - 10}, names[actual],
                    {.font = Font::Small, .align = Align::Centre, .mostWidth = cell.x - 2});
    ui.painter.text({grid.x - 7, grid.y + (actual + 0.5F) * cell.y}, names[actual],
                    {.font = Font::Small, .align = Align::Right, .mostWidth = left - 24});
    int total = 0;
    for (int predicted = 0; predicted < classes; ++predicted) total += countOf(view, actual, predicted);
    right += countOf(view, actual, actual);
    for (int predicted = 0; predicted < classes; ++predicted) {
      const int count = countOf(view, actual, predicted);
      const Rect box = Rect{grid.x + predicted * cell.x, grid.y + actual * cell.y, cell.x, cell.y}.inset(1);
      const float share = count == 0 ? 0 : 0.14F + 0.26F * count / total;
      ui.painter.fill(box, mix(ui.theme.surface, ui.theme.ofSign(actual == predicted ? 1 : -1), share), 3);
      if (count > 0 && fits(actual == predicted ? largest : count))
        ui.painter.text(box.centre(), concat(count),
                        {.font = Font::Small, .align = Align::Centre, .mostWidth = box.width});
      if (ui.hovered(box)) {
        tooltip(ui, *ui.surroundings.pointer,
                concat("True class: ", names[actual], "\nPredicted class: ", names[predicted], "\n",
                       grouped(count), " of ", counted(total, "row")));
      }
    }
  }
  const std::string summary =
      concat("The diagonal holds the correct predictions: ", grouped(right), " of ",
             counted(view.readout.scores.test.rowCount, view.problem().hasTest() ? "test row" : "row"), ".");
  picture(ui, rect, "Confusion matrix", summary);
  note(ui, summary);
}

Table confusionTable(const ViewContext& view) {
  Table table{.headings = {"True class"}, .rowCount = view.shape().classes};
  for (const std::string& name : view.data().classNames) table.headings.push_back(concat("Predicted ", name));
  table.row = [view](int actual) {
    std::vector<std::string> cells{view.data().classNames[actual]};
    for (int predicted = 0; predicted < view.shape().classes; ++predicted)
      cells.push_back(grouped(countOf(view, actual, predicted)));
    return cells;
  };
  return table;
}

}  // namespace lab::network_view
