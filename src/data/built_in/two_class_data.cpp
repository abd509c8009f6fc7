#include "data/built_in/two_class_data.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "base/text.hpp"
#include "engine/numerics/random.hpp"

namespace lab {
namespace {

constexpr int cloudRows = 40;

Dataset withNumberedInputs(int inputCount) {
  Dataset data{.targetName = "target", .classNames = {"0", "1"}};
  for (int input = 1; input <= inputCount; ++input) data.inputNames.push_back(subscripted("x", input));
  return data;
}

// `rule` is given the number of bits that are on.
Dataset allBitPatterns(int bits, auto rule) {
  Dataset data = withNumberedInputs(bits);
  std::vector<double> row(bits);
  for (unsigned pattern = 0; pattern < 1U << bits; ++pattern) {
    for (int bit = 0; bit < bits; ++bit) row[bit] = pattern >> (bits - 1 - bit) & 1;
    data.add(row, rule(std::popcount(pattern)) ? 1 : 0);
  }
  return data;
}

// Positions have two decimals, so that a step can be checked by hand.
double toHundredths(double value) { return std::round(value * 100) / 100 + 0.0; }

// The clouds face each other across a lane that misses the origin, so the bias has work to do.
// No point comes further forward than `nearest` to the middle of the lane.
Dataset clouds(std::uint64_t seed, double apart, double nearest) {
  Random random(seed, Stream::Data);
  const double slant = random.uniform(0.4, 1.6) * (random.chance(0.5) ? 1 : -1);
  const double acrossY = 1 / std::sqrt(1 + slant * slant);
  const double acrossX = slant * acrossY;
  Dataset data = withNumberedInputs(2);
  while (data.rowCount() < cloudRows) {
    const int target = data.rowCount() % 2;
    const double depth = apart + 0.6 * random.normal();
    const double along = 0.9 * random.normal();
    if (depth < nearest) continue;
    const double across = 0.7 + (target == 1 ? depth : -depth);
    data.add(std::array{toHundredths(across * acrossX + along * acrossY),
                        toHundredths(across * acrossY - along * acrossX)},
             target);
  }
  return data;
}

}  // namespace

Dataset truthTable(Gate gate) {
  switch (gate) {
    case Gate::And: return allBitPatterns(2, [](int on) { return on == 2; });
    case Gate::Or: return allBitPatterns(2, [](int on) { return on > 0; });
    case Gate::Not: return allBitPatterns(1, [](int on) { return on == 0; });
    case Gate::Nand: return allBitPatterns(2, [](int on) { return on < 2; });
    case Gate::Xor: break;
  }
  return parity(2);
}

Dataset contradictoryRows() {
  Dataset data = truthTable(Gate::And);
  data.add(std::array{1.0, 1.0}, 0);
  return data;
}

Dataset parity(int bits) {
  return allBitPatterns(bits, [](int on) { return on % 2 == 1; });
}

Dataset connectednessFigures() {
  Dataset data = withNumberedInputs(figureWidth * figureHeight);
  data.targetName = "figure";
  data.classNames = {"in two pieces", "connected"};
  for (const int leftLink : {1, 3}) {
    for (const int rightLink : {1, 3}) {
      std::vector<double> pixels(figureWidth * figureHeight);
      for (int pixel = 0; pixel < figureWidth * figureHeight; ++pixel)
        pixels[pixel] = pixel / figureWidth % 2 == 0;
      pixels[leftLink * figureWidth] = 1;
      pixels[rightLink * figureWidth + figureWidth - 1] = 1;
      data.add(pixels, leftLink != rightLink);
    }
  }
  return data;
}

Dataset separableClouds(std::uint64_t seed) { return clouds(seed, 1, 0.15); }

// Chance alone could leave a lane, so the last point is put in the midst of the other class.
Dataset overlappingClouds(std::uint64_t seed) {
  Dataset data = clouds(seed, 0.6, -INFINITY);
  for (int input = 0; input < 2; ++input) {
    double sum = 0;
    for (int row = 0; row < cloudRows; row += 2) sum += data.row(row)[input];
    data.inputs[2 * (cloudRows - 1) + input] = toHundredths(2 * sum / cloudRows);
  }
  return data;
}

TwoClassExamples oneAgainstRest(const Dataset& data, int positiveClass, std::span<const int> inputs) {
  TwoClassExamples examples{.inputCount =
                                inputs.empty() ? data.inputCount() : static_cast<int>(inputs.size())};
  examples.targets.reserve(data.rowCount());
  for (const double target : data.targets) examples.targets.push_back(target == positiveClass);
  if (inputs.empty()) examples.inputs = data.inputs;
  examples.inputs.reserve(examples.targets.size() * inputs.size());
  for (int row = 0; row < data.rowCount(); ++row) {
    for (const int input : inputs) examples.inputs.push_back(data.row(row)[input]);
  }
  return examples;
}

}  // namespace lab
