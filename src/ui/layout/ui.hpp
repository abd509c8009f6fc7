// What a view draws with during one pass: the painter, a flowing layout, and the list of nodes for
// the browser. A pass carries at most one event. A view never changes its scene while drawing: it
// asks for the change, which the workspace makes when the pass is over.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "ui/draw/painter.hpp"
#include "ui/mirror/mirror.hpp"
#include "workspace/owner/player.hpp"

namespace lab {

// The state of the page around the canvas.
struct Surroundings {
  float width = 0;
  // How much height can be seen at once.
  float roomHeight = 0;
  Viewport viewport;
  Theme theme;
  std::optional<Vec2> pointer;
  std::string focusedId;
  // The focus came from the keyboard, and so must be shown.
  bool focusVisible = false;
  bool reducedMotion = false;
  // Since the last frame. An event's pass takes no time.
  double seconds = 0;
};

struct Interaction {
  // Null unless this pass's event is for this node.
  const Event* event = nullptr;
  bool hovered = false;
  bool focused = false;
  bool disabled = false;
  std::string id;

  bool is(Event::Kind kind) const { return event != nullptr && event->kind == kind; }
};

// What widgets keep from pass to pass.
struct WidgetMemory {
  std::map<std::string, float, std::less<>> numbers;
  std::optional<int> litTag;
  // The seconds of all the frames so far.
  double time = 0;
};

// What a pass leaves behind, besides the drawing.
struct PassResult {
  struct Change {
    std::function<Result<>(Workspace&)> make;
    bool isEdit;
  };

  std::vector<Node> nodes;
  std::vector<Change> changes;
  std::string announcement;
  bool animating = false;
};

class Ui {
 public:
  static constexpr float spacing = 8;

  Ui(Painter& painter, const Surroundings& surroundings, const Workspace& workspace, Motion motion,
     const Event* event, WidgetMemory& memory);

  Painter& painter;
  const Theme& theme;
  const Surroundings& surroundings;
  const Workspace& workspace;
  const Motion motion;

  // Layout flows down a column.
  float width() const { return column_.width; }
  // The column's whole width.
  Rect take(float height);
  // Beside the last item taken this way, if there is room: for buttons.
  Rect takeInline(Vec2 size);
  // The next cell of a grid with as many columns as fit: for labelled controls.
  Rect takeCell(float height);
  float cellWidth() const;
  // The width left for more of those on the current line.
  float roomOnLine() const { return column_.left + column_.width - column_.cursor.x; }
  // Ends the current line. Returns where the next thing will go.
  Vec2 newLine();
  // A picture's height: `aspect` times the width, but no more than fits on the screen.
  float pictureHeight(float aspect) const;
  // Lays out in another column, and then goes back. Returns the bottom of what was drawn there.
  float within(Vec2 corner, float width, const std::function<void()>& draw);
  // Nodes added by `draw` are named after this key, and are disabled if the figure locks it.
  void scoped(std::string_view key, const std::function<void()>& draw);

  Interaction add(Node node);
  bool hovered(const Rect& rect) const {
    return surroundings.pointer && rect.contains(*surroundings.pointer);
  }
  // Links a term to its wire across panels: whatever is pointed at in one frame is lit in the next.
  void pointAt(int tag) { pointedAt_ = tag; }
  bool lit(int tag) const { return memory_.litTag == tag; }
  // Read out by a screen reader when it changes, except during fast play.
  void announce(std::string_view text);
  // Drawn last, above everything else.
  void overlay(std::function<void()> draw) { overlays_.push_back(std::move(draw)); }

  // Changes, made after the pass. Its edits are together one step of Undo. A refusal is shown to the user.
  using Action = std::function<Result<>(Workspace&)>;
  void edit(Action action) { result_.changes.push_back({std::move(action), true}); }
  template <class SceneType>
  void editScene(std::function<void(SceneType&)> change) {
    edit([change = std::move(change)](Workspace& edited) -> Result<> {
      edited.editScene([&](Scene& scene) { change(static_cast<SceneType&>(scene)); });
      return {};
    });
  }
  void set(Settings settings);
  void set(const Parameter& parameter, std::string text) { set({{parameter.spec().key, std::move(text)}}); }
  // These are no edits.
  void act(Action action) { result_.changes.push_back({std::move(action), false}); }
  void look(Settings settings);
  // For a parameter that picks an item: see Integer::index.
  void select(const Integer& parameter, std::optional<int> index) {
    look({{parameter.spec().key, concat(index.value_or(-1) + 1)}});
  }
  void refuse(std::string message);

  double time() const { return memory_.time; }
  // Whether the scene has changed since `revision`, which is then brought up to date.
  bool stale(std::uint64_t& revision) const {
    return std::exchange(revision, workspace.revision()) != workspace.revision();
  }
  float& remembered(std::string_view name, float initial = 0);
  // Glides towards the target over a few frames; jumps under reduced motion.
  float eased(std::string_view name, float target);
  // Asks for another frame. Without this or play, nothing is drawn until the next input.
  void animate() { result_.animating = true; }

  PassResult finish();

 private:
  enum class Line { None, Inline, Cells };
  struct Column {
    float left = 0;
    float width = 0;
    Vec2 cursor;
    float lineBottom = 0;
    Line line = Line::None;
  };
  Rect place(Line line, Vec2 size, float gap);

  const Event* event_;
  WidgetMemory& memory_;
  Column column_;
  std::string scope_;
  bool locked_ = false;
  std::optional<int> pointedAt_;
  std::map<std::string, int> idCounts_;
  std::vector<std::function<void()>> overlays_;
  PassResult result_;
};

}  // namespace lab
