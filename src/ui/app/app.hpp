// The whole interface, short of a window: it runs passes over the open scene's view, and makes the
// changes that they ask for. The page renders the drawing that they leave; tests drive it natively.
#pragma once

#include <map>

#include "ui/layout/view.hpp"
#include "workspace/history/undo.hpp"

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
  App(Lab& lab, Bytes regularFont, Bytes boldFont);

  // Trains for a slice of the frame, if playing.
  void advance(double seconds) { player_.advance(seconds); }
  Frame draw(const Surroundings& surroundings);
  // Acts on one event. The error is a message for the user.
  Result<> handle(const Event& event, Surroundings surroundings);
  // Goes to a scene as the user last left it.
  Result<> visit(std::string_view key);

  Player& player() { return player_; }
  UndoHistory& history() { return history_; }
  Drawing& drawing() { return drawing_; }

 private:
  PassResult pass(const Surroundings& surroundings, const Event* event, Frame& frame);

  Lab& lab_;
  Player player_;
  UndoHistory history_;
  Drawing drawing_;
  Typeface typeface_;
  std::unique_ptr<View> view_;
  std::uint64_t viewGeneration_ = 0;
  WidgetMemory memory_;
  std::map<std::string, Snapshot, std::less<>> shelvedScenes_;
  bool fontsChanged_ = false;
  // The node whose drag is under way. A whole drag is one step of undo.
  std::string draggedId_;
};

}  // namespace lab
