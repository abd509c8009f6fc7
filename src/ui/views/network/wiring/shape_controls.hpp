// The diagram's controls for the network's shape: its units, layers and inputs.
#pragma once

#include "ui/views/network/wiring/diagram_layout.hpp"

namespace lab::network_view {

// The count of a hidden layer's units, with buttons beside it where they fit.
void drawUnitCount(const ViewContext& view, const DiagramLayout& layout, int layer, Vec2 centre);
// Those that go under the diagram.
void drawShapeButtons(const ViewContext& view);

}  // namespace lab::network_view
