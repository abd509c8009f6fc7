#include "ui/layout/composition.hpp"

#include <doctest/doctest.h>

#include "engine/numerics/random.hpp"

using namespace lab;

namespace {

constexpr Need picture{"picture", 300, 50, 150};
constexpr Need text{"text", 250, 200};

}  // namespace

TEST_CASE("a picture and its text stand side by side in a low frame, and one above the other on a phone") {
  const std::array panels{picture, text};
  const auto low = compose(panels, {750, 350});
  REQUIRE(low.size() == 2);
  CHECK(low[0].width > low[1].width);

  const auto phone = compose(panels, {340, 650});
  REQUIRE(phone.size() == 1);
  CHECK(phone[0].count == 2);
  CHECK(phone[0].width == 340);
}

TEST_CASE("a panel that does not fit waits for the next page, unless it is the first") {
  const std::array panels{picture, text};
  for (const Vec2 room : {Vec2{340, 350}, Vec2{100, 40}}) {
    const auto columns = compose(panels, room);
    REQUIRE(columns.size() == 1);
    CHECK(columns[0].count == 1);
    CHECK(columns[0].width == room.x);
  }
}

TEST_CASE("a square picture is given no more width than its height lets it use") {
  const std::array panels{Need{"square", 200, 50, 150, Need::Shape::Square}};
  CHECK(compose(panels, {1200, 350}).front().width < 360);
}

TEST_CASE("any composition stays in its room, and gives each panel what it needs") {
  Random random(1, Stream::Display);
  const auto between = [&](double low, double high) {
    return std::round(static_cast<float>(random.uniform(low, high)));
  };
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Need> panels(1 + random.below(9));
    for (Need& panel : panels)
      panel = {"", between(150, 400), between(30, 300), random.chance(0.5) ? between(80, 250) : 0};
    const Vec2 room{between(400, 1600), between(200, 900)};

    std::span<const Need> rest = panels;
    float width = -composedColumnGap;
    for (const ComposedColumn& column : compose(panels, room)) {
      float height = -panelGap;
      for (const Need& panel : rest.first(column.count)) {
        CHECK(column.width >= panel.width);
        height += panel.text + panel.picture + panelGap;
      }
      CHECK((column.count == 1 || height <= room.y));
      width += column.width + composedColumnGap;
      rest = rest.subspan(column.count);
    }
    CHECK(rest.size() < panels.size());
    CHECK(width <= room.x);
  }
}
