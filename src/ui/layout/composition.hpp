// Shares out a screen among panels. It works from what each panel says that it needs, not from what it
// holds now, so panels keep their places whatever the reader presses.
#pragma once

#include <span>
#include <vector>

#include "ui/draw/geometry.hpp"

namespace lab {

constexpr float panelGap = 14;
constexpr float composedColumnGap = 24;

// The least room in which a panel reads well.
struct Need {
  // A banner is a line or two of text, which runs across the top when it comes first.
  enum class Shape { Wide, Square, Banner };

  const char* key;
  float width;
  // The usual height of its title, text and controls.
  float text;
  // The least height of its picture, if it has one.
  float picture = 0;
  Shape shape = Shape::Wide;
};

struct ComposedColumn {
  // How many of the panels, in their order, it holds.
  std::size_t count;
  float width;
};

// Columns, from the left, for as many of the leading panels as fit in the room, and at least one. Of the
// ways to divide them, it is the one with the largest pictures. They may leave some of the width over.
std::vector<ComposedColumn> compose(std::span<const Need> panels, Vec2 room);

}  // namespace lab
