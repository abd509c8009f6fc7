#include "ui/layout/view.hpp"

#include <cassert>

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/controls.hpp"

namespace lab {
namespace {

constexpr float columnGap = 28;
constexpr float panelGap = 14;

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

void drawPanels(Ui& ui, const Column& column) {
  for (const Panel& panel : column.panels) {
    if (&panel != column.panels.data()) ui.take(panelGap - Ui::spacing);
    ui.scoped(panel.key, [&] {
      const bool showNumbers = drawTitle(ui, panel);
      panel.draw();
      if (showNumbers) table(ui, concat(titleOf(ui, panel.key), " in numbers"), panel.numbers());
    });
  }
}

void drawRow(Ui& ui, std::span<const Column> row, float basis) {
  const float stretch = (ui.width() - columnGap * (row.size() - 1)) / basis;
  Vec2 corner = ui.newLine();
  float bottom = corner.y;
  for (const Column& column : row) {
    const float width = std::floor(column.width * stretch);
    bottom = std::max(bottom, ui.within(corner, width, [&] { drawPanels(ui, column); }));
    corner.x += width + columnGap;
  }
  ui.take(bottom - corner.y + panelGap);
}

void drawSettings(Ui& ui) {
  std::vector<std::string_view> groups;
  const auto shown = [&](const Parameter* parameter) {
    return parameter->spec().group != nullptr && parameter->applies() &&
           ui.workspace.figure().shows(parameter->key());
  };
  for (const Parameter* parameter : ui.workspace.scene().parameters()) {
    if (shown(parameter) && !std::ranges::contains(groups, parameter->spec().group)) {
      groups.emplace_back(parameter->spec().group);
    }
  }
  for (const auto group : groups) {
    const auto parameters = ui.workspace.scene().parameters();
    const Parameter* first = *std::ranges::find_if(parameters, [&](const Parameter* parameter) {
      return parameter->spec().group != nullptr && parameter->spec().group == group;
    });
    ImGui::PushID(first->spec().key);
    const bool open = groups.size() == 1 || fold(ui, group, group == groups.front());
    ImGui::PopID();
    if (!open) continue;
    for (const Parameter* parameter : parameters) {
      if (shown(parameter) && parameter->spec().group == group) control(ui, *parameter);
    }
  }
}

}  // namespace

Panel settingsPanel(Ui& ui) {
  return {"settings", [&ui] { drawSettings(ui); }};
}

void drawColumns(Ui& ui, std::vector<Column> columns) {
  for (Column& column : columns) {
    std::erase_if(column.panels,
                  [&](const Panel& panel) { return !ui.workspace.figure().showsPanel(panel.key); });
  }
  std::erase_if(columns, [](const Column& column) { return column.panels.empty(); });
  for (std::span<const Column> rest = columns; !rest.empty();) {
    std::size_t count = 1;
    float basis = rest.front().width;
    while (count < rest.size() && !rest[count].startsRow &&
           basis + rest[count].width + columnGap * count <= ui.width()) {
      basis += rest[count++].width;
    }
    drawRow(ui, rest.first(count), basis);
    rest = rest.subspan(count);
  }
}

}  // namespace lab
