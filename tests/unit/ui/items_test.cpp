// The lab's own widgets as ImGui items.
#include "test_page.hpp"
#include "ui/widgets/all.hpp"

using namespace lab;
using enum Event::Kind;

TEST_CASE("a control keeps its ID when its label changes and others come before it") {
  bool later = false;
  TestPage page([&](Ui& ui) {
    if (later) button(ui, "New button");
    button(ui, later ? "Pause" : "Play");
    if (later) numberInput(ui, "New number", 1, {0, 2});
    numberInput(ui, later ? "Taux" : "Rate", 1, {0, 2}, {.whole = true});
    if (later) toggle(ui, "New switch", false);
    toggle(ui, later ? "Oui" : "Yes", false);
  });
  const std::array before{page.node("Play").id, page.node("Rate").id, page.node("Yes").id};
  later = true;
  page.draw();
  CHECK(before == std::array{page.node("Pause").id, page.node("Taux").id, page.node("Oui").id});
}

TEST_CASE("a press goes to the handle that lies over a pad, even with no hover before it") {
  Vec2 centre{100, 100};
  int padPresses = 0;
  TestPage page([&](Ui& ui) {
    padPresses += pad(ui, ui.take(200), "Pad", {}).pressed ? 1 : 0;
    centre = handle(ui, centre, "Point", "").movedTo.value_or(centre);
  });
  page.send("Point", {.kind = Press, .at = {104, 97}});
  page.send("Point", {.kind = Drag, .at = {154, 127}});
  page.send("Point", {.kind = Release});
  CHECK(centre == Vec2{150, 130});
  CHECK(padPresses == 0);
  page.send("Pad", {.kind = Press, .at = {104, 97}});
  CHECK(padPresses == 1);
}

TEST_CASE("a whole drag is one step of Undo, and the next drag is another") {
  TestPage page([](Ui& ui) {
    if (const auto to = handle(ui, {100, 100}, "Point", "").movedTo) ui.set({{"b", exact(to->x)}});
  });
  for (const int last : {120, 140}) {
    page.send("Point", {.kind = Press, .at = {100, 100}});
    for (const int x : {105, 110, last}) page.send("Point", {.kind = Drag, .at = {x, 100}});
    page.send("Point", {.kind = Release});
  }
  REQUIRE(page.workspace.undo());
  CHECK(page.workspace.valueOf("b") == "120");
  REQUIRE(page.workspace.undo());
  CHECK(page.workspace.valueOf("b") == TestWorkspace().valueOf("b"));
}

TEST_CASE("a tooltip is opaque in a locked figure too") {
  TestPage page([](Ui& ui) { tooltip(ui, {100, 200}, "Words"); }, "scene=vote&show=sum&lock=all");
  page.draw();
  CHECK(isDrawnIn({100, 150, 100, 50}, page.surroundings.theme.ink));
}

TEST_CASE("a fold stays open through a visit to another scene, and a link starts it afresh") {
  TestPage page([](Ui& ui) { fold(ui, "More"); });
  page.send("More", {.kind = Activate});
  REQUIRE(page.workspace.visit("activation"));
  REQUIRE(page.workspace.visit("vote"));
  page.draw();
  CHECK(page.node("More").position == 1);
  REQUIRE(page.workspace.openPairs("scene=vote&show=sum"));
  page.draw();
  CHECK(page.node("More").position == 0);
}
