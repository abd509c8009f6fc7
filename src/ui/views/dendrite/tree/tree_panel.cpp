// The tree's panel: its frame, labels, caption and selection.
#include "scenes/dendrite/explanation/dendrite_experiments.hpp"
#include "ui/views/dendrite/view/dendrite_display.hpp"
#include "ui/widgets/pictures/tree_style.hpp"

namespace lab {
namespace {

// The longest caption, set in one line.
constexpr float captionLength = 570;

int firingCount(const DendriteDisplay& display) {
  int count = 0;
  for (int j = 0; j < display.segmentCount(); ++j) count += display.response.fires(j) ? 1 : 0;
  return count;
}

TreeCaption stageCaption(const DendriteDisplay& display) {
  const DendriticConfig& config = display.animated->config;
  const std::string soma = fixed(display.response.soma, 2);
  const int firing = firingCount(display);
  if (display.phase < Stages::summing) {
    return {"1. A pattern arrives", concat("It switches on ", counted(display.inputs.count(), "input"),
                                           ", and the synapses that read them light up.")};
  }
  if (display.phase < Stages::jumping)
    return {"2. Each segment adds its inputs",
            "A segment adds the weights of its active synapses. It is drawn full at a sum of 0.5."};
  if (display.phase < Stages::gathering) {
    if (firing == 0)
      return {"3. No segment fires", "No sum reaches 0.5, so each segment's output is just its sum."};
    return {concat("3. The jump: ", counted(firing, "segment"), firing == 1 ? " fires" : " fire"),
            config.jump ? "At a sum of 0.5, the output jumps to 1. Below 0.5, the output is just the sum."
                        : "The jump is switched off, so every segment passes on its sum."};
  }
  if (display.phase < Stages::returning) {
    return {
        display.response.yes() ? "4. The soma fires" : "4. The soma stays silent",
        concat("It compares the segments' weighted outputs with its threshold. Its output is ", soma, ".")};
  }
  if (config.dendritesHeld)
    return {"5. The soma's output travels back",
            "The dendrites are frozen, so only the weights at the soma can change, by reward."};
  const bool usesSoma = config.somaFeedback && config.ruleUsesSoma();
  if (!display.animated->ruleChanges.empty()) {
    return {usesSoma ? "5. The soma's output travels back" : "5. The synapses learn",
            "Your formula acts on every synapse. A weight may grow (triangle up) or shrink (down)."};
  }
  if (!usesSoma) {
    return {"5. The synapses learn",
            "The soma's output is not used. Active synapses grow (triangle up) or shrink (down)."};
  }
  return {
      "5. The soma's output travels back",
      concat("Every segment receives s = ", soma, ". Active synapses grow (triangle up) or shrink (down).")};
}

std::string responseSentences(const DendriteDisplay& display) {
  const int firing = firingCount(display);
  const float soma = display.response.soma;
  // Enough decimals that an output near 0.5 is not shown as 0.5.
  int decimals = 2;
  while (soma != 0.5F && decimals < 8 && fixed(soma, decimals) == fixed(0.5, decimals)) ++decimals;
  const std::string output = fixed(soma, decimals);
  return sentences(
      {firing == 0   ? "No segment fires."
       : firing == 1 ? "1 segment fires."
                     : concat(grouped(firing), " segments fire."),
       display.response.yes() ? concat("The soma's output is ", output, ", above 0.5, so the neuron fires.")
       : soma < 0.5F
           ? concat("The soma's output is ", output, ", below 0.5, so the neuron stays silent.")
           : concat("The soma's output is ", output, ", not above 0.5, so the neuron stays silent.")});
}

TreeCaption captionOf(const Ui& ui, const DendriteDisplay& display) {
  const DendriteScene& scene = display.scene;
  if (display.animated != nullptr) return stageCaption(display);
  const std::string answer = responseSentences(display);
  if (scene.probing())
    return {display.response.yes() ? "It fires for your pattern" : "It stays silent for your pattern",
            answer};
  if (const auto done = scene.slowScoring())
    return {"Testing the neuron", concat("It is answering test patterns: ", percent(*done), " done.")};
  if (ui.motion.fast && scene.rewarding())
    return {"Learning from reward",
            "Segments that help to give the right answer get thicker, and the others fade."};
  if (ui.motion.fast)
    return {"Learning without reward",
            "Patterns pass too fast to see, so a segment's glow shows how often it fires."};
  if (const auto rest = scene.rest()) {
    const auto summary = summaryOf(scene, display.scores);
    if (!summary) return {rest->reason, answer};
    const bool canDraw = ui.workspace.figure().showsPanel("input");
    return {rest->reason, sentences({*summary, canDraw ? "Now draw on the input to test it." : ""})};
  }
  if (scene.examplesSeen() > 0) return {"The last pattern", answer};
  return {scene.changedMidRun() ? "Its weights were given to it" : "Untrained: press Play",
          "Each segment acts like a small neuron. Each dot is a synapse: a larger dot has a larger weight."};
}

Vec2 tipOf(const TreeShape& tree, const Rect& crown, int segment) {
  return tree.placed(crown, tree.joints[tree.segments[segment].front()].at);
}

int segmentNear(const TreeShape& tree, const Rect& crown, Vec2 point) {
  int nearest = 0;
  float least = INFINITY;
  for (const TreeShape::Joint& joint : tree.joints) {
    const float squared = (tree.placed(crown, joint.at) - point).squaredLength();
    if (joint.nearness < 1 || squared >= least) continue;
    least = squared;
    nearest = joint.segment;
  }
  return nearest;
}

// A sleeve round the segment, under the tree.
void markSegment(Ui& ui, const TreeShape& tree, const Rect& crown, int segment, Colour rim) {
  const float width = std::max(11.0F, 1.15F * tree.spacing * crown.height);
  std::vector<Stroke> strokes;
  for (const auto& [size, colour] :
       {std::pair{width + 3, rim}, std::pair{width, mix(treeGround(ui.theme), rim, 0.07F)}}) {
    for (const int index : tree.segments[segment]) {
      const TreeShape::Joint& joint = tree.joints[index];
      strokes.push_back({tree.placed(crown, tree.joints[joint.parent].at), tree.placed(crown, joint.at), size,
                         size, colour});
    }
  }
  ui.painter.strokes(strokes);
}

void drawLabel(Ui& ui, Vec2 at, Align align, std::string_view text, Vec2 target, float gap) {
  // On a plate, because a small tree leaves it no clear space.
  const float width = ui.painter.textWidth(text, Font::Small);
  const Rect rect = Rect::around(at + Vec2{align == Align::Left ? width / 2 : -width / 2, 0},
                                 {width, Typeface::lineHeight(Font::Small)});
  ui.painter.fill(rect.inset(-4, 0, -4, 0), treeGround(ui.theme), 5);
  ui.painter.text(at, text, {.font = Font::Small, .align = align});
  const Vec2 from = rect.inset(-4, -1, -4, -1).clamp(target);
  if ((target - from).length() > gap)
    ui.painter.polyline(std::array{from, target - (target - from).unit() * gap}, ui.theme.edge, 0.8F);
}

void drawLabels(Ui& ui, const DendriteDisplay& display, const Rect& crown) {
  const TreeShape& tree = *display.tree;
  const auto labelSegment = [&](Vec2 at, Align align, std::string_view text) {
    drawLabel(ui, at, align, text, tipOf(tree, crown, segmentNear(tree, crown, at)), 8);
  };
  const Vec2 axon = tree.placed(crown, tree.axonAt(0.85F));
  const Vec2 soma = tree.placed(crown, tree.soma());
  labelSegment(crown.at(0, 0) + Vec2{4, 6}, Align::Left, "segment");
  labelSegment(crown.at(1, 0) + Vec2{-4, 6}, Align::Right, "synapses");
  drawLabel(ui, {soma.x - 24, axon.y}, Align::Right, "soma", soma, 0.05F * crown.height);
  if (crown.height > 300) drawLabel(ui, axon + Vec2{24, 0}, Align::Left, "axon", axon, 8);
}

void growTree(Ui& ui, DendriteDisplay& display, const TreeGrowth::Plan& plan) {
  if (!display.growth || display.growth->plan() != plan) display.growth.emplace(plan);
  if (display.tree && std::ssize(display.tree->segments) != plan.segments) display.tree.reset();
  TreeGrowth& growth = *display.growth;
  const bool canWait = plan.isLarge() && !ui.surroundings.isStill;
  if (!ui.surroundings.unseen) growth.advance(display.tree);
  while (!canWait && !growth.isDone()) growth.advance(display.tree);
  if (!growth.isDone()) ui.animate();
}

void drawGrownTree(Ui& ui, const DendriteDisplay& display, const Rect& rect, const Rect& crown,
                   std::optional<Vec2> cursor) {
  const TreeShape& tree = *display.tree;
  if (cursor) {
    const int pointedAt = segmentNear(tree, crown, *cursor);
    markSegment(ui, tree, crown, pointedAt, ui.theme.edge);
    tooltip(ui, *cursor, display.describe(pointedAt));
  }
  if (display.picked) markSegment(ui, tree, crown, display.selected, ui.theme.ink);
  ui.painter.clipped(rect.inset(1), [&] { drawTreeMarks(ui, display, crown); });
  drawLabels(ui, display, crown);
}

}  // namespace

void drawTree(Ui& ui, DendriteDisplay& display) {
  const float textWidth = ui.width() - 2 * captionPadding;
  const float captionHeight = TreeCaption::heightFor(ui, captionLength);
  // Under the title and transport if the screen has room for both, and otherwise on a screen of its own.
  const float screen = ui.surroundings.roomHeight;
  const float tallest = std::max(std::clamp(screen - 80, 300.0F, 400.0F), screen - 236);
  const Rect rect = ui.takePicture({std::min(ui.width() * 1.05F + captionHeight, tallest),
                                    150 + captionHeight, ui.width() * 1.3F + captionHeight});
  const Rect room = rect.inset(6, 8, 6, captionHeight);
  const Rect crown = Rect::around(room.centre(), {std::min(room.width, 2 * room.height), room.height});

  const float aspect = std::max(0.6F, std::round(5 * crown.width / crown.height) / 5);
  growTree(ui, display, {display.segmentCount(), aspect, display.scene.currentTask().seed});
  const std::optional<TreeShape>& tree = display.tree;

  const TreeCaption caption = captionOf(ui, display);
  picture(ui, room, "Dendritic tree",
          concat("A soma with ", counted(display.segmentCount(), "segment"), ", each with ",
                 counted(display.scene.neuron().config().synapses, "synapse"),
                 display.knowsFiringRates()
                     ? concat(". Segments that almost never fire: ", display.scores.features.silent)
                     : "",
                 ". The soma's output is ", display.smoothed ? "about " : "", fixed(display.soma, 2), "."));
  const auto describe = [&](Vec2 at) { return tree ? display.describe(segmentNear(*tree, crown, at)) : ""; };
  const Gesture gesture = pad(ui, room, "Segments of the tree",
                              {.help = "Press a segment to select it, or use the arrow keys and Enter.",
                               .describe = describe,
                               .keyStep = {20, 20},
                               .onlyLooks = true});
  if (gesture.pressed && tree) ui.select(display.scene.segment, segmentNear(*tree, crown, gesture.at));

  if (ui.painter.shows(rect)) {
    drawTreeGround(ui, rect);
    if (tree) drawGrownTree(ui, display, rect, crown, gesture.cursor);
  }
  ui.within({rect.x + captionPadding, room.bottom() + 4}, textWidth,
            [&] { paragraph(ui, caption.title, {.font = Font::Strong}); });
  ui.within({rect.x + captionPadding, room.bottom() + 24}, textWidth, [&] { note(ui, caption.text); });
  if (display.animated == nullptr && !ui.motion.playing && !display.scene.slowScoring())
    ui.announce(concat(caption.title, ". ", caption.text));
}

}  // namespace lab
