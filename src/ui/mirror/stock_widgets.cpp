#include "ui/mirror/stock_widgets.hpp"

#include <imgui_internal.h>

#include <string_view>

#include "base/text.hpp"
#include "ui/draw/drawing.hpp"

namespace lab {
namespace {

// ImGui's log is the only place where a slider tells its value, which it writes in braces.
std::string loggedValue(std::string_view log) {
  const auto start = log.find('{');
  return start == log.npos ? ""
                           : std::string(trimmed(log.substr(start + 1, log.find('}', start) - start - 1)));
}

Node nodeOf(const ImGuiContext& context, const char* label, ImGuiItemStatusFlags status) {
  const ImGuiLastItemData& item = context.LastItemData;
  const auto is = [&](ImGuiItemStatusFlags flags) { return (status & flags) != 0; };
  // A slider's label is beside the part that is dragged.
  const ImRect bounds = is(ImGuiItemStatusFlags_Inputable) ? item.NavRect : item.Rect;
  Node node{.role = is(ImGuiItemStatusFlags_Checkable)   ? Role::Switch
                    : is(ImGuiItemStatusFlags_Openable)  ? Role::Fold
                    : is(ImGuiItemStatusFlags_Inputable) ? Role::Handle
                                                         : Role::Button,
            .label = {label, ImGui::FindRenderedTextEnd(label)},
            .rect = Rect::between(fromImGui(bounds.Min), fromImGui(bounds.Max)),
            .position = is(ImGuiItemStatusFlags_Checked | ImGuiItemStatusFlags_Opened) ? 1.0 : 0.0,
            .disabled = (item.InFlags & ImGuiItemFlags_Disabled) != 0,
            .isStock = true,
            .id = item.ID};
  if (node.role == Role::Button) node.position = -1;
  if (node.role == Role::Handle) node.value = loggedValue(context.LogBuffer.c_str());
  return node;
}

}  // namespace

StockWidgets::StockWidgets(std::vector<Node>& nodes) {
  GImGui->TestEngine = &nodes;
  GImGui->TestEngineHookItems = true;
  ImGui::LogToBuffer(0);
}

StockWidgets::~StockWidgets() {
  ImGui::LogFinish();
  GImGui->TestEngineHookItems = false;
}

}  // namespace lab

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
void ImGuiTestEngineHook_ItemAdd(ImGuiContext* context, ImGuiID, const ImRect&, const ImGuiLastItemData*) {
  context->LogBuffer.Buf.resize(0);
}

void ImGuiTestEngineHook_ItemInfo(ImGuiContext* context, ImGuiID id, const char* label,
                                  ImGuiItemStatusFlags status) {
  // Windows report themselves too.
  if (id != context->LastItemData.ID || id == context->CurrentWindow->ID) return;
  static_cast<std::vector<lab::Node>*>(context->TestEngine)->push_back(lab::nodeOf(*context, label, status));
}

void ImGuiTestEngineHook_Log(ImGuiContext*, const char*, ...) {}
const char* ImGuiTestEngine_FindItemDebugLabel(ImGuiContext*, ImGuiID) { return ""; }
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
