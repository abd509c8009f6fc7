// The lab's look, given to ImGui's own widgets, tables and tooltips.
#pragma once

#include "ui/draw/theme.hpp"

namespace lab {

constexpr float controlHeight = 32;
constexpr float controlRadius = 7;
constexpr float itemSpacing = 8;
constexpr float inlineSpacing = 6;

void applyStyle(const Theme& theme);

}  // namespace lab
