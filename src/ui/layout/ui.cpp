#include "ui/layout/ui.hpp"

#include <imgui_internal.h>

namespace lab {
namespace {

constexpr float narrowestCell = 200;
constexpr float cellGap = 20;
// The menu, title and transport above a picture.
constexpr float headerHeight = 200;
constexpr float shortestPicture = 280;
constexpr double easingSeconds = 0.07;
// Of a column's width, for a stock slider. Its label has the rest.
constexpr float stockItemShare = 0.6F;
constexpr int noTag = INT_MIN;

float columnLeft(const ImGuiWindow& window) {
  return window.Pos.x + window.DC.Indent.x + window.DC.ColumnsOffset.x;
}

// A refusal names settings by their keys in a link. Someone who used a control knows only their labels.
std::string withLabels(std::string refusal, const Scene& scene, const Settings& typed) {
  for (const Parameter* parameter : scene.parameters()) {
    if (std::ranges::contains(typed, parameter->key(), &Setting::value)) continue;
    const std::string key = inQuotes(parameter->key());
    if (const auto at = refusal.find(key); at != std::string::npos)
      refusal.replace(at, key.size(), inQuotes(parameter->spec().label));
  }
  return refusal;
}

int& storedTag() { return *ImGui::GetStateStorage()->GetIntRef(ImHashStr("lit"), noTag); }

}  // namespace

Ui::Ui(Painter& painter, const Surroundings& surroundings, const Workspace& workspace, Motion motion,
       const Event* event, FrameResult& result)
    : painter(painter),
      theme(surroundings.theme),
      surroundings(surroundings),
      workspace(workspace),
      motion(motion),
      event_(event),
      result_(result),
      litTag_(storedTag() == noTag ? std::nullopt : std::optional(storedTag())) {}

float Ui::width() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  return window.WorkRect.Max.x - columnLeft(window);
}

Vec2 Ui::newLine() {
  line_ = Line::None;
  return fromImGui(ImGui::GetCursorScreenPos());
}

float Ui::roomOnLine() const {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  if (line_ == Line::None || lineEnd_ != fromImGui(window.DC.CursorPosPrevLine)) return width();
  return window.WorkRect.Max.x - lineEnd_.x - (line_ == Line::Cells ? cellGap : inlineSpacing);
}

Rect Ui::place(Line line, Vec2 size, float gap) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  const float room = roomOnLine();
  if (line == line_ && room < width() && size.x <= room + 0.5F) ImGui::SameLine(0, gap);
  const Vec2 corner = newLine();
  const Rect rect{corner.x, corner.y, std::min(size.x, width()), size.y};
  ImGui::ItemSize(toImGui(rect.size()));
  extent_.items.push_back(rect);
  line_ = line;
  lineEnd_ = fromImGui(window.DC.CursorPosPrevLine);
  return rect;
}

Rect Ui::take(float height) {
  newLine();
  return place(Line::None, {width(), height}, 0);
}

Rect Ui::takePicture(const PictureSize& size) {
  extent_.pictures.push_back(size);
  return take(size.at(stretch_));
}

Rect Ui::takeInline(Vec2 size) { return place(Line::Inline, size, inlineSpacing); }

Rect Ui::takeCell(float height) { return place(Line::Cells, {cellWidth(), height}, cellGap); }

float Ui::cellWidth() {
  const float cells = std::max(1.0F, std::floor((width() + cellGap) / (narrowestCell + cellGap)));
  return (width() + cellGap) / cells - cellGap;
}

float Ui::pictureHeight(float aspect) const {
  return std::round(
      std::min(width() * aspect, std::max(shortestPicture, surroundings.roomHeight - headerHeight)));
}

float Ui::within(Vec2 corner, float width, const std::function<void()>& draw) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const auto cursorOf = [&] {
    return std::tie(window.DC.CursorPos, window.DC.CursorPosPrevLine, window.DC.PrevLineSize,
                    window.WorkRect.Max.x, window.ContentRegionRect.Max.x, line_, lineEnd_);
  };
  const std::tuple<ImVec2, ImVec2, ImVec2, float, float, Line, Vec2> outer = cursorOf();
  ImGui::SetCursorScreenPos({std::round(corner.x), std::round(corner.y)});
  window.WorkRect.Max.x = window.ContentRegionRect.Max.x = std::round(corner.x) + width;
  newLine();
  ImGui::BeginGroup();
  ImGui::PushItemWidth(std::floor(width * stockItemShare));
  draw();
  ImGui::PopItemWidth();
  ImGui::EndGroup();
  cursorOf() = outer;
  return ImGui::GetItemRectMax().y;
}

Extent Ui::measured(float stretch, const std::function<void()>& draw) {
  const float top = newLine().y;
  const std::size_t firstNode = result_.nodes.size();
  extent_ = {};
  stretch_ = stretch;
  draw();
  stretch_ = 1;
  Extent extent = std::exchange(extent_, {});
  extent.height = std::max(0.0F, newLine().y - spacing - top);
  // ImGui places its own tables and widgets.
  for (const Node& node : std::span(result_.nodes).subspan(firstNode))
    if (node.isStock || node.role == Role::Table) extent.items.push_back(node.rect);
  for (Rect& item : extent.items) item.y -= top;
  return extent;
}

void Ui::keepTogether(const std::function<void()>& draw) {
  const Vec2 corner = newLine();
  draw();
  extent_.items.push_back(Rect::between(corner, newLine() - Vec2{0, spacing}));
}

void Ui::alongside(const std::function<void()>& draw) {
  const std::size_t before = extent_.pictures.size();
  draw();
  extent_.pictures.resize(before);
}

void Ui::cutTo(const Rect& window, const std::function<void()>& draw) {
  std::vector<Node> before = std::exchange(result_.nodes, {});
  ImGui::PushClipRect(toImGui(window.at(0, 0)), toImGui(window.at(1, 1)), true);
  painter.withWindow(window, draw);
  ImGui::PopClipRect();
  for (Node& node : result_.nodes) {
    const bool isArea = node.role <= Role::Table || node.role >= Role::Pad;
    if (!window.holds(node.rect) && !(isArea && window.inset(spacing).overlaps(node.rect))) continue;
    node.rect = Rect::between(window.clamp(node.rect.at(0, 0)), window.clamp(node.rect.at(1, 1)));
    before.push_back(std::move(node));
  }
  result_.nodes = std::move(before);
}

void Ui::settle(const Remembered& stored, float value) {
  // An event's frame must leave things where the reader last saw them.
  if (stored == value || surroundings.unseen) return;
  stored.set(value);
  result_.unsettled = true;
}

bool Ui::hovered(const Rect& rect) const {
  const auto& pointer = surroundings.pointer;
  return pointer && rect.contains(*pointer) && painter.window().contains(*pointer);
}

void Ui::scoped(std::string_view key, const std::function<void()>& draw) {
  const bool locked = workspace.figure().locks(key) || workspace.wouldSpoilModel(key);
  ImGui::PushID(ImHashData(key.data(), key.size()));
  if (locked) {
    // BeginDisabled would also fade tables and tooltips, which are there to be read.
    ImGui::PushItemFlag(ImGuiItemFlags_Disabled, true);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(theme.edge));
  }
  draw();
  if (locked) {
    ImGui::PopStyleColor();
    ImGui::PopItemFlag();
  }
  ImGui::PopID();
}

void Ui::ifShown(std::string_view key, const std::function<void()>& draw) {
  if (workspace.figure().shows(key)) scoped(key, draw);
}

ImGuiID Ui::idAt(Site site, Role role) {
  const auto hashed = [](std::array<int, 2> numbers, ImGuiID seed) {
    return ImHashData(numbers.data(), sizeof numbers, seed);
  };
  const ImGuiID id =
      hashed({site.line, static_cast<int>(role)}, ImGui::GetCurrentWindowRead()->IDStack.back());
  return hashed({(*idCounts_.GetIntRef(id))++, 0}, id);
}

Interaction Ui::add(Node node) {
  node.id = idAt(node.site, node.role);
  Interaction state{.id = node.id};
  if (node.role > Role::Table) {
    const bool locked = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
    node.disabled = node.disabled || (locked && !node.onlyLooks);
    const ImRect bounds{toImGui(node.rect.at(0, 0)), toImGui(node.rect.at(1, 1))};
    bool held = false;
    ImGui::PushItemFlag(ImGuiItemFlags_Disabled, node.disabled);
    if (ImGui::ItemAdd(bounds, node.id, nullptr, ImGuiItemFlags_AllowOverlap))
      state.pressed = ImGui::ButtonBehavior(bounds, node.id, &state.hovered, &held) && !node.disabled;
    ImGui::PopItemFlag();
    const ImGuiIO& io = ImGui::GetIO();
    state.grabbed = held && io.MouseClicked[ImGuiMouseButton_Left];
    state.dragged = held && !state.grabbed && fromImGui(io.MouseDelta) != Vec2{};
    state.released = io.MouseReleased[ImGuiMouseButton_Left] && ImGui::IsItemDeactivated();
    state.focused = surroundings.focusedId == node.id;
    state.disabled = node.disabled;
    if (event_ != nullptr && event_->target == node.id && !node.disabled) state.event = event_;
  }
  result_.nodes.push_back(std::move(node));
  return state;
}

void Ui::announce(std::string_view text) {
  result_.announcement += concat(result_.announcement.empty() ? "" : " ", text);
}

void Ui::finish() {
  storedTag() = pointedAt_.value_or(noTag);
  // Where items overlap, ImGui knows which is hovered only in the next frame.
  if (litTag_ != pointedAt_ || GImGui->HoveredId != GImGui->HoveredIdPreviousFrame) animate();
}

void Ui::set(Settings settings) {
  if (workspace.onlyLooks(settings)) return look(std::move(settings));
  edit([settings = std::move(settings)](Workspace& edited) {
    return edited.set(settings).transform_error(
        [&](std::string refusal) { return withLabels(std::move(refusal), edited.scene(), settings); });
  });
}

void Ui::setList(const NumberList& list, const std::vector<double>& values) { set(list, list.write(values)); }

void Ui::setElement(const NumberList& list, int index, double value) {
  std::vector<double> values = list();
  values[index] = value;
  setList(list, values);
}

void Ui::restart(Settings settings) {
  edit([settings = std::move(settings)](Workspace& edited) {
    return (settings.empty() ? Result<>() : edited.set(settings)).transform([&] { edited.restart(); });
  });
}

void Ui::look(Settings settings) {
  act([settings = std::move(settings)](Workspace& looked) { return looked.look(settings); });
}

void Ui::refuse(std::string message) {
  act([message = std::move(message)](Workspace&) -> Result<> { return std::unexpected(message); });
}

Remembered Ui::remembered(const char* name, float initial, ImGuiID owner) {
  return {owner != 0 ? ImHashStr(name, 0, owner) : ImGui::GetID(name), initial};
}

float Ui::eased(const char* name, float target, ImGuiID owner) {
  const Remembered stored = remembered(name, target, owner);
  float value = stored;
  value += (target - value) * static_cast<float>(1 - std::exp(-surroundings.seconds / easingSeconds));
  const bool underWay = std::abs(target - value) > 1e-3F * std::max(1.0F, std::abs(target));
  if (underWay && !surroundings.reducedMotion) {
    animate();
  } else {
    value = target;
  }
  stored.set(value);
  return value;
}

}  // namespace lab
