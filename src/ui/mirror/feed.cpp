#include "ui/mirror/feed.hpp"

#include <imgui_internal.h>

namespace lab {
namespace {

std::optional<ImGuiKey> sliderKey(const Event& event, const Node& target) {
  if (event.kind != Event::Kind::Key || !target.isStock) return {};
  if (event.text == "ArrowLeft" || event.text == "ArrowDown") return ImGuiKey_LeftArrow;
  if (event.text == "ArrowRight" || event.text == "ArrowUp") return ImGuiKey_RightArrow;
  return {};
}

}  // namespace

void feedPointer(std::optional<Vec2> pointer) {
  ImGuiIO& io = ImGui::GetIO();
  // Each event has a frame of its own, so none need wait for the next.
  io.ConfigInputTrickleEventQueue = false;
  const Vec2 at = pointer.value_or(Vec2{-FLT_MAX, -FLT_MAX});
  io.AddMousePosEvent(at.x, at.y);
}

void feedEvent(const Event& event, const Node& target) {
  using enum Event::Kind;
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Shift, event.shift);
  if (event.kind == Press || event.kind == Release)
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, event.kind == Press);
  const auto key = sliderKey(event, target);
  if (target.disabled || (event.kind != Activate && !key)) return;
  ImGui::ActivateItemByID(event.target);
  if (!key) return;
  GImGui->NavNextActivateFlags = ImGuiActivateFlags_PreferTweak;
  io.AddKeyEvent(*key, true);
}

void finishEvent(const Event& event, const Node& target) {
  const auto key = sliderKey(event, target);
  if (key || event.kind == Event::Kind::Activate) ImGui::ClearActiveID();
  if (key) ImGui::GetIO().ClearInputKeys();
}

}  // namespace lab
