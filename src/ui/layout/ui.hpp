// What a view draws with during one ImGui frame: the painter, short ways to ImGui's layout, items and
// storage, and the list of nodes for the browser. ImGui's own widgets may be called as well. A view never
// changes its scene while drawing: it asks for the change, which the workspace makes after the frame.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "ui/draw/painter.hpp"
#include "ui/draw/style.hpp"
#include "ui/mirror/mirror.hpp"
#include "workspace/owner/player.hpp"

namespace lab {

// How a figure treats the height that it has. Flow: it is as long as its panels make it. Screen: its panels
// are composed for the height, and what does not fit follows below. Frame: it has exactly that height.
enum class Fit { Flow, Screen, Frame };

// The state of the page around the canvas.
struct Surroundings {
  float width = 0;
  // How much height can be seen at once.
  float roomHeight = 0;
  // How much of that the figure has, without scrolling. 0 where its host gives it all that it asks for.
  float stageHeight = 0;
  Fit fit = Fit::Flow;
  // Which page of panels to show, where they do not all fit in the frame.
  int page = 0;
  Viewport viewport;
  Theme theme;
  std::optional<Vec2> pointer;
  ImGuiID focusedId = 0;
  // The focus came from the keyboard, and so must be shown.
  bool focusVisible = false;
  bool reducedMotion = false;
  // Since the last frame. An event's frame takes no time.
  double seconds = 0;
  // One of the browser's own sliders is being dragged.
  bool sliding = false;
  // The frame is run for an event's sake, and no one sees it.
  bool unseen = false;
  // The frame is to list all the text that it draws.
  bool listsTexts = false;
  // A native window, whose back end gives ImGui its size, time and mouse. The figure scrolls in it.
  bool inWindow = false;
  // The page's own elements lie over the canvas, as they do not in a saved picture or a native window.
  bool hasMirror = false;
  // The frame is to be saved or printed, so nothing in it can be left for a later one.
  bool isStill = false;
  // The page is running the scene's listing.
  bool runsListing = false;

  // Height is scarce, and what is around the panels must take little of it.
  bool isLow() const { return fit != Fit::Flow && stageHeight < 520; }
};

struct Interaction {
  // What the item's element in the mirror has typed, chosen or slid to in this frame, if anything.
  const Event* event = nullptr;
  bool hovered = false;
  // Clicked, or activated from the keyboard.
  bool pressed = false;
  // The pointer went down on it, moved while down, or came up, in this frame.
  bool grabbed = false;
  bool dragged = false;
  bool released = false;
  bool focused = false;
  bool disabled = false;
  ImGuiID id = 0;

  bool is(Event::Kind kind) const { return event != nullptr && event->kind == kind; }
};

// A number in ImGui's storage. A pointer to it would not outlast the storing of another.
class Remembered {
 public:
  Remembered(ImGuiID id, float initial) : id_(id), initial_(initial) {}

  operator float() const { return ImGui::GetStateStorage()->GetFloat(id_, initial_); }
  void set(float value) const { ImGui::GetStateStorage()->SetFloat(id_, value); }

 private:
  ImGuiID id_;
  float initial_;
};

// A picture gives way to text, and takes up what room is left.
struct PictureSize {
  // Its height where nothing limits it.
  float wanted;
  float least;
  float most = INFINITY;

  float at(float stretch) const { return std::floor(std::min(std::max(wanted * stretch, least), most)); }
};

// What some drawing took of its column.
struct Extent {
  float height = 0;
  std::vector<PictureSize> pictures;
  // From its own top.
  std::vector<Rect> items;
};

// What only the page can do. These cross to it by name.
#define LAB_REQUESTS(X) X(RunListing) X(StopListing)
enum class Request { LAB_REQUESTS(LAB_MEMBER) };
constexpr std::array requestNames{LAB_REQUESTS(LAB_NAME)};

// What a frame leaves behind, besides the drawing.
struct FrameResult {
  struct Change {
    std::function<Result<>(Workspace&)> make;
    bool isEdit;
  };

  std::vector<Node> nodes;
  std::vector<Change> changes;
  std::optional<Request> request;
  std::string announcement;
  bool animating = false;
  // Its layout went by measurements that turned out wrong, so it must be run again before it is shown.
  bool unsettled = false;
};

class Ui {
 public:
  static constexpr float spacing = itemSpacing;

  Ui(Painter& painter, const Surroundings& surroundings, const Workspace& workspace, Motion motion,
     const Event* event, FrameResult& result);

  Painter& painter;
  const Theme& theme;
  const Surroundings& surroundings;
  const Workspace& workspace;
  const Motion motion;

  // Layout follows ImGui's cursor down a column.
  static float width();
  // The column's whole width.
  Rect take(float height);
  Rect takePicture(const PictureSize& size);
  // Beside the last item taken this way, if there is room: for buttons.
  Rect takeInline(Vec2 size);
  // The next cell of a grid with as many columns as fit: for labelled controls.
  Rect takeCell(float height);
  static float cellWidth();
  // The width left for more of those on the current line.
  float roomOnLine() const;
  // Ends the current line. Returns where the next thing will go.
  Vec2 newLine();
  // A picture's height: `aspect` times the width, but no more than fits on the screen.
  float pictureHeight(float aspect) const;
  // Lays out in another column, and then goes back. Returns the bottom of what was drawn there.
  float within(Vec2 corner, float width, const std::function<void()>& draw);
  // Pictures in `draw` take this share of the height that they want.
  Extent measured(float stretch, const std::function<void()>& draw);
  // A panel that is shown in parts is not parted within this.
  void keepTogether(const std::function<void()>& draw);
  // For pictures that stand beside others of their size, and so add no height.
  void alongside(const std::function<void()>& draw);
  // What `draw` puts outside the window is not shown, pointed at or mirrored.
  void cutTo(const Rect& window, const std::function<void()>& draw);
  // Stores a measurement that layout depends on. If it has changed, the frame is run again.
  void settle(const Remembered& stored, float value);
  // Items added by `draw` have this key in their IDs, and are disabled if the figure locks it, or if it is a
  // setting of a model that came without its rows.
  void scoped(std::string_view key, const std::function<void()>& draw);
  // The same, unless the figure hides that key.
  void ifShown(std::string_view key, const std::function<void()>& draw);

  // An ImGui item with a button's behaviour, and its node. A later one lies over an earlier one.
  Interaction add(Node node);
  bool hovered(const Rect& rect) const;
  // Links a term to its wire across panels: whatever is pointed at in one frame is lit in the next.
  void pointAt(int tag) { pointedAt_ = tag; }
  bool lit(int tag) const { return litTag_ == tag; }
  // Read out by a screen reader when it changes, except during fast play.
  void announce(std::string_view text);

  // Changes, made after the frame. Its edits are together one step of Undo. A refusal is shown to the user.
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
  void setList(const NumberList& list, const std::vector<double>& values);
  void setElement(const NumberList& list, int index, double value);
  // Starts learning again, after setting these.
  void restart(Settings settings = {});
  // These are no edits.
  void act(Action action) { result_.changes.push_back({std::move(action), false}); }
  void look(Settings settings);
  // For a parameter that picks an item: see Integer::index.
  void select(const Integer& parameter, std::optional<int> index) {
    look({{parameter.spec().key, concat(index.value_or(-1) + 1)}});
  }
  void refuse(std::string message);
  void askPage(Request request) { result_.request = request; }

  static double time() { return ImGui::GetTime(); }
  // Whether the scene has changed since `revision`, which is then brought up to date.
  bool stale(std::uint64_t& revision) const {
    return std::exchange(revision, workspace.revision()) != workspace.revision();
  }
  // Kept for the scene until a link is opened, under the present scope or under an item's ID.
  static Remembered remembered(const char* name, float initial = 0, ImGuiID owner = 0);
  // Glides towards the target over a few frames; jumps under reduced motion.
  float eased(const char* name, float target, ImGuiID owner = 0);
  // Asks for another frame. Without this or play, nothing is drawn until the next input.
  void animate() { result_.animating = true; }

  // An ID from a line of source and the present scope. The items of a loop are numbered in order.
  ImGuiID idAt(Site site, Role role);

  void finish();

 private:
  enum class Line { None, Inline, Cells };
  Rect place(Line line, Vec2 size, float gap);

  const Event* event_;
  FrameResult& result_;
  // What kind of line ImGui's cursor was left below, and where.
  Line line_ = Line::None;
  Vec2 lineEnd_;
  float stretch_ = 1;
  Extent extent_;
  std::optional<int> litTag_;
  std::optional<int> pointedAt_;
  ImGuiStorage idCounts_;
};

}  // namespace lab
