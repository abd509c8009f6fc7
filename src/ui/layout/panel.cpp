#include "ui/layout/panel.hpp"

#include <cassert>

#include "ui/layout/parts.hpp"

namespace lab {
namespace {

// Headings, a few rows and the pager.
constexpr float shortestNumbers = 130;

// Returns whether the panel's numbers are to be shown.
bool drawTitle(Ui& ui, const Panel& panel) {
  constexpr float buttonWidth = 68;
  const std::string title = titleOf(ui, panel.key);
  const float width = ui.width() - (panel.numbers ? buttonWidth : 0);
  const auto lines = ui.painter.wrap(title, width, Font::Strong);
  const Rect bar = ui.take(4 + 18.0F * lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    ui.painter.text({bar.x, bar.y + 12 + 18 * i}, lines[i], {.font = Font::Strong});
  }
  ui.add({.role = Role::Heading, .label = title, .rect = {bar.x, bar.y, width, bar.height}});
  if (!panel.numbers) return false;

  const Remembered shown = ui.remembered("numbers");
  const Rect rect{bar.right() - buttonWidth, bar.y, buttonWidth, 24};
  const Interaction toggle = ui.add({.role = Role::Fold,
                                     .label = concat("Numbers: ", title),
                                     .rect = rect,
                                     .position = shown,
                                     .onlyLooks = true});
  if (toggle.pressed) shown.set(1 - shown);
  const bool lit = shown > 0 || toggle.hovered;
  if (lit) ui.painter.fill(rect, ui.theme.surface, 6);
  ui.painter.text(
      rect.centre(), "Numbers",
      {.font = Font::Small, .colour = lit ? ui.theme.ink : ui.theme.muted, .align = Align::Centre});
  return shown > 0;
}

void drawNumbers(Ui& ui, const Panel& panel, float tallest = INFINITY) {
  Table numbers = panel.numbers();
  numbers.tallest = tallest;
  table(ui, concat(titleOf(ui, panel.key), " in numbers"), numbers);
}

PanelHeight heightOf(const Extent& extent, float stretch) {
  PanelHeight height{extent.height, extent.pictures};
  for (const PictureSize& picture : extent.pictures) height.besidesPictures -= picture.at(stretch);
  return height;
}

// The table has the room that the panel had, so that no other panel moves.
PanelHeight drawInFrame(Ui& ui, const Panel& panel, bool showNumbers, float stretch, float tallest) {
  const Remembered height = ui.remembered("body height");
  if (showNumbers) {
    const float wanted = std::max<float>(height, shortestNumbers);
    const Rect rect = ui.take(std::min(wanted, tallest));
    ui.within(rect.at(0, 0), rect.width, [&] { drawNumbers(ui, panel, rect.height); });
    return {wanted};
  }
  const Extent extent = drawInParts(ui, titleOf(ui, panel.key), stretch, tallest, panel.draw);
  height.set(std::min(extent.height, tallest));
  PanelHeight measured = heightOf(extent, stretch);
  measured.leastPart = leastPartOf(extent);
  return measured;
}

}  // namespace

float PanelHeight::at(float stretch) const {
  float height = besidesPictures;
  for (const PictureSize& picture : pictures) height += picture.at(stretch);
  return height;
}

const char* titleOf(const Ui& ui, std::string_view key) {
  for (const PanelInfo& panel : ui.workspace.info().panels) {
    if (key == panel.key) return panel.title;
  }
  for (const FigurePart& part : Figure::parts()) {
    if (key == part.key) return part.title;
  }
  assert(false && "a view drew a panel that its scene does not list");
  return "";
}

PanelHeight drawPanel(Ui& ui, const Panel& panel, const PanelRoom& room) {
  PanelHeight height;
  ui.scoped(panel.key, [&] {
    const float top = ui.newLine().y;
    const bool showNumbers = drawTitle(ui, panel);
    const float title = ui.newLine().y - top;
    if (room.tallest) {
      height = drawInFrame(ui, panel, showNumbers, room.stretch, *room.tallest - title);
    } else {
      height = heightOf(ui.measured(room.stretch, panel.draw), room.stretch);
      if (showNumbers) drawNumbers(ui, panel);
    }
    height.besidesPictures += title;
    height.leastPart += title;
  });
  return height;
}

}  // namespace lab
