// ImGui's own widgets, dropped into a view.
#include "test_page.hpp"
#include "ui/widgets/all.hpp"

using namespace lab;
using enum Event::Kind;

namespace {

struct Form {
  int presses = 0;
  bool checked = false;
  float level = 0.5F;

  void operator()(Ui& ui) {
    presses += ImGui::Button("Press##hidden") ? 1 : 0;
    ImGui::SameLine();
    button(ui, "Ours");
    ImGui::Checkbox("Check", &checked);
    ImGui::SliderFloat("Level", &level, 0, 1, "%.2f");
    note(ui, "Below");
  }
};

}  // namespace

TEST_CASE("a stock button, checkbox and slider appear in the mirror, and work through it") {
  Form form;
  TestPage page(std::ref(form));
  CHECK(page.node("Press").role == Role::Button);
  page.send("Press", {.kind = Activate});
  page.send("Press", {.kind = Activate});
  CHECK(form.presses == 2);

  CHECK(page.node("Check").role == Role::Switch);
  CHECK(page.node("Check").position == 0);
  page.send("Check", {.kind = Activate});
  CHECK(form.checked);
  CHECK(page.node("Check").position == 1);

  CHECK(page.node("Level").value == "0.50");
  for (const char* key : {"ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"})
    page.send("Level", {.kind = Key, .text = key});
  CHECK(page.node("Level").value == "0.52");
  const Rect track = page.node("Level").rect;
  page.send("Level", {.kind = Press, .at = track.at(0.25F, 0.5F)});
  CHECK(form.level == doctest::Approx(0.25).epsilon(0.02));
  page.send("Level", {.kind = Drag, .at = track.at(1.5F, 3)});
  page.send("Level", {.kind = Release});
  CHECK(page.node("Level").value == "1.00");
}

TEST_CASE("stock widgets share our layout, sizes and colours") {
  Form form;
  TestPage page(std::ref(form));
  const Rect stock = page.node("Press").rect;
  const Rect ours = page.node("Ours").rect;
  CHECK(stock.height == ours.height);
  CHECK(stock.y == ours.y);
  CHECK(ours.x == stock.right() + inlineSpacing);
  CHECK(page.node("Below").rect.y == page.node("Level").rect.bottom() + itemSpacing);
  const Theme& theme = page.surroundings.theme;
  for (const Colour colour : {theme.surface, theme.line, theme.ink}) {
    CHECK(isDrawnIn(stock, colour));
    CHECK(isDrawnIn(ours, colour));
  }
}

TEST_CASE("a stock widget is mirrored when it is off the screen, and does nothing in a locked figure") {
  Form form;
  TestPage page(std::ref(form), "scene=vote&show=sum&lock=sum");
  page.surroundings.viewport.rect.y = 2000;
  page.draw();
  CHECK(page.node("Press").disabled);
  page.send("Press", {.kind = Activate});
  page.send("Level", {.kind = Key, .text = "ArrowRight"});
  page.send("Level", {.kind = Press, .at = page.node("Level").rect.at(0.1F, 0.5F)});
  CHECK(form.presses == 0);
  CHECK(form.level == 0.5F);
}
