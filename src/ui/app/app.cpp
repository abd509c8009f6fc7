#include "ui/app/app.hpp"

#include "catalogue/catalogue.hpp"
#include "ui/app/transport.hpp"
#include "ui/widgets/all.hpp"

namespace lab {

#define LAB_SCENE(name) std::unique_ptr<View> name##View(const Scene& scene);
#include "catalogue/scene_list.inc"
#undef LAB_SCENE

namespace {

// Room for the focus ring of a control at the edge.
constexpr float margin = 4;
// Any narrower, padding would leave pictures a negative size. A frame that is narrower cuts them off.
constexpr float narrowest = 150;

std::unique_ptr<View> createView(const Workspace& workspace) {
  constexpr std::array factories{
#define LAB_SCENE(name) name##View,
#include "catalogue/scene_list.inc"
#undef LAB_SCENE
  };
  return factories[&workspace.info() - catalogue().data()](workspace.scene());
}

void drawFocus(Ui& ui, const std::vector<Node>& nodes) {
  if (!ui.surroundings.focusVisible) return;
  const auto node = std::ranges::find(nodes, ui.surroundings.focusedId, &Node::id);
  if (node == nodes.end()) return;
  const float radius = node->role == Role::Handle ? node->rect.width : controlRadius;
  ui.painter.outline(node->rect.inset(-2), ui.theme.paper, radius + 1, 2);
  ui.painter.outline(node->rect.inset(-4), ui.theme.ink, radius + 3, 2);
}

}  // namespace

App::App(Workspace& workspace, Bytes regularFont, Bytes boldFont)
    : workspace_(workspace), player_(workspace), typeface_(std::move(regularFont), std::move(boldFont)) {}

PassResult App::pass(const Surroundings& surroundings, const Event* event, Frame& frame) {
  if (std::exchange(viewGeneration_, workspace_.generation()) != workspace_.generation()) {
    view_ = createView(workspace_);
    memory_ = {};
    workspace_.watch();
  }
  memory_.time += surroundings.seconds;
  const Viewport& viewport = surroundings.viewport;
  fontsChanged_ |= typeface_.rasterise(viewport.scale);

  Painter painter(viewport, typeface_, surroundings.theme, drawing_);
  Motion motion = player_.motion();
  if (surroundings.reducedMotion) motion.phase = 1;
  Ui ui(painter, surroundings, workspace_, motion, event, memory_);
  frame.height = ui.within({margin, margin}, std::max(surroundings.width, narrowest) - 2 * margin, [&] {
    drawPresets(ui);
    drawTransport(ui, player_);
    if (ui.newLine().y > margin) ui.take(0);
    drawColumns(ui, view_->layout(ui));
  });
  PassResult result = ui.finish();
  drawFocus(ui, result.nodes);
  frame.foreignTexts = painter.takeForeignTexts();

  return result;
}

Frame App::draw(const Surroundings& surroundings) {
  player_.workOnJobs();
  Frame frame;
  PassResult result = pass(surroundings, nullptr, frame);
  frame.nodes = std::move(result.nodes);
  if (!player_.motion().fast) frame.announcement = std::move(result.announcement);
  frame.needsAnother = result.animating || player_.needsFrames();
  frame.fontsChanged = std::exchange(fontsChanged_, false);
  return frame;
}

Result<> App::handle(const Event& event, Surroundings surroundings) {
  using enum Event::Kind;
  const bool drags = event.kind == Drag || event.kind == Slide || event.kind == Nudge;
  if (!drags) workspace_.endGesture();

  // Nothing is in view, so this pass skips most of the drawing.
  surroundings.viewport.rect = {0, -2, 1, 1};
  surroundings.seconds = 0;
  Frame frame;
  const auto changes = pass(surroundings, &event, frame).changes;
  const auto makeAll = [&]() -> Result<> {
    for (const auto& change : changes) {
      if (auto made = change.make(workspace_); !made) return made;
    }
    return {};
  };
  return std::ranges::any_of(changes, &PassResult::Change::isEdit)
             ? workspace_.asOneEdit(makeAll, event.target)
             : makeAll();
}

}  // namespace lab
