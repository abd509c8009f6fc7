// The interface around one panel of a test's own, driven as the page's mirror drives it.
#pragma once

#include <doctest/doctest.h>

#include "base/file.hpp"
#include "support/test_workspace.hpp"
#include "ui/app/app.hpp"

namespace lab {

inline bool isDrawnIn(const Rect& rect, Colour colour) {
  return std::ranges::any_of(Drawing::lists(), [&](const ImDrawList* list) {
    return std::ranges::any_of(list->VtxBuffer, [&](const ImDrawVert& vertex) {
      return vertex.col == packed(colour) && rect.contains(fromImGui(vertex.pos));
    });
  });
}

class TestPage {
 public:
  using Panel = std::function<void(Ui&)>;

  explicit TestPage(const Panel& panel, std::string_view link = "scene=vote&show=sum")
      : app(workspace, font("regular"), font("bold"),
            [panel](const Workspace&) { return std::make_unique<OnePanel>(panel); }) {
    REQUIRE(workspace.openPairs(link));
    std::uint8_t shade = 0;
    surroundings.theme = Theme::read([&](const std::string&) { return Colour{shade += 9, 1, 2, 255}; });
    draw();
  }

  void draw() { frame_ = app.draw(surroundings); }

  Node node(std::string_view label) const {
    const auto found = std::ranges::find(frame_.nodes, label, &Node::label);
    REQUIRE(found != frame_.nodes.end());
    return *found;
  }

  void send(std::string_view label, Event event) {
    event.target = node(label).id;
    REQUIRE(app.handle(event, surroundings));
    if (event.kind == Event::Kind::Press || event.kind == Event::Kind::Drag) surroundings.pointer = event.at;
    draw();
  }

  TestWorkspace workspace;
  Surroundings surroundings{.width = 600, .roomHeight = 400, .viewport = {{0, 0, 600, 400}}, .seconds = 0.02};
  App app;

 private:
  struct OnePanel final : View {
    explicit OnePanel(Panel panel) : panel(std::move(panel)) {}
    std::vector<Column> layout(Ui& ui) override {
      return {{300, {{"sum", [&] { panel(ui); }}}}};
    }
    std::span<const Need> needs() const override { return {&need, 1}; }
    Need need{"sum", 300, 100};
    Panel panel;
  };

  static Bytes font(std::string_view weight) { return fileBytes(concat(FONT_FOLDER, "/", weight, ".ttf")); }

  Frame frame_;
};

}  // namespace lab
