#include "ui/draw/painter.hpp"

#include <utility>

namespace lab {
namespace {

Colour orElse(Colour colour, Colour fallback) { return colour == Colour{} ? fallback : colour; }

}  // namespace

// ImGui smooths and rounds to its own unit. So a mark is made in device pixels, and when this goes out
// of scope, it is moved to where ImGui expects it.
class Painter::InPixels {
 public:
  explicit InPixels(const Painter& painter)
      : viewport_(painter.viewport_), list_(painter.list()), first_(list_.VtxBuffer.Size) {}
  InPixels(const InPixels&) = delete;
  InPixels& operator=(const InPixels&) = delete;
  ~InPixels() {
    const float unit = 1 / viewport_.scale;
    for (ImDrawVert& vertex : vertices())
      vertex.pos = {vertex.pos.x * unit + viewport_.rect.x, vertex.pos.y * unit + viewport_.rect.y};
  }

  ImDrawList& operator*() const { return list_; }
  ImDrawList* operator->() const { return &list_; }
  std::span<ImDrawVert> vertices() const { return {list_.VtxBuffer.begin() + first_, list_.VtxBuffer.end()}; }

 private:
  const Viewport& viewport_;
  ImDrawList& list_;
  int first_;
};

Painter::Painter(const Viewport& viewport, const Typeface& typeface, const Theme& theme, Drawing& drawing,
                 bool listsTexts)
    : viewport_(viewport),
      typeface_(typeface),
      theme_(theme),
      drawing_(drawing),
      layers_(drawing.layers),
      listsTexts_(listsTexts) {}

ImDrawList& Painter::list() const {
  return onTop_ ? *ImGui::GetForegroundDrawList() : *ImGui::GetWindowDrawList();
}

ImVec2 Painter::device(Vec2 point) const {
  // A line that runs far off a plot must not overflow ImGui's integers.
  const auto bounded = [](float pixels) { return std::clamp(pixels, -1e6F, 1e6F); };
  return {bounded((point.x - viewport_.rect.x) * viewport_.scale),
          bounded((point.y - viewport_.rect.y) * viewport_.scale)};
}

ImVec2 Painter::snapped(Vec2 point) const {
  return {std::round(device(point).x), std::round(device(point).y)};
}

float Painter::wholePixels(float width) const { return std::max(1.0F, std::round(width * viewport_.scale)); }

void Painter::fill(const Rect& rect, Colour colour, float radius) {
  if (!shows(rect)) return;
  InPixels(*this)->AddRectFilled(snapped(rect.at(0, 0)), snapped(rect.at(1, 1)), packed(colour),
                                 radius * viewport_.scale);
}

void Painter::outline(const Rect& rect, Colour colour, float radius, float width) {
  if (!shows(rect)) return;
  const float half = wholePixels(width) / 2;
  const ImVec2 low = snapped(rect.at(0, 0));
  const ImVec2 high = snapped(rect.at(1, 1));
  const InPixels marks(*this);
  marks->PathRect({low.x + half, low.y + half}, {high.x - half, high.y - half}, radius * viewport_.scale);
  marks->PathStroke(packed(colour), ImDrawFlags_Closed, 2 * half);
}

void Painter::line(Vec2 from, Vec2 to, Colour colour, float width) {
  if (from.x != to.x && from.y != to.y) {
    polyline(std::array{from, to}, colour, width);
    return;
  }
  // A level or upright line sits on whole pixels.
  const Rect span = Rect::between(from, to);
  const bool level = from.y == to.y;
  const ImVec2 low = snapped(span.at(0, 0) - (level ? Vec2{0, width / 2} : Vec2{width / 2, 0}));
  const ImVec2 high = snapped(span.at(1, 1));
  InPixels(*this)->AddRectFilled(
      low, {level ? high.x : low.x + wholePixels(width), level ? low.y + wholePixels(width) : high.y},
      packed(colour));
}

void Painter::dashed(Vec2 from, Vec2 to, Colour colour, float width) {
  const int pieces = 1 + 2 * static_cast<int>(std::min((to - from).length() / (7 + 2 * width), 500.0F));
  for (int i = 0; i < pieces; i += 2) {
    const float piece = 1.0F / static_cast<float>(pieces);
    line(mix(from, to, i * piece), mix(from, to, (i + 1) * piece), colour, width);
  }
}

void Painter::polyline(std::span<const Vec2> points, Colour colour, float width) {
  const float pixels = width * viewport_.scale;
  const InPixels marks(*this);
  for (const Vec2 point : points) marks->PathLineToMergeDuplicate(device(point));
  // ImGui draws nothing thinner than a pixel, so a thinner line is made fainter.
  marks->PathStroke(packed(colour.faded(pixels)), ImDrawFlags_None, pixels);
}

void Painter::convex(std::span<const Vec2> corners, Colour colour) {
  float area = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 next = corners[(i + 1) % corners.size()];
    area += corners[i].x * next.y - next.x * corners[i].y;
  }
  const InPixels marks(*this);
  // ImGui smooths the edge only of a clockwise outline.
  for (std::size_t i = 0; i < corners.size(); ++i)
    marks->PathLineTo(device(corners[area > 0 ? i : corners.size() - 1 - i]));
  marks->PathFillConvex(packed(colour));
}

void Painter::arrow(Vec2 from, Vec2 to, Colour colour, float width) {
  const float head = std::min(5 + 2.2F * width, (to - from).length());
  const Vec2 along = (to - from).unit();
  const Vec2 base = to - along * head;
  polyline(std::array{from, base + along * 0.5F}, colour, width);
  convex(std::array{to, base + along.turned() * (head * 0.48F), base - along.turned() * (head * 0.48F)},
         colour);
}

void Painter::disc(Vec2 centre, float radius, Colour colour) {
  InPixels(*this)->AddCircleFilled(device(centre), radius * viewport_.scale, packed(colour));
}

void Painter::ring(Vec2 centre, float radius, Colour colour, float width) {
  InPixels(*this)->AddCircle(device(centre), radius * viewport_.scale, packed(colour), 0,
                             width * viewport_.scale);
}

void Painter::wire(const Wire& wire, double weight, float width, float opacity) {
  constexpr int piecesPerDash = 3;
  const int dashes = 1 + static_cast<int>(std::min((wire.to - wire.from).length() / (11 + width), 200.0F));
  std::vector<Vec2> points(dashes * piecesPerDash + 1);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = wire.at(static_cast<float>(i) / (points.size() - 1));
  const Colour colour = theme_.ofSign(weight).faded(opacity);
  if (weight >= 0) {
    polyline(points, colour, width);
    return;
  }
  for (int dash = 0; dash < dashes; ++dash)
    polyline(std::span(points).subspan(dash * piecesPerDash, piecesPerDash), colour, width);
}

std::string Painter::fitted(std::string_view text, TextStyle& style) const {
  constexpr float narrowestCharacter = 2.5F;
  if (textWidth(text, style.font) <= style.mostWidth) return std::string(text);
  style.font = style.font == Font::Small || style.font == Font::Body ? Font::Small : Font::SmallStrong;
  if (textWidth(text, style.font) <= style.mostWidth) return std::string(text);
  auto characters = static_cast<int>(std::min<float>(text.size(), style.mostWidth / narrowestCharacter));
  while (characters > 1 && textWidth(shortened(text, characters), style.font) > style.mostWidth) --characters;
  return shortened(text, std::max(characters, 1));
}

Rect Painter::placed(Vec2 at, std::string_view text, const TextStyle& style) const {
  const float width = textWidth(text, style.font);
  const float height = Typeface::lineHeight(style.font);
  return {at.x - width * static_cast<float>(style.align) / 2, at.y - height / 2, width, height};
}

void Painter::addGlyphs(ImDrawList& list, ImVec2 corner, std::string_view text,
                        const TextStyle& style) const {
  typeface_.imgui(style.font)
      ->RenderText(&list, Typeface::lineHeight(style.font) * viewport_.scale, corner, packed(style.colour),
                   {-1e6F, -1e6F, 1e6F, 1e6F}, text.data(), text.data() + text.size());
}

bool Painter::admit(std::string_view whole, const std::string& shown, const Rect& rect,
                    const TextStyle& style) {
  if (shown.empty() || !shows(rect) || !window_.holds(rect)) return false;
  const bool isForeign = !typeface_.covers(shown);
  if (isForeign || listsTexts_) {
    const Rect clip = Rect::between(fromImGui(list().GetClipRectMin()), fromImGui(list().GetClipRectMax()));
    texts_.push_back({shown, rect, style, isForeign, shown != whole || !clip.inset(-1).holds(rect)});
  }
  return !isForeign;
}

Rect Painter::text(Vec2 at, std::string_view text, TextStyle style) {
  const std::string shown = fitted(text, style);
  const Rect rect = placed(at, shown, style);
  style.colour = orElse(style.colour, theme_.ink);
  if (admit(text, shown, rect, style)) addGlyphs(*InPixels(*this), snapped(rect.at(0, 0)), shown, style);
  return rect;
}

Rect Painter::label(Vec2 at, std::string_view text, TextStyle style) {
  const std::string shown = fitted(text, style);
  fill(placed(at, shown, style).inset(-4, -1, -4, -1), theme_.paper.faded(0.9F), 4);
  return this->text(at, text, style);
}

void Painter::sidewaysText(Vec2 at, std::string_view text, TextStyle style) {
  style.align = Align::Centre;
  const std::string shown = fitted(text, style);
  const Rect upright = placed(at, shown, style);
  const Rect turned = Rect::around(at, {upright.height, upright.width});
  style.colour = orElse(style.colour, theme_.ink);
  if (!admit(text, shown, turned, style)) return;
  // Set at the origin, and then turned into place.
  const InPixels marks(*this);
  addGlyphs(*marks, {0, 0}, shown, style);
  const ImVec2 corner = snapped(turned.at(0, 1));
  for (ImDrawVert& vertex : marks.vertices()) vertex.pos = {corner.x + vertex.pos.y, corner.y - vertex.pos.x};
}

std::vector<std::string_view> Painter::wrap(std::string_view text, float width, Font font) const {
  std::vector<std::string_view> lines;
  for (const auto paragraph : split(text, '\n')) {
    const std::size_t firstLine = lines.size();
    float used = 0;
    for (const auto word : split(paragraph, ' ')) {
      const float wordWidth = textWidth(word, font);
      used += textWidth(" ", font) + wordWidth;
      if (lines.size() == firstLine || used > width) {
        lines.push_back(word);
        used = wordWidth;
      } else {
        lines.back() = {lines.back().begin(), word.end()};
      }
    }
  }
  return lines;
}

void Painter::clipped(const Rect& rect, const std::function<void()>& draw) {
  list().PushClipRect(toImGui(rect.at(0, 0)), toImGui(rect.at(1, 1)), true);
  afterBatch_ = {};
  draw();
  list().PopClipRect();
  afterBatch_ = {};
}

void Painter::withWindow(const Rect& window, const std::function<void()>& draw) {
  const Rect before = std::exchange(window_, window);
  afterBatch_ = {};
  draw();
  afterBatch_ = {};
  window_ = before;
}

void Painter::onTop(const std::function<void()>& draw) {
  const bool before = std::exchange(onTop_, true);
  draw();
  onTop_ = before;
}

void Painter::addInstances(Layers::Program program, std::size_t count) {
  if (count == 0) return;
  ImDrawList& marks = list();
  const auto position = [&] { return std::tuple{&marks, marks.CmdBuffer.Size, marks.IdxBuffer.Size}; };
  if (position() != afterBatch_ || layers_.batches.back().program != program) {
    drawing_.addBatch(marks, {program, static_cast<int>(layers_.instances.size() - count), 0});
    afterBatch_ = position();
  }
  layers_.batches.back().count += static_cast<int>(count);
}

void Painter::dots(std::span<const Dot> dots) {
  const float scale = viewport_.scale;
  for (const Dot& dot : dots) {
    const ImVec2 at = device(dot.at);
    layers_.instances.push_back({{at.x, at.y, 0, 0},
                                 {dot.radius * scale, dot.outlineWidth * scale, dot.glow * scale, 0},
                                 {static_cast<float>(dot.shape), 0, 0, 0},
                                 dot.fill,
                                 dot.outline});
  }
  addInstances(Layers::Program::Dots, dots.size());
}

void Painter::strokes(std::span<const Stroke> strokes) {
  const float scale = viewport_.scale;
  for (const Stroke& stroke : strokes) {
    const ImVec2 from = device(stroke.from);
    const ImVec2 to = device(stroke.to);
    layers_.instances.push_back(
        {{from.x, from.y, to.x, to.y},
         {stroke.fromWidth * scale / 2, stroke.toWidth * scale / 2, stroke.glow * scale, 0},
         {},
         stroke.fromColour,
         orElse(stroke.toColour, stroke.fromColour)});
  }
  addInstances(Layers::Program::Strokes, strokes.size());
}

void Painter::field(const Rect& rect, const Field& field) {
  if (!shows(rect) || field.values.empty()) return;
  IM_ASSERT(std::ssize(field.values) == field.columns * field.rows);
  const ImVec2 low = snapped(rect.at(0, 0));
  const ImVec2 high = snapped(rect.at(1, 1));
  const auto real = [](auto value) { return static_cast<float>(value); };
  layers_.instances.push_back({{low.x, low.y, high.x, high.y},
                               {real(layers_.fieldValues.size()), real(field.columns), real(field.rows),
                                std::max(field.limit, 1e-30F)},
                               {real(field.kind), real(field.smooth), real(field.discrete),
                                field.contour ? 1.5F * viewport_.scale : 0},
                               orElse(field.high, theme_.positive).faded(field.strength),
                               orElse(field.low, theme_.negative).faded(field.strength)});
  layers_.fieldValues.append_range(field.values);
  addInstances(Layers::Program::Fields, 1);
}

}  // namespace lab
