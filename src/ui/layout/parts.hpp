// The last resort of a figure that must stay in its frame: what is too tall is shown a part at a time.
// It does not scroll, as that would take the wheel from the page around it.
#pragma once

#include "ui/layout/ui.hpp"

namespace lab {

// Takes at most `tallest` of the column. `name` is for the buttons that move between parts.
Extent drawInParts(Ui& ui, std::string_view name, float stretch, float tallest,
                   const std::function<void()>& draw);
// The least `tallest` with which nothing is cut through.
float leastPartOf(const Extent& extent);

}  // namespace lab
