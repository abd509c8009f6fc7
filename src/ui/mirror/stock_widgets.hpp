// Lists ImGui's own widgets for the mirror, through the hooks that it calls for a test engine. A button is
// a button, a checkbox a switch, and a header a fold. A slider is a handle, dragged or moved by the arrow
// keys.
#pragma once

#include "ui/mirror/mirror.hpp"

namespace lab {

// While this lasts, each stock widget of the current window adds its node.
class StockWidgets {
 public:
  explicit StockWidgets(std::vector<Node>& nodes);
  StockWidgets(const StockWidgets&) = delete;
  StockWidgets& operator=(const StockWidgets&) = delete;
  ~StockWidgets();
};

}  // namespace lab
