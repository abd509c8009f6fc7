#include "engine/neuron/sigmoid_unit.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "engine/activation/activation.hpp"
#include "engine/numerics/simd.hpp"

namespace lab {
namespace {

// No run comes near this, and sums of such weights stay finite.
constexpr float largestWeight = 1e9F;
// A smaller error would change nothing that matters, and would make subnormal numbers, which are slow.
constexpr double leastError = 1e-20;

}  // namespace

SigmoidUnit::SigmoidUnit(std::vector<float> weights, const Settings& settings)
    : weights_(std::move(weights)), settings_(settings) {}

SigmoidUnit::Answer SigmoidUnit::answerTo(double score) {
  const auto [output, slope] = activate(Activation::Sigmoid, score);
  return {score, output, slope};
}

SigmoidUnit::Answer SigmoidUnit::respond(std::span<const float> inputs) const {
  const float mean = settings_.inputMean;
  Lanes votes(0);
  std::size_t i = 0;
  for (; i + laneCount <= weights_.size(); i += laneCount)
    votes += loadLanes(&weights_[i]) * (loadLanes(&inputs[i]) - mean);
  float score = bias_ + addedUp(votes);
  for (; i < weights_.size(); ++i) score += weights_[i] * (inputs[i] - mean);
  return answerTo(score);
}

SigmoidUnit::Answer SigmoidUnit::learn(std::span<const float> inputs, bool target) {
  const Answer answer = respond(inputs);
  const double error = ((target ? 1 : 0) - answer.output) * answer.slope;
  if (std::abs(error) < leastError) return answer;
  const auto step = static_cast<float>(settings_.rate * error);
  const float mean = settings_.inputMean;
  const float* input = inputs.data();
  for (float& weight : weights_) weight += step * (*input++ - mean);
  bias_ += static_cast<float>(settings_.biasRate * error);
  return answer;
}

void SigmoidUnit::archive(Archive& archive) {
  archive.value("bias", bias_, -largestWeight, largestWeight);
  archive.array("weights", std::span(weights_));
  archive.require(std::ranges::all_of(weights_, [](float w) { return std::abs(w) <= largestWeight; }),
                  "weights");
}

}  // namespace lab
