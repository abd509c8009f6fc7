// One unit's curve, and then many units' bends adding up to a curve that the learner draws.
#pragma once

#include "engine/activation/bends.hpp"
#include "workspace/parameters/activation_options.hpp"
#include "workspace/scene/scene.hpp"

namespace lab {

class ActivationScene final : public Scene {
 public:
  // Both pictures run from -reach to reach.
  static constexpr double reach = 4;
  static constexpr int curvePoints = 33;
  static constexpr double curveHeight = 2;
  static constexpr int noComparison = -1;

  Choice<Activation> activation{
      *this,
      {.key = "activation", .label = "Activation", .help = "What the unit makes of its score."},
      activationOptions(),
      Activation::Sigmoid};
  AnyChoice compare{*this,
                    {.key = "compare", .label = "Compare with", .help = "A second activation, drawn dashed."},
                    activationOptions({{noComparison, "none", "nothing"}}),
                    noComparison};
  Number w{*this,
           {.key = "w", .label = "Weight w", .help = "Makes the bend steeper, or turns it round."},
           {.low = -100, .high = 100, .step = 0.1, .sliderLow = -5, .sliderHigh = 5},
           1};
  Number b{*this,
           {.key = "b", .label = "Bias b", .help = "Slides the bend sideways."},
           {.low = -100, .high = 100, .step = 0.1, .sliderLow = -5, .sliderHigh = 5},
           0};
  Number x{*this,
           {.key = "x", .label = "Input x", .help = "Where the output and slope are worked out."},
           {.low = -100, .high = 100, .step = 0.1, .sliderLow = -reach, .sliderHigh = reach},
           1};
  Integer units{
      *this, {.key = "units", .label = "Units", .help = "How many bends are added up."}, {1, 32}, 4};
  Choice<Activation> bend{
      *this,
      {.key = "bend", .label = "Kind of bend", .help = "The activation of the units that are added up."},
      activationOptions(),
      Activation::Relu};
  NumberList curve{
      *this,
      {.key = "curve", .label = "Curve to match", .help = "Its heights at even steps from x = −4 to 4."},
      {{-curveHeight, curveHeight, 0.05}, 2, 129},
      std::vector<double>{-0.9, -1.25, -1.1, -0.3, 0.8, 1.4, 1.1, 0.3, -0.2, -0.1, 0.4, 0.6, 0.2}};

  struct Working {
    double score;
    double output;
    // Of the activation, against its score; and of the curve, against x.
    double activationSlope;
    double slope;
  };
  Working work(Activation kind, double input) const;
  std::optional<Activation> comparison() const;

  // The curve to match, smoothly through its heights.
  double target(double input) const;
  const BendSum& fit() const { return fit_; }
  // Root mean square.
  double fitError() const { return fitError_; }

  void prepare(const Changes& changes) override;
  Value read() const override;
  std::vector<Sheet> sheets() const override;

 private:
  std::vector<double> heights_;
  BendSum fit_;
  double fitError_ = 0;
};

// `count` inputs at even steps across the picture.
std::vector<double> inputsAcross(int count);

}  // namespace lab
