// The bar above every scene: play controls if it learns, and its presets.
#pragma once

#include "ui/layout/ui.hpp"

namespace lab {

void drawTransport(Ui& ui, Player& player);
void drawPresets(Ui& ui);

}  // namespace lab
