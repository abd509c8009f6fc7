// What the canvas shows, listed for the browser. The page turns each node into a real, transparent
// HTML element over the canvas. That element takes focus and input, and sends back events.
#pragma once

#include <string>
#include <vector>

#include "ui/draw/geometry.hpp"

namespace lab {

// web/page/stage/elements.ts has the same list.
enum class Role { Heading, Text, Picture, Table, Button, Switch, Fold, Choice, Slider, Field, Handle, Pad };

struct Node {
  Role role = Role::Text;
  std::string label;
  Rect rect;
  // A field's text, a picture's description, or what a slider, handle or pad is at.
  std::string value;
  std::string help;
  // A choice's options, or a table's cells row by row, with the headings first.
  std::vector<std::string> items;
  // A slider's position; the index of a choice; 1 for a switch, fold or button that is on.
  double position = 0;
  double low = 0;
  // For a table, its number of columns.
  double high = 0;
  double step = 0;
  // For a field: it holds one number. For a pad: a finger drags on it, and so cannot scroll from it.
  bool drags = false;
  bool disabled = false;
  // It changes only what is shown, so a locked figure leaves it working.
  bool onlyLooks = false;
  // Made from the panel and the label, unless the label changes.
  std::string id;

  bool operator==(const Node&) const = default;
};

struct Event {
  // web/page/stage/elements.ts has the same list.
  enum class Kind {
    Activate,
    // `number` is the option's index.
    Choose,
    // `number` is the slider's position.
    Slide,
    // `text` was typed into a field.
    Type,
    // A field was dragged or arrowed by `number` steps.
    Nudge,
    Press,
    Drag,
    Release,
    // `text` names the key, as the DOM does.
    Key
  };

  std::string target;
  Kind kind = Kind::Activate;
  double number = 0;
  std::string text;
  Vec2 at;
  bool shift = false;
};

}  // namespace lab
