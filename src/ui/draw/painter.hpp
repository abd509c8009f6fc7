// Draws in layout units onto the draw list of ImGui's current window, with edges and text that are sharp
// at any pixel ratio. Things are drawn in the order that they are asked for.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "ui/draw/drawing.hpp"
#include "ui/draw/typeface.hpp"

namespace lab {

enum class Align { Left, Centre, Right };

struct TextStyle {
  Font font = Font::Body;
  // Ink, unless given.
  Colour colour;
  Align align = Align::Left;
  // Text that is wider is set in small type, and failing that is cut short with an ellipsis.
  float mostWidth = 1e9F;
};

struct DrawnText {
  std::string text;
  Rect rect;
  TextStyle style;
  // It has characters that our typeface lacks, so the page sets it as HTML over the canvas.
  bool isForeign = false;
  // It was cut short, or a clip hides some of it.
  bool isCut = false;
};

class Painter {
 public:
  Painter(const Viewport& viewport, const Typeface& typeface, const Theme& theme, Drawing& drawing,
          bool listsTexts);

  void fill(const Rect& rect, Colour colour, float radius = 0);
  void outline(const Rect& rect, Colour colour, float radius = 0, float width = 1);
  void line(Vec2 from, Vec2 to, Colour colour, float width = 1);
  void dashed(Vec2 from, Vec2 to, Colour colour, float width = 1);
  void polyline(std::span<const Vec2> points, Colour colour, float width = 1);
  void convex(std::span<const Vec2> corners, Colour colour);
  void arrow(Vec2 from, Vec2 to, Colour colour, float width = 2);
  void disc(Vec2 centre, float radius, Colour colour);
  void ring(Vec2 centre, float radius, Colour colour, float width = 1);
  // A weight's wire: its colour and dashes tell the sign, and its width the size.
  void wire(const Wire& wire, double weight, float width, float opacity = 1);

  // `at` is on the text's middle line. Returns where the text went.
  Rect text(Vec2 at, std::string_view text, TextStyle style = {});
  // The same on a small plate of paper, to stay legible over a picture.
  Rect label(Vec2 at, std::string_view text, TextStyle style = {});
  // Reads from bottom to top, centred on `at`.
  void sidewaysText(Vec2 at, std::string_view text, TextStyle style);
  float textWidth(std::string_view text, Font font = Font::Body) const { return typeface_.width(text, font); }
  std::vector<std::string_view> wrap(std::string_view text, float width, Font font) const;

  // Instanced. Calls of one kind in a row share a single draw call.
  void dots(std::span<const Dot> dots);
  void dot(const Dot& dot) { dots({&dot, 1}); }
  void strokes(std::span<const Stroke> strokes);
  void field(const Rect& rect, const Field& field);

  void clipped(const Rect& rect, const std::function<void()>& draw);
  // Text that is not wholly in this window is left out.
  void withWindow(const Rect& window, const std::function<void()>& draw);
  const Rect& window() const { return window_; }
  static Rect everywhere() { return {-1e6, -1e6, 2e6, 2e6}; }
  // Draws above every window.
  void onTop(const std::function<void()>& draw);
  // False for what the canvas does not cover, whose costly parts can then be skipped.
  bool shows(const Rect& rect) const { return viewport_.rect.overlaps(rect) && window_.overlaps(rect); }

  // The foreign ones, or all if they are being listed.
  std::vector<DrawnText> takeTexts() { return std::move(texts_); }

 private:
  class InPixels;

  ImDrawList& list() const;
  ImVec2 device(Vec2 point) const;
  ImVec2 snapped(Vec2 point) const;
  float wholePixels(float width) const;
  // May change the style's font.
  std::string fitted(std::string_view text, TextStyle& style) const;
  Rect placed(Vec2 at, std::string_view text, const TextStyle& style) const;
  void addGlyphs(ImDrawList& list, ImVec2 corner, std::string_view text, const TextStyle& style) const;
  // Returns whether its glyphs are ours to draw.
  bool admit(std::string_view whole, const std::string& shown, const Rect& rect, const TextStyle& style);
  void addInstances(Layers::Program program, std::size_t count);

  Viewport viewport_;
  const Typeface& typeface_;
  const Theme& theme_;
  Drawing& drawing_;
  Layers& layers_;
  bool onTop_ = false;
  // Where ImGui's list stood after the last batch. While it has not moved, the batch can grow.
  std::tuple<const ImDrawList*, int, int> afterBatch_;
  Rect window_ = everywhere();
  bool listsTexts_;
  std::vector<DrawnText> texts_;
};

}  // namespace lab
