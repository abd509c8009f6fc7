// The whole interface, short of a window: it runs passes over the open scene's view, and makes the
// changes that they ask for. The page renders the drawing that they leave; tests drive it natively.
#pragma once

#include "ui/layout/view.hpp"

namespace lab {

struct Frame {
  float height = 0;
  std::vector<Node> nodes;
  std::vector<ForeignText> foreignTexts;
  std::string announcement;
  bool needsAnother = false;
  bool fontsChanged = false;
};

class App {
 public:
  App(Workspace& workspace, Bytes regularFont, Bytes boldFont);

  // Trains for a slice of the frame, if playing.
  void advance(double seconds) { player_.advance(seconds); }
  // Gives the scene's jobs their share of a frame, and draws it.
  Frame draw(const Surroundings& surroundings);
  // Acts on one event. The error is a message for the user.
  Result<> handle(const Event& event, Surroundings surroundings);

  Player& player() { return player_; }
  Drawing& drawing() { return drawing_; }

 private:
  PassResult pass(const Surroundings& surroundings, const Event* event, Frame& frame);

  Workspace& workspace_;
  Player player_;
  Drawing drawing_;
  Typeface typeface_;
  std::unique_ptr<View> view_;
  std::uint64_t viewGeneration_ = 0;
  WidgetMemory memory_;
  bool fontsChanged_ = false;
};

}  // namespace lab
