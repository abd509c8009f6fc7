// One sigmoid unit that learns by the delta rule. docs/models/capacity.md gives the equations.
//
//   SigmoidUnit unit(weights, {.rate = 0.1F, .biasRate = 0.1F});
//   unit.learn(inputs, target);  // returns what it made of them first
//   unit.respond(inputs).output;
#pragma once

#include <span>
#include <vector>

namespace lab {

class Archive;

class SigmoidUnit {
 public:
  // Below this slope, a twenty-fifth of the steepest, the unit is saturated and hardly learns.
  static constexpr double flatSlope = 0.01;

  struct Settings {
    float rate = 0;
    float biasRate = 0;
    // Taken from every input.
    float inputMean = 0;
  };

  struct Answer {
    double score;
    double output;
    double slope;

    bool yes() const { return score > 0; }
    bool saturated() const { return slope < flatSlope; }
  };

  SigmoidUnit(std::vector<float> weights, const Settings& settings);

  static Answer answerTo(double score);
  // It reads as many of the inputs as it has weights.
  Answer respond(std::span<const float> inputs) const;
  Answer learn(std::span<const float> inputs, bool target);

  std::span<const float> weights() const { return weights_; }
  float bias() const { return bias_; }
  // Load into a unit of the same size.
  void archive(Archive& archive);

 private:
  std::vector<float> weights_;
  float bias_ = 0;
  Settings settings_;
};

}  // namespace lab
