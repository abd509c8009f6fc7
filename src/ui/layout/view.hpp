// A view draws one scene as columns of panels. Columns sit side by side while they fit, share out
// the spare width, and wrap below when they do not. The App adds the transport and presets.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "ui/layout/ui.hpp"
#include "ui/widgets/table.hpp"

namespace lab {

struct Panel {
  // One of the keys in the scene's SceneInfo, which gives its title.
  const char* key;
  std::function<void()> draw;
  // The picture's numbers, shown on request: for screen readers, and for checking by hand.
  std::function<Table()> numbers;
};

struct Column {
  // The least width at which it reads well. Spare width is shared in proportion to this.
  float width;
  std::vector<Panel> panels;
  // Starts a new row even if it would fit in this one.
  bool startsRow = false;
};

class View {
 public:
  virtual ~View() = default;
  virtual std::vector<Column> layout(Ui& ui) = 0;
};

// A control for every parameter that has a group, folded by group, with the first one open.
Panel settingsPanel(Ui& ui);

void drawColumns(Ui& ui, std::vector<Column> columns);

}  // namespace lab
