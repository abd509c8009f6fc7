// Sets the chain's gradient beside the slope that a nudge of the weight really gives.
#include "ui/views/network/backprop/backprop_panels.hpp"
#include "ui/views/network/backprop/backprop_words.hpp"

namespace lab::network_view {
namespace {

// Below this, the rounding of the network's single precision is as large as the slopes themselves.
constexpr double negligibleSlope = 1e-6;

void drawSize(const ViewContext& view) {
  Ui& ui = view.ui;
  const Number& size = view.scene.nudgeSize;
  const InputOptions options{.help = size.spec().help, .onlyLooks = true};
  const Rect rect = ui.takeInline({std::clamp(ui.roomOnLine(), 150.0F, 260.0F), controlHeight});
  ui.painter.text(rect.at(0, 0.5F) + Vec2{2, 0}, "by");
  const auto typed = numberField(ui, {rect.x + 24, rect.y + 2, 66, rect.height - 4}, size.spec().label,
                                 size(), size.range(), options);
  const auto slid = slider(ui, rect.inset(96, 2, 0, 2), size.spec().label, size(), size.range(),
                           rounded(size(), 6), options);
  if (const auto chosen = typed ? typed : slid) ui.set(size, exact(*chosen));
}

std::string verdictOn(const Nudge& nudge, double gradient) {
  const double gap = std::abs(nudge.slope() - gradient);
  if (gap == 0) return "That is the chain's gradient.";
  if (gap <= 0.01 * std::abs(gradient))
    return concat("That is within 1% of the chain's gradient, ", rounded(gradient), ".");
  if (gap < negligibleSlope)
    return concat("That is within a millionth of the chain's gradient, ", rounded(gradient), ".");
  return concat("The chain's gradient is ", rounded(gradient),
                nudge.crossesCorner ? ". They differ because this nudge crosses a corner or a jump."
                                    : ". It is the slope at one point, and the loss bends over this nudge.");
}

// Enough figures to show the change, and so to check the subtraction.
int digitsFor(const Nudge& nudge) {
  if (nudge.change() == 0) return 4;
  const double lost = std::log10(std::max(nudge.before, nudge.after) / std::abs(nudge.change()));
  return 4 + static_cast<int>(std::clamp(std::ceil(lost), 0.0, 8.0));
}

}  // namespace

void drawNudge(const ViewContext& view) {
  Ui& ui = view.ui;
  const NetworkScene& scene = view.scene;
  const Figure& figure = ui.workspace.figure();
  const WeightStudy& study = view.readout.pass.study;
  if (figure.shows(scene.nudge.key()) &&
      button(ui, study.place.isBias(view.shape()) ? "Nudge the bias" : "Nudge the weight",
             {.selected = scene.nudge(), .onlyLooks = true, .help = scene.nudge.spec().help}))
    ui.set(scene.nudge, scene.nudge.write(!scene.nudge()));
  if (!study.nudge) return;
  if (figure.shows(scene.nudgeSize.key())) drawSize(view);

  const Nudge& nudge = *study.nudge;
  const int digits = digitsFor(nudge);
  const double weight = view.readout.network.weight(study.place.layer, study.place.unit, study.place.input);
  noteWithEquations(view, concat("A second forward pass, with ", weightSymbol(view), " = ", rounded(weight),
                                 " + ", rounded(nudge.size), ", takes ", minimisedSymbol(view), " from ",
                                 rounded(nudge.before, digits), " to ", rounded(nudge.after, digits), "."));
  formula(ui, {strongTerm("Measured slope ="),
               {concat(rounded(nudge.change()), " / ", rounded(nudge.size))},
               resultTerm(rounded(nudge.slope()))});
  const std::string verdict = verdictOn(nudge, study.chain.gradient());
  noteWithEquations(view, verdict);
  if (!ui.motion.playing)
    ui.announce(concat("The measured slope is ", rounded(nudge.slope()), ". ", verdict));
}

}  // namespace lab::network_view
