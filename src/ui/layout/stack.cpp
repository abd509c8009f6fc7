#include "ui/layout/stack.hpp"

#include <imgui_internal.h>

#include "ui/layout/composition.hpp"

namespace lab {
namespace {

// Where the page can scroll, a smaller picture than this share of its own height is not worth the room saved.
constexpr float leastStretchOutsideFrame = 0.5F;

float totalOf(std::span<const PanelHeight> panels, const std::function<float(const PanelHeight&)>& heightOf) {
  float total = panelGap * (panels.size() - 1);
  for (const PanelHeight& panel : panels) total += heightOf(panel);
  return total;
}

float totalOf(std::span<const PanelHeight> panels, float stretch) {
  return totalOf(panels, [stretch](const PanelHeight& panel) { return panel.at(stretch); });
}

// With the pictures at their least, the tallest panels give up the rest: text first, if that is enough.
std::vector<float> limitsOf(std::span<const PanelHeight> panels, float stretch, float room) {
  const auto limitOf = [](const PanelHeight& panel, float level, bool sparesPictures) {
    return std::max(level, sparesPictures ? panel.leastPart : 0);
  };
  const auto fits = [&](float level, bool sparesPictures) {
    return totalOf(panels, [&](const PanelHeight& panel) {
             return std::min(panel.at(stretch), limitOf(panel, level, sparesPictures));
           }) <= room;
  };
  const bool sparesPictures = fits(0, true);
  const float level =
      std::floor(largestWhere(room + 1, [&](float tried) { return fits(tried, sparesPictures); }));
  std::vector<float> limits;
  limits.reserve(panels.size());
  for (const PanelHeight& panel : panels)
    limits.push_back(std::min(limitOf(panel, level, sparesPictures), room));
  return limits;
}

bool isAsBefore(Ui& ui, ImGuiID owner, const std::array<float, 3>& room) {
  // A float holds 24 bits.
  const auto digest = static_cast<float>(ImHashData(room.data(), sizeof room) >> 8);
  const Remembered before = ui.remembered("room", 0, owner);
  const bool same = before == digest;
  ui.settle(before, digest);
  return same;
}

}  // namespace

void takePanelGap(Ui& ui) {
  ui.newLine();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + panelGap - Ui::spacing);
}

// Text has its height only once it is drawn. So each frame uses what the last one worked out, and is run
// again if that turns out wrong.
void drawStack(Ui& ui, std::span<const Panel> panels, const StackRoom& room) {
  const ImGuiID owner = ImGui::GetID(panels.front().key);
  const Remembered stretch = ui.remembered("stretch", 1, owner);
  const auto tallestOf = [&](const Panel& panel) {
    return ui.remembered("tallest", room.height, ImGui::GetID(panel.key));
  };
  std::vector<PanelHeight> heights;
  for (const Panel& panel : panels) {
    if (!heights.empty()) takePanelGap(ui);
    heights.push_back(drawPanel(
        ui, panel, {stretch, room.isFrame ? std::optional<float>(tallestOf(panel)) : std::nullopt}));
  }

  const float best = std::max(
      room.isFrame ? 0 : leastStretchOutsideFrame,
      largestWhere(room.mostStretch, [&](float tried) { return totalOf(heights, tried) <= room.height; }));
  // Text comes and goes during play or a drag, and pictures must not pump, or move under the pointer.
  const bool sameRoom = isAsBefore(ui, owner, {ui.width(), room.height, static_cast<float>(panels.size())});
  const bool isDragged = ImGui::IsAnyItemActive() || ui.surroundings.sliding;
  const bool holdsStill = sameRoom && isDragged && !room.isFrame;
  const bool mayGrow = !sameRoom || !(ui.motion.playing || isDragged);
  const float gain = totalOf(heights, best) - totalOf(heights, stretch);
  if ((gain < 0 && !holdsStill) || (gain > 0 && mayGrow)) ui.settle(stretch, best);
  if (!room.isFrame) return;

  const std::vector<float> limits = limitsOf(heights, best, room.height);
  for (std::size_t i = 0; i < panels.size(); ++i) ui.settle(tallestOf(panels[i]), limits[i]);
}

}  // namespace lab
