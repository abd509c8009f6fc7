// In the page, HTML elements take choices and typing. In a window, a popup of ImGui's stands in for them.
#pragma once

#include <optional>
#include <span>

#include "ui/mirror/mirror.hpp"

namespace lab {

class InputPopup {
 public:
  // Call after the view, with the last frame's nodes. Returns what was chosen or typed, for `App::handle`.
  std::optional<Event> draw(std::span<const Node> nodes);

 private:
  void open(const Node& node);
  std::optional<Event> drawChoices() const;
  std::optional<Event> drawField();

  Node node_;
  std::string text_;
};

}  // namespace lab
