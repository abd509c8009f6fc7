// Panels one above another, whose pictures grow or shrink until together they have the height given.
#pragma once

#include <span>

#include "ui/layout/panel.hpp"

namespace lab {

struct StackRoom {
  float height;
  // Pictures take at most this share of the height that they want.
  float mostStretch = 8;
  // It may not be any taller. Otherwise it runs on when its pictures can give no more.
  bool isFrame = false;
};

void drawStack(Ui& ui, std::span<const Panel> panels, const StackRoom& room);

// The space between one panel and the next.
void takePanelGap(Ui& ui);

}  // namespace lab
