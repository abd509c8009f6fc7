#include "ui/draw/drawing.hpp"

namespace lab {

Drawing::Drawing() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().CircleTessellationMaxError = 0.12F;
}

Drawing::~Drawing() { ImGui::DestroyContext(); }

void Drawing::begin(const Viewport& viewport) {
  viewport_ = viewport;
  layers.instances.clear();
  layers.batches.clear();
  layers.fieldValues.clear();
  ImGui::NewFrame();
}

void Drawing::end() {
  ImGui::Render();
  const float scale = viewport_.scale;
  const Vec2 origin = viewport_.rect.at(0, 0);
  const Rect canvas = Rect::between({0, 0}, size());
  const auto clipCorner = [&](float x, float y) {
    return canvas.clamp({std::round((x - origin.x) * scale), std::round((y - origin.y) * scale)});
  };
  for (ImDrawList* list : lists()) {
    for (ImDrawVert& vertex : list->VtxBuffer)
      vertex.pos = {(vertex.pos.x - origin.x) * scale, (vertex.pos.y - origin.y) * scale};
    for (ImDrawCmd& command : list->CmdBuffer) {
      const Vec2 low = clipCorner(command.ClipRect.x, command.ClipRect.y);
      const Vec2 high = clipCorner(command.ClipRect.z, command.ClipRect.w);
      command.ClipRect = {low.x, low.y, high.x, high.y};
    }
  }
}

Vec2 Drawing::size() const {
  const Vec2 pixels = viewport_.rect.size() * viewport_.scale;
  return {std::round(pixels.x), std::round(pixels.y)};
}

std::span<ImDrawList* const> Drawing::lists() {
  const auto& lists = ImGui::GetDrawData()->CmdLists;
  return {lists.begin(), lists.end()};
}

void Drawing::addBatch(ImDrawList& list, const Layers::Batch& batch) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void* index = reinterpret_cast<void*>(layers.batches.size());
  list.AddCallback([](const ImDrawList*, const ImDrawCmd*) {}, index);
  layers.batches.push_back(batch);
}

const Layers::Batch& Drawing::batchOf(const ImDrawCmd& callback) const {
  return layers.batches[reinterpret_cast<std::size_t>(callback.UserCallbackData)];
}

}  // namespace lab
