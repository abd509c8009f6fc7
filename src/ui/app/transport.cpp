#include "ui/app/transport.hpp"

#include "ui/widgets/all.hpp"

namespace lab {
namespace {

constexpr float compactBelow = 900;
// More presets than fit in one row go into a menu.
constexpr float presetPadding = 30;
// From this width, that menu shares a row with the play controls.
constexpr float sharedRowFrom = 1150;
constexpr const char* noPreset = "Choose a preset";

bool hasTransport(const Ui& ui) {
  const LearningScene* scene = ui.workspace.scene().learner();
  if (scene == nullptr || !ui.workspace.figure().shows("transport")) return false;
  // A run that is planned to finish before its first example has nothing to play.
  return scene->nextPossibleRest() != 0 || !scene->isFinished();
}

void whenFrameEnds(Ui& ui, std::function<void(Workspace&)> action) {
  ui.act([action = std::move(action)](Workspace& workspace) -> Result<> {
    action(workspace);
    return {};
  });
}

bool countsUpdates(const LearningScene& scene) { return std::string_view(scene.exampleNoun()) == "step"; }

void drawButtons(Ui& ui, Player& player, const LearningScene& scene) {
  const bool compact = ui.width() < compactBelow;
  const bool playing = ui.motion.playing;
  const bool finished = scene.isFinished();
  const Figure& figure = ui.workspace.figure();
  // Without its rows a model cannot learn, and a new start would only lose it.
  const auto isOff = [&](std::string_view key) { return ui.workspace.lacksRows() || figure.locks(key); };
  if (figure.shows("play-button") && button(ui, playing ? "Pause" : "Play",
                                            {.icon = playing ? Icon::Pause : Icon::Play,
                                             .primary = true,
                                             .disabled = isOff("play-button"),
                                             .leastWidth = 88})) {
    whenFrameEnds(ui, [&player](Workspace&) { player.toggle(); });
  }
  const auto stepButton = [&](std::string_view label, int examples, ButtonOptions options) {
    options.disabled = finished || isOff("step-button");
    if (figure.shows("step-button") && button(ui, label, options))
      whenFrameEnds(ui, [&player, examples](Workspace&) { player.step(examples); });
  };
  stepButton(
      "Step", 1,
      {.icon = ui.width() < 400 ? Icon::None : Icon::Step,
       .help = countsUpdates(scene) ? "Step: update the weights once" : "Step: learn from one example"});
  if (const auto stride = scene.stride()) stepButton(stride->label, stride->examples, {});

  if (figure.shows("restart-button") && button(ui, "Restart",
                                               {.icon = Icon::Restart,
                                                .iconOnly = compact,
                                                .disabled = isOff("restart-button"),
                                                .help = "Restart from the same weights"})) {
    whenFrameEnds(ui, [](Workspace& workspace) { workspace.restart(); });
  }
  if (!figure.shows("seed")) return;
  const std::string help =
      concat("New seed: start from other random numbers. The seed is now ", scene.seed(), ".");
  if (button(ui, "New seed",
             {.icon = Icon::Dice, .iconOnly = compact, .disabled = isOff("seed"), .help = help.c_str()})) {
    ui.set(scene.seed, concat(scene.seed() % static_cast<int>(scene.seed.range().high) + 1));
  }
}

// A slider under its caption, as tall as a button.
std::optional<int> captionedSlider(Ui& ui, float width, std::string_view label, const std::string& caption,
                                   int position, int last) {
  const Rect rect = ui.takeInline({width, controlHeight + 2}).inset(6, 0, 6, 0);
  ui.painter.text({rect.x, rect.y + 5}, caption, noteStyle(ui, Align::Left, rect.width + 10));
  const auto moved = slider(ui, rect.inset(0, 12, 0, -2), label, position, {0, static_cast<double>(last)},
                            caption, {.whole = true, .disabled = last == 0});
  return moved.transform([](double value) { return static_cast<int>(value); });
}

std::string timelineCaption(const Ui& ui, const LearningScene& scene, float width) {
  // Some models come without their count of training too.
  if (scene.lacksRows() && scene.examplesSeen() == 0) return "Timeline";
  const std::string examples = counted(scene.examplesSeen(), scene.exampleNoun());
  const auto epochs = scene.wholeEpochs();
  if (!epochs) return concat(examples, countsUpdates(scene) ? " taken" : " seen");
  // In a narrow figure the verdict is out of sight.
  if (const auto rest = scene.rest(); rest && !ui.motion.playing && ui.width() < compactBelow)
    return concat(rest->reason, ": ", counted(*epochs, "epoch"));
  for (const std::string& caption :
       {concat(examples, " seen, ", counted(*epochs, "epoch")),
        concat(examples, ", ", counted(*epochs, "epoch")),
        concat(grouped(scene.examplesSeen()), " seen, ", counted(*epochs, "epoch"))})
    if (ui.painter.textWidth(caption, Font::Small) <= width - 2) return caption;
  return counted(*epochs, "epoch");
}

void drawSliders(Ui& ui, const LearningScene& scene) {
  // Both together, with their captions.
  constexpr float narrowest = 272;
  constexpr float speedWidth = 176;
  const Figure& figure = ui.workspace.figure();
  const float room = ui.roomOnLine() >= narrowest ? ui.roomOnLine() : ui.width();
  if (room == ui.width()) ui.newLine();
  const float width = std::min(speedWidth, std::floor(0.42F * room));

  if (figure.shows("speed")) {
    const auto& speeds = figure.speed.options();
    const auto chosen = static_cast<int>(&figure.speed.chosen() - speeds.data());
    const std::string caption = concat(width < speedWidth ? "" : "Speed: ", speeds[chosen].label);
    ui.scoped("speed", [&] {
      if (const auto index = captionedSlider(ui, width, "Speed", caption, chosen, std::ssize(speeds) - 1)) {
        ui.set(figure.speed, speeds[*index].key);
      }
    });
  }
  if (figure.shows("timeline")) {
    const Timeline& timeline = ui.workspace.timeline();
    const std::string caption = timelineCaption(ui, scene, room - width - Ui::spacing);
    // A run that came without its marks is still at its end, not at its start.
    const int offset = timeline.last() == 0 && scene.examplesSeen() > 0 ? 1 : 0;
    ui.scoped("timeline", [&] {
      if (const auto position = captionedSlider(ui, room - width - Ui::spacing, "Timeline", caption,
                                                timeline.position() + offset, timeline.last() + offset)) {
        ui.act([position](Workspace& workspace) { return workspace.seek(*position); });
      }
    });
  }
}

}  // namespace

void drawTransport(Ui& ui, Player& player) {
  if (!hasTransport(ui)) return;
  const LearningScene* scene = ui.workspace.scene().learner();
  ui.scoped("transport", [&] {
    drawButtons(ui, player, *scene);
    drawSliders(ui, *scene);
  });
  ui.newLine();
}

void drawPresets(Ui& ui) {
  const auto& presets = ui.workspace.info().presets;
  if (presets.empty() || !ui.workspace.figure().shows("presets")) return;
  std::vector<std::string> labels;
  float rowWidth = 0;
  float widest = ui.painter.textWidth(noPreset);
  int chosen = -1;
  std::size_t mostSettings = 0;
  for (const Preset& preset : presets) {
    // Of several that fit, the one that says most about the scene is lit.
    const std::size_t settings = settingsFrom(preset.settings).size();
    if (settings >= mostSettings && preset.describes(ui.workspace.scene())) {
      chosen = static_cast<int>(labels.size());
      mostSettings = settings;
    }
    labels.emplace_back(preset.label);
    widest = std::max(widest, ui.painter.textWidth(preset.label));
    rowWidth += ui.painter.textWidth(preset.label) + presetPadding;
  }
  const bool sharesRow = ui.surroundings.isLow() && hasTransport(ui);
  const bool inRow = rowWidth <= ui.width() && !sharesRow;
  ui.scoped("presets", [&] {
    std::optional<int> pressed;
    if (inRow) {
      pressed = tabs(ui, labels, chosen, false);
    } else {
      labels.insert(labels.begin(), noPreset);
      const Rect rect =
          ui.takeInline({ui.width() < 420 ? ui.width() : std::min(widest + 34, 380.0F), controlHeight});
      if (const int index = dropdown(ui, rect, "Preset", labels, chosen + 1).value_or(0); index > 0)
        pressed = index - 1;
    }
    if (pressed)
      ui.edit([&preset = presets[*pressed]](Workspace& workspace) { return workspace.choose(preset); });
  });
  if (inRow || (ui.width() < sharedRowFrom && !sharesRow)) ui.newLine();
}

}  // namespace lab
