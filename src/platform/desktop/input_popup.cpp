#include "platform/desktop/input_popup.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace lab {
namespace {

constexpr const char* popupName = "Input";
constexpr std::size_t roomToType = 1024;
constexpr float narrowestField = 160;

}  // namespace

void InputPopup::open(const Node& node) {
  node_ = node;
  text_ = node.value;
  text_.resize(text_.size() + roomToType);
  ImGui::OpenPopup(popupName);
}

std::optional<Event> InputPopup::drawChoices() const {
  std::optional<Event> event;
  for (int i = 0; i < std::ssize(node_.items); ++i) {
    ImGui::PushID(i);
    if (ImGui::Selectable(node_.items[i].c_str(), i == node_.position))
      event = {.target = node_.id, .kind = Event::Kind::Choose, .number = static_cast<double>(i)};
    ImGui::PopID();
  }
  return event;
}

std::optional<Event> InputPopup::drawField() {
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(std::max(node_.rect.width, narrowestField));
  if (!ImGui::InputText("##text", text_.data(), text_.size(),
                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
    return {};
  return Event{.target = node_.id, .kind = Event::Kind::Type, .text = text_.substr(0, text_.find('\0'))};
}

std::optional<Event> InputPopup::draw(std::span<const Node> nodes) {
  const auto hovered = std::ranges::find(nodes, ImGui::GetHoveredID(), &Node::id);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && hovered != nodes.end() && !hovered->disabled &&
      (hovered->role == Role::Choice || hovered->role == Role::Field))
    open(*hovered);

  if (!ImGui::BeginPopup(popupName)) return {};
  auto event = node_.role == Role::Choice ? drawChoices() : drawField();
  if (event || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return event;
}

}  // namespace lab
