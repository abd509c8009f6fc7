// Puts a view's panels where the surroundings have room for them.
#pragma once

#include "ui/layout/view.hpp"

namespace lab {

// Draws them from the cursor. A figure that fits its frame may need several pages, of which it draws the
// one that the surroundings ask for: it returns the titles of each page's panels. `margin` stays clear below.
std::vector<std::string> drawView(Ui& ui, View& view, float margin);

}  // namespace lab
