#include "ui/draw/style.hpp"

#include "ui/draw/drawing.hpp"
#include "ui/draw/typeface.hpp"

namespace lab {

void applyStyle(const Theme& theme) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.ItemSpacing = {inlineSpacing, itemSpacing};
  style.ItemInnerSpacing = {itemSpacing, itemSpacing};
  style.FramePadding = {12, (controlHeight - Typeface::lineHeight(Font::Body)) / 2};
  style.CellPadding = {0, 0};
  style.WindowMinSize = {1, 1};
  style.DisplaySafeAreaPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.FrameBorderSize = 1;
  style.FrameRounding = style.PopupRounding = controlRadius;
  style.GrabRounding = controlRadius - 2;

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  paint(theme.paper, {ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(theme.surface, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header});
  paint(mix(theme.surface, theme.ink, 0.1F),
        {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
         ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(theme.line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight});
  paint(theme.edge, {ImGuiCol_TableBorderStrong, ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrab,
                     ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_SliderGrab,
                     ImGuiCol_SliderGrabActive});
  paint(theme.ink, {ImGuiCol_Text, ImGuiCol_CheckMark});
  // The focus is the browser's, and has a ring of its own.
  paint({}, {ImGuiCol_NavHighlight, ImGuiCol_TableHeaderBg});
}

}  // namespace lab
