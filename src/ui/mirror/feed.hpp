// Gives ImGui the page's input. Call these between frames.
#pragma once

#include <optional>

#include "ui/mirror/mirror.hpp"

namespace lab {

void feedPointer(std::optional<Vec2> pointer);
// A press of the pointer, of a button or of a stock slider's arrow key, for the next frame.
void feedEvent(const Event& event, const Node& target);
// Lets go of a key, which the page reports only as it goes down.
void finishEvent(const Event& event, const Node& target);

}  // namespace lab
