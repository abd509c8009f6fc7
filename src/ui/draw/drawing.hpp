// ImGui's context, and one frame's marks: its draw lists, and the instances that go between their commands.
// ImGui works in layout units. When the frame ends, its lists are put into the canvas's device pixels.
#pragma once

#include <imgui.h>

#include <span>

#include "ui/draw/layers.hpp"

namespace lab {

// The part of the page that the canvas covers.
struct Viewport {
  Rect rect;
  // Device pixels to a layout unit.
  float scale = 1;
};

inline ImVec2 toImGui(Vec2 point) { return {point.x, point.y}; }
inline Vec2 fromImGui(ImVec2 point) { return {point.x, point.y}; }
inline ImU32 packed(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }

class Drawing {
 public:
  Drawing();
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;
  ~Drawing();

  // Starts an ImGui frame. The fonts must have been rasterised.
  void begin(const Viewport& viewport);
  void end();

  // In device pixels.
  Vec2 size() const;
  static std::span<ImDrawList* const> lists();

  // Puts a batch of instances after what the list holds so far.
  void addBatch(ImDrawList& list, const Layers::Batch& batch);
  const Layers::Batch& batchOf(const ImDrawCmd& callback) const;

  Layers layers;

 private:
  Viewport viewport_;
};

}  // namespace lab
