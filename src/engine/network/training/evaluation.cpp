#include "engine/network/training/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include "engine/network/kernels/kernels.hpp"
#include "engine/network/kernels/lane_maths.hpp"

namespace lab {
namespace {

constexpr float largestReported = 1e30F;

Lanes madeFinite(Lanes values) {
  return xsimd::select(xsimd::isnan(values), Lanes(0),
                       LaneMaths::clamped(values, -largestReported, largestReported));
}

float madeFinite(float value) { return madeFinite(Lanes(value)).first(); }

// Runs the rows through the network, and calls read(tile, first row, row count) for each tile.
template <class Read>
void forEachTile(const Network& network, std::span<const float> rows, Read read) {
  Tile tile(network.shape());
  const std::size_t inputs = network.shape().inputs;
  const int rowCount = static_cast<int>(rows.size() / inputs);
  for (int first = 0; first < rowCount; first += Tile::width) {
    const int count = std::min(Tile::width, rowCount - first);
    forward(network, rows.subspan(first * inputs, count * inputs), tile);
    read(tile, first, count);
  }
}

template <class ChanceOf>
int likeliest(int outputs, ChanceOf chanceOf) {
  if (outputs == 1) return chanceOf(0) >= 0.5F;
  int best = 0;
  for (int index = 1; index < outputs; ++index)
    if (chanceOf(index) > chanceOf(best)) best = index;
  return best;
}

// From −1 to 1 becomes from 0 to 1, so that a tanh output is read as a sigmoid's is.
void rescaleTanh(Tile::Unit& unit) {
  for (float& output : unit.output) output = (output + 1) / 2;
}

int likeliestClass(std::span<const Tile::Unit> outputs, int column) {
  return likeliest(static_cast<int>(outputs.size()),
                   [=](int index) { return outputs[index].output[column]; });
}

std::span<Tile::Unit> outputsIn(Tile& tile, const NetworkShape& shape) {
  return {tile.units(shape.layerCount() - 1), static_cast<std::size_t>(shape.outputs())};
}

void cutScoresShort(std::span<Tile::Unit> units) {
  for (Tile::Unit& unit : units)
    for (int at = 0; at < Tile::width; at += laneCount)
      madeFinite(Lanes::load_aligned(&unit.score[at])).store_aligned(&unit.score[at]);
}

double squaredErrorSum(const Tile::Row& scores, std::span<const float> targets) {
  double sum = 0;
  for (std::size_t column = 0; column < targets.size(); ++column) {
    const double error = static_cast<double>(scores[column]) - targets[column];
    sum += 0.5 * error * error;
  }
  return sum;
}

// A chance that has rounded to zero has no logarithm, so cross-entropy is worked out from the scores:
//   -log(chance of the target) = (highest score - target's score) - log(highest chance)
// The chances are multiplied first, so that a tile needs only one logarithm.
double sigmoidLossSum(const Tile::Row& scores, std::span<const float> targets) {
  alignas(Lanes) Tile::Row odds;
  for (int at = 0; at < Tile::width; at += laneCount)
    LaneMaths::exp(-xsimd::abs(Lanes::load_aligned(&scores[at]))).store_aligned(&odds[at]);
  double shortfall = 0;
  double product = 1;
  for (std::size_t column = 0; column < targets.size(); ++column) {
    shortfall += std::max(scores[column] * (1 - 2 * targets[column]), 0.0F);
    product *= 1.0 + odds[column];
  }
  return shortfall + std::log(product);
}

double softmaxLossSum(std::span<const Tile::Unit> outputs, std::span<const float> targets) {
  double shortfall = 0;
  double product = 1;
  for (int column = 0; column < std::ssize(targets); ++column) {
    const Tile::Unit& best = outputs[likeliestClass(outputs, column)];
    shortfall +=
        std::max(best.score[column] - outputs[static_cast<int>(targets[column])].score[column], 0.0F);
    if (best.output[column] > 0) product /= best.output[column];
  }
  return shortfall + std::log(product);
}

double tanhLossSum(const Tile::Row& outputs, std::span<const float> classes) {
  Tile::Row targets{};
  for (std::size_t column = 0; column < classes.size(); ++column) targets[column] = 2 * classes[column] - 1;
  Tile::Row finite = outputs;
  for (float& output : finite) output = std::isnan(output) ? 0 : output;
  return squaredErrorSum(finite, std::span(targets).first(classes.size()));
}

double lossSum(const NetworkShape& shape, std::span<const Tile::Unit> outputs,
               std::span<const float> targets) {
  const int classes = shape.classes;
  if (shape.tanhOutput) return tanhLossSum(outputs[0].output, targets);
  if (classes > 2) return softmaxLossSum(outputs, targets);
  return (classes == 2 ? sigmoidLossSum : squaredErrorSum)(outputs[0].score, targets);
}

}  // namespace

void Predictions::compute(const Network& network, std::span<const float> points, Keep keep) {
  const NetworkShape& shape = network.shape();
  const int layers = shape.layerCount();
  const int firstKept = keep == Keep::EveryUnit ? 0 : layers - 1;
  pointCount_ = static_cast<int>(points.size() / shape.inputs);
  rowLength_ = (pointCount_ + Tile::width - 1) / Tile::width * Tile::width;
  outputCount_ = shape.outputs();
  firstUnit_.assign(layers, 0);
  int kept = 0;
  for (int layer = firstKept; layer < layers; ++layer) {
    firstUnit_[layer] = kept;
    kept += shape.unitCount(layer);
  }
  values_.resize(static_cast<std::size_t>(kept) * rowLength_);

  forEachTile(network, points, [&](Tile& tile, int first, int) {
    if (shape.tanhOutput) rescaleTanh(outputsIn(tile, shape)[0]);
    float* to = values_.data() + first;
    for (int layer = firstKept; layer < layers; ++layer)
      for (const Tile::Unit& unit : std::span(tile.units(layer), shape.unitCount(layer))) {
        for (int at = 0; at < Tile::width; at += laneCount)
          madeFinite(Lanes::load_aligned(&unit.output[at])).store_unaligned(to + at);
        to += rowLength_;
      }
  });
}

std::span<const float> Predictions::unit(int layer, int unit) const {
  return std::span(values_).subspan(static_cast<std::size_t>(firstUnit_[layer] + unit) * rowLength_,
                                    pointCount_);
}

int Predictions::predictedClass(int point) const {
  return likeliest(outputCount_, [&](int index) { return output(index)[point]; });
}

Evaluation evaluate(const Network& network, const Examples& examples) {
  const NetworkShape& shape = network.shape();
  Evaluation result{.rowCount = examples.rowCount(),
                    .confusion = std::vector<int>(shape.classes * shape.classes)};
  if (result.rowCount == 0) return result;

  int correct = 0;
  forEachTile(network, examples.inputs, [&](Tile& tile, int first, int count) {
    const auto outputs = outputsIn(tile, shape);
    const auto targets = std::span(examples.targets).subspan(first, count);
    cutScoresShort(outputs);
    result.loss += lossSum(shape, outputs, targets);
    if (shape.classes == 0) return;
    if (shape.tanhOutput) rescaleTanh(outputs[0]);
    for (int column = 0; column < count; ++column) {
      const int actual = static_cast<int>(targets[column]);
      const int predicted = likeliestClass(outputs, column);
      ++result.confusion[actual * shape.classes + predicted];
      correct += predicted == actual;
    }
  });
  result.loss /= result.rowCount;
  if (shape.classes > 0) result.accuracy = static_cast<double>(correct) / result.rowCount;
  return result;
}

ExampleTrace trace(const Network& network, std::span<const float> inputs, float target,
                   const TrainingSettings& settings) {
  const NetworkShape& shape = network.shape();
  Tile tile(shape);
  forward(network, inputs, tile);
  cutScoresShort(outputsIn(tile, shape));
  ExampleTrace result{.loss = lossSum(shape, outputsIn(tile, shape), {&target, 1}),
                      .gradient = backward(network, target, settings, tile)};
  for (float& slope : result.gradient.padded()) slope = madeFinite(slope);
  for (int layer = 0; layer < shape.layerCount(); ++layer) {
    auto& units = result.layers.emplace_back();
    for (const Tile::Unit& unit : std::span(tile.units(layer), shape.unitCount(layer)))
      units.push_back({madeFinite(unit.score[0]), madeFinite(unit.output[0]), madeFinite(unit.slope[0]),
                       madeFinite(unit.delta[0])});
  }
  return result;
}

}  // namespace lab
