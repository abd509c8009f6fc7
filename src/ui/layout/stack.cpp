#include "ui/layout/stack.hpp"

#include <imgui_internal.h>

#include "ui/layout/composition.hpp"

namespace lab {
namespace {

float totalOf(std::span<const PanelHeight> panels, float stretch, float tallest = INFINITY) {
  float total = panelGap * (panels.size() - 1);
  for (const PanelHeight& panel : panels) total += std::min(panel.at(stretch), tallest);
  return total;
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
  const Remembered tallest = ui.remembered("tallest", room.height, owner);
  std::vector<PanelHeight> heights;
  for (const Panel& panel : panels) {
    if (!heights.empty()) takePanelGap(ui);
    heights.push_back(
        drawPanel(ui, panel, {stretch, room.isFrame ? std::optional<float>(tallest) : std::nullopt}));
  }

  const float best =
      largestWhere(room.mostStretch, [&](float tried) { return totalOf(heights, tried) <= room.height; });
  // Text comes and goes during play or a drag, and pictures must not pump, or move under the pointer.
  const bool sameRoom = isAsBefore(ui, owner, {ui.width(), room.height, static_cast<float>(panels.size())});
  const bool holdsStill = sameRoom && ImGui::IsAnyItemActive() && !room.isFrame;
  const bool mayGrow = !sameRoom || !(ui.motion.playing || ImGui::IsAnyItemActive());
  const float gain = totalOf(heights, best) - totalOf(heights, stretch);
  if ((gain < 0 && !holdsStill) || (gain > 0 && mayGrow)) ui.settle(stretch, best);
  if (!room.isFrame) return;

  // With the pictures at their least, the tallest panels give up the rest.
  const float level = std::floor(largestWhere(
      room.height + 1, [&](float tried) { return totalOf(heights, best, tried) <= room.height; }));
  ui.settle(tallest, std::min(level, room.height));
}

}  // namespace lab
