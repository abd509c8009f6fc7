#include "ui/layout/ui.hpp"

namespace lab {
namespace {

constexpr float narrowestCell = 200;
constexpr float cellGap = 20;
// The menu, title and transport above a picture.
constexpr float headerHeight = 200;
constexpr float shortestPicture = 280;
constexpr double easingSeconds = 0.07;

}  // namespace

Ui::Ui(Painter& painter, const Surroundings& surroundings, const Workspace& workspace, Motion motion,
       const Event* event, WidgetMemory& memory)
    : painter(painter),
      theme(surroundings.theme),
      surroundings(surroundings),
      workspace(workspace),
      motion(motion),
      event_(event),
      memory_(memory),
      column_{.width = surroundings.width} {}

Vec2 Ui::newLine() {
  if (column_.line != Line::None) column_.cursor = {column_.left, column_.lineBottom + spacing};
  column_.line = Line::None;
  return column_.cursor;
}

Rect Ui::place(Line line, Vec2 size, float gap) {
  const bool fits = column_.cursor.x + size.x <= column_.left + column_.width + 0.5F;
  if (line != column_.line || !fits) column_.lineBottom = newLine().y;
  const Rect rect{column_.cursor.x, column_.cursor.y, std::min(size.x, column_.width), size.y};
  column_.line = line;
  column_.cursor.x += size.x + gap;
  column_.lineBottom = std::max(column_.lineBottom, rect.bottom());
  return rect;
}

Rect Ui::take(float height) {
  const Vec2 corner = newLine();
  column_.cursor.y += height + spacing;
  return {corner.x, corner.y, column_.width, height};
}

Rect Ui::takeInline(Vec2 size) { return place(Line::Inline, size, spacing - 2); }

Rect Ui::takeCell(float height) { return place(Line::Cells, {cellWidth(), height}, cellGap); }

float Ui::cellWidth() const {
  const float cells = std::max(1.0F, std::floor((column_.width + cellGap) / (narrowestCell + cellGap)));
  return (column_.width + cellGap) / cells - cellGap;
}

float Ui::pictureHeight(float aspect) const {
  return std::round(
      std::min(width() * aspect, std::max(shortestPicture, surroundings.roomHeight - headerHeight)));
}

float Ui::within(Vec2 corner, float width, const std::function<void()>& draw) {
  const Column outer = std::exchange(column_, {.left = corner.x, .width = width, .cursor = corner});
  draw();
  const float bottom = std::max(corner.y, newLine().y - spacing);
  column_ = outer;
  return bottom;
}

void Ui::scoped(std::string_view key, const std::function<void()>& draw) {
  const std::string outerScope = std::exchange(scope_, concat(scope_, key, "/"));
  const bool outerLocked = std::exchange(locked_, locked_ || workspace.figure().locks(key));
  draw();
  scope_ = outerScope;
  locked_ = outerLocked;
}

Interaction Ui::add(Node node) {
  const bool passive = node.role <= Role::Table;
  const bool named = !passive || node.role == Role::Picture;
  node.id = concat(scope_, static_cast<int>(node.role), ":", node.id.empty() && named ? node.label : node.id);
  if (const int repeats = idCounts_[node.id]++; repeats > 0) node.id += concat("#", repeats);
  node.disabled = !passive && (node.disabled || (locked_ && !node.onlyLooks));

  Interaction interaction{.hovered = !node.disabled && hovered(node.rect),
                          .focused = surroundings.focusedId == node.id,
                          .disabled = node.disabled,
                          .id = node.id};
  if (event_ != nullptr && event_->target == node.id && !node.disabled) interaction.event = event_;
  result_.nodes.push_back(std::move(node));
  return interaction;
}

void Ui::announce(std::string_view text) {
  result_.announcement += concat(result_.announcement.empty() ? "" : " ", text);
}

PassResult Ui::finish() {
  if (std::exchange(memory_.litTag, pointedAt_) != pointedAt_) animate();
  for (const auto& draw : overlays_) draw();
  return std::move(result_);
}

void Ui::set(Settings settings) {
  if (workspace.onlyLooks(settings)) return look(std::move(settings));
  edit([settings = std::move(settings)](Workspace& edited) { return edited.set(settings); });
}

void Ui::look(Settings settings) {
  act([settings = std::move(settings)](Workspace& looked) { return looked.look(settings); });
}

void Ui::refuse(std::string message) {
  act([message = std::move(message)](Workspace&) -> Result<> { return std::unexpected(message); });
}

float& Ui::remembered(std::string_view name, float initial) {
  return memory_.numbers.try_emplace(concat(scope_, name), initial).first->second;
}

float Ui::eased(std::string_view name, float target) {
  float& value = remembered(name, target);
  value += (target - value) * static_cast<float>(1 - std::exp(-surroundings.seconds / easingSeconds));
  const bool underWay = std::abs(target - value) > 1e-3F * std::max(1.0F, std::abs(target));
  if (underWay && !surroundings.reducedMotion) {
    animate();
  } else {
    value = target;
  }
  return value;
}

}  // namespace lab
