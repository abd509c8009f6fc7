// Where each unit and wire of the diagram goes. A layer that is too tall for one column becomes a mosaic.
#pragma once

#include "ui/views/network/view/view_context.hpp"

namespace lab::network_view {

class DiagramLayout {
 public:
  struct Connection {
    int layer;
    int unit;
    int input;
    Wire wire;
  };

  static constexpr float headingHeight = 38;

  DiagramLayout(const ViewContext& view, const Rect& rect);

  // Layer -1 is the inputs.
  int count(int layer) const { return blocks_[layer + 1].count; }
  bool isMosaic(int layer) const { return blocks_[layer + 1].columns > 1; }
  const Rect& block(int layer) const { return blocks_[layer + 1].rect; }
  Rect tile(int layer, int unit) const;
  float gapBetweenTiles(int layer) const { return blocks_[layer + 1].pitch - blocks_[layer + 1].side; }
  float layerPitch() const { return layerPitch_; }

  // Every wire, or between wide layers each unit's strongest and all of the selected unit's.
  const std::vector<Connection>& connections() const { return connections_; }
  bool leavesOutConnections() const { return leavesOutConnections_; }
  // Whether every weight and bias has room for a field of its own.
  bool fitsFields() const { return fitsFields_; }
  Rect weightField(const Connection& connection) const;
  Rect biasField(int layer, int unit) const;
  // Either of those two.
  Rect field(WeightPlace place) const;
  // Of any weight, whether it is among the connections or not.
  Wire wire(WeightPlace place) const;

  std::optional<UnitPlace> unitAt(Vec2 at) const;
  const Connection* connectionAt(Vec2 at) const;

 private:
  struct Block {
    int count;
    int columns;
    float side;
    float pitch;
    Rect rect;
  };

  void addBlock(int count, int columns, Vec2 centre, Vec2 room);
  void addConnections(const ViewContext& view, int layer);
  bool fieldsAreApart() const;

  std::vector<Block> blocks_;
  std::vector<Connection> connections_;
  float layerPitch_ = 0;
  bool leavesOutConnections_ = false;
  bool fitsFields_ = false;
};

}  // namespace lab::network_view
