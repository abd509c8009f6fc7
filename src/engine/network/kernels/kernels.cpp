// The forward pass and backpropagation. Layer l has weights W[l] and biases b[l], a[0] is the input, L is
// the output layer, y is the target, f is the activation, and ⊙ multiplies element by element.
//
// forwardPass, for l = 1 … L:
//   addUpScores        z[l] = W[l] a[l−1] + b[l]
//   activateAll        a[l] = f(z[l]), keeping f′(z[l])    at L: a sigmoid for two classes, or z itself
//   softmax            a[L] = exp(z[L]) / Σ exp(z[L])      in its place, for three classes or more
//
// backwardPass is backpropagation. The loss E is a mean over a batch of m examples: of the cross-entropy
// for classes, or of ½(a[L] − y)² for a quantity. Each example has δ[l] = ∂E/∂z[l], for l = L … 1:
//   findOutputDeltas   δ[L]     = (a[L] − y) / m           y is one-hot for a softmax
//   passDeltasBack     δ[l−1]   = (W[l]ᵀ δ[l]) ⊙ f′(z[l−1])
//   addGradient        ∂E/∂W[l] = Σ δ[l] a[l−1]ᵀ and ∂E/∂b[l] = Σ δ[l], summed over the batch
//
// learnFewBatches then descends, with descent.hpp:
//   addPenaltySlope    ∂E/∂W += λ sign(W) for L1, or λ W for L2
//   proposeWeights     W ← W − η ∂E/∂W, and b likewise     momentum and Adam change the direction
//
// TensorFlow Playground's method differs in two places:
//   findTanhDeltas     δ[L] = (a[L] − y)(1 − a[L]²) / m     a[L] is a tanh, y is ±1, and E is ½(a[L] − y)²
//   pruneWeights       W ← W − η λ sign(W), after the update, and 0 for good if that crosses 0
//
// In a Tile::Unit, z is `score`, a is `output`, f′(z) is `slope` and δ is `delta`.
#include "engine/network/kernels/kernels.hpp"

#include <algorithm>

#include "engine/activation/activation_formulas.hpp"
#include "engine/network/kernels/descent.hpp"
#include "engine/network/kernels/lane_maths.hpp"
#include "engine/network/kernels/product.hpp"

namespace lab {
namespace {

using Unit = Tile::Unit;
using Layer = Weights::Layer;

// `Vectors` is how many SIMD vectors of a tile's width are in use: all, or one for a few examples.
constexpr int allVectors = Tile::width / laneCount;
constexpr int unitStep = sizeof(Unit) / sizeof(float);

Lanes load(const Tile::Row& row, int column) { return Lanes::load_aligned(&row[column]); }
void store(Lanes values, Tile::Row& row, int column) { values.store_aligned(&row[column]); }

template <int Vectors, class Visit>
[[gnu::always_inline]] inline void forEachVector(Visit visit) {
#pragma unroll
  for (int vector = 0; vector < Vectors; ++vector) visit(vector * laneCount);
}

// Lays four rows of `length` inputs across the lanes, from `column` on.
[[gnu::always_inline]] inline void gather(std::array<const float*, laneCount> rows, int length, Unit* inputs,
                                          int column) {
  int at = 0;
#pragma nounroll
  do store(Lanes(rows[0][at], rows[1][at], rows[2][at], rows[3][at]), inputs[at].output, column);
  while (++at < length);
}

// score = bias + Σ weight · input
template <int Vectors>
[[gnu::always_inline]] inline void addUpScores(Layer layer, const float* weights, const Unit* inputs,
                                               Unit* units) {
  const float* biases = weights + layer.biasStart();
  multiply<Vectors>(
      {weights + layer.start, 1, layer.rowLength}, {inputs->output.data(), unitStep}, layer.units,
      layer.inputs, [=](int unit, int) { return Lanes(biases[unit]); },
      [=](int unit, int column, Lanes score) { store(score, units[unit].score, column); });
}

template <int Vectors>
[[gnu::always_inline]] inline void activateAll(Activation activation, std::span<Unit> units) {
  withFormula<LaneMaths>(activation, [units](auto formula) {
#pragma nounroll
    for (Unit& unit : units) {
      // Storing last lets the vectors share one load of the formula's constants.
      std::array<ValueAndSlope<Lanes>, Vectors> responses;
      forEachVector<Vectors>(
          [&](int column) { responses[column / laneCount] = formula(load(unit.score, column)); });
      forEachVector<Vectors>([&](int column) {
        store(responses[column / laneCount].value, unit.output, column);
        store(responses[column / laneCount].slope, unit.slope, column);
      });
    }
  });
}

// chance = exp(score) / Σ exp(score), with every score less the highest so that none overflows.
void softmax(std::span<Unit> units, int column) {
  Lanes highest = load(units[0].score, column);
  for (const Unit& unit : units) highest = xsimd::max(highest, load(unit.score, column));
  Lanes total = 0.0F;
  for (Unit& unit : units) {
    const Lanes share = LaneMaths::exp(load(unit.score, column) - highest);
    store(share, unit.output, column);
    total += share;
  }
  for (Unit& unit : units) {
    const Lanes chance = load(unit.output, column) / total;
    store(chance, unit.output, column);
    store(chance * (1.0F - chance), unit.slope, column);
  }
}

template <int Vectors>
void forwardPass(const Weights& weights, Activation hidden, Tile& tile) {
  const std::span<const Layer> layers = weights.layers();
  const int last = static_cast<int>(layers.size()) - 1;
  const int classes = weights.shape().classes;
  const Activation output = weights.shape().tanhOutput ? Activation::Tanh
                            : classes == 2             ? Activation::Sigmoid
                                                       : Activation::Linear;
  for (int index = 0; index <= last; ++index) {
    const std::span units(tile.units(index), layers[index].units);
    addUpScores<Vectors>(layers[index], weights.padded().data(), tile.inputs(index), units.data());
    if (index == last && classes > 2)
      return forEachVector<Vectors>([=](int column) { softmax(units, column); });
    activateAll<Vectors>(index < last ? hidden : output, units);
  }
}

// For all three losses, delta = output - target. `share` is each example's part in the batch's mean.
template <int Vectors>
[[gnu::always_inline]] inline void findOutputDeltas(std::span<Unit> units, const Tile::Row& targets,
                                                    float share) {
  float label = 0;
#pragma nounroll
  for (Unit& unit : units) {
    forEachVector<Vectors>([&](int column) {
      const Lanes target = load(targets, column);
      const Lanes wanted = units.size() == 1 ? target : Lanes(target == Lanes(label));
      store(share * (load(unit.output, column) - wanted), unit.delta, column);
    });
    ++label;
  }
}

template <int Vectors>
void findTanhDeltas(Unit& unit, const Tile::Row& classes, float share) {
  forEachVector<Vectors>([&](int column) {
    const Lanes error = load(unit.output, column) - (2.0F * load(classes, column) - 1.0F);
    store(share * error * load(unit.slope, column), unit.delta, column);
  });
}

// An input's delta = its slope · Σ weight · delta, over the units that it feeds.
template <int Vectors>
[[gnu::always_inline]] inline void passDeltasBack(Layer layer, const float* weights, const Unit* units,
                                                  Unit* inputs) {
  multiply<Vectors>(
      {weights + layer.start, layer.rowLength}, {units->delta.data(), unitStep}, layer.inputs, layer.units,
      [](int, int) { return Lanes(0); },
      [=](int input, int column, Lanes sum) {
        store(LaneMaths::zeroIfNegligible(sum * load(inputs[input].slope, column)), inputs[input].delta,
              column);
      });
}

// The gradient has units across the lanes, as the weights do, so the deltas are turned that way.
template <int Vectors>
[[gnu::always_inline]] inline void transposeDeltas(const Unit* units, float* to, int rowLength) {
  forEachVector<Vectors>([&](int column) {
    std::array<Lanes, laneCount> square;
    for (int lane = 0; lane < laneCount; ++lane) square[lane] = load(units[lane].delta, column);
    xsimd::transpose(square.data(), square.data() + laneCount);
    for (int lane = 0; lane < laneCount; ++lane) square[lane].store_aligned(to + (column + lane) * rowLength);
  });
}

// Which examples a tile holds, out of their batch.
struct TilePart {
  int count;
  float share;
  bool first;
};

// A weight's slope = Σ delta · input, over the examples. Does UnitVectors × laneCount units.
template <int Vectors, int UnitVectors>
[[gnu::always_inline]] inline void addGradient(Layer layer, const Unit* inputs, const Unit* units,
                                               TilePart part, float* deltas, float* slopes) {
  constexpr int unitCount = UnitVectors * laneCount;
  forEachVector<UnitVectors>(
      [&](int unit) { transposeDeltas<Vectors>(units + unit, deltas + unit, unitCount); });
  multiply<UnitVectors>(
      {inputs->output.data(), unitStep}, {deltas, unitCount}, layer.inputs + 1, part.count,
      [=](int input, int unit) {
        return part.first ? Lanes(0) : Lanes::load_aligned(slopes + input * layer.rowLength + unit);
      },
      [=](int input, int unit, Lanes sum) { sum.store_aligned(slopes + input * layer.rowLength + unit); });
}

template <int Vectors>
void backwardPass(const Weights& weights, TilePart part, Tile& tile, Weights& gradient) {
  const std::span<const Layer> layers = weights.layers();
  const int last = static_cast<int>(layers.size()) - 1;
  if (weights.shape().tanhOutput) {
    findTanhDeltas<Vectors>(*tile.units(last), tile.targets(), part.share);
  } else {
    findOutputDeltas<Vectors>(std::span(tile.units(last), layers[last].units), tile.targets(), part.share);
  }
  for (int index = last; index >= 0; --index) {
    const Layer layer = layers[index];
    Unit* inputs = tile.inputs(index);
    const Unit* units = tile.units(index);
    if (index > 0) passDeltasBack<Vectors>(layer, weights.padded().data(), units, inputs);

    float* slopes = gradient.padded().data() + layer.start;
    int unit = 0;
    for (; unit + laneCount < layer.rowLength; unit += 2 * laneCount)
      addGradient<Vectors, 2>(layer, inputs, units + unit, part, tile.deltasByExample(), slopes + unit);
    if (unit < layer.rowLength)
      addGradient<Vectors, 1>(layer, inputs, units + unit, part, tile.deltasByExample(), slopes + unit);
  }
}

template <int Vectors>
void addTileGradient(const TrainerParts& parts, const int* rows, TilePart part) {
  const float* inputs = parts.examples.inputs.data();
  const float* targets = parts.examples.targets.data();
  const std::size_t length = parts.examples.inputCount;
  Tile& tile = parts.tile;
  Unit* units = tile.inputs(0);
  Tile::Row& wanted = tile.targets();
  forEachVector<Vectors>([&](int column) {
    const std::array at{rows[column], rows[column + 1], rows[column + 2], rows[column + 3]};
    store(Lanes(targets[at[0]], targets[at[1]], targets[at[2]], targets[at[3]]), wanted, column);
    const auto row = [&](int lane) { return inputs + at[lane] * length; };
    gather({row(0), row(1), row(2), row(3)}, length, units, column);
  });
  forwardPass<Vectors>(parts.weights, parts.activation, tile);
  backwardPass<Vectors>(parts.weights, part, tile, parts.gradient);
}

[[gnu::always_inline]] inline void findGradient(const TrainerParts& parts, int batch, float share) {
  static_assert(ExampleOrder::spare >= Tile::width - 1);
  const int* rows = parts.order.take(batch).data();
  int done = 0;
  do {
    const TilePart part{std::min(batch - done, Tile::width), share, done == 0};
    if (part.count <= laneCount)
      addTileGradient<1>(parts, rows + done, part);
    else
      addTileGradient<allVectors>(parts, rows + done, part);
    done += Tile::width;
  } while (done < batch);
}

// The parts and settings are copies, which the compiler knows that no store can change.
int learnFewBatches(TrainerParts parts, TrainingSettings settings, int batches) {
  const float share = 1.0F / static_cast<float>(settings.batch);
  for (int learned = 0; learned < batches; ++learned) {
    findGradient(parts, settings.batch, share);
    if (settings.penalisesGradient()) addPenaltySlope(parts.weights, settings, parts.gradient);
    if (!proposeWeights(parts.weights, settings.rate, parts.memory, parts.gradient)) return learned;
    if (settings.prunes()) pruneWeights(parts.weights, settings, parts.gradient);
    parts.weights.swapValues(parts.gradient);
  }
  return batches;
}

}  // namespace

void forward(const Network& network, std::span<const float> rows, Tile& tile) {
  const int length = network.shape().inputs;
  const int count = static_cast<int>(rows.size()) / length;
  forEachVector<allVectors>([&](int column) {
    // Spare lanes repeat the last row.
    const auto row = [&](int lane) { return &rows[std::min(column + lane, count - 1) * length]; };
    gather({row(0), row(1), row(2), row(3)}, length, tile.inputs(0), column);
  });
  forwardPass<allVectors>(network.weights(), network.activation(), tile);
}

Weights backward(const Network& network, float target, const TrainingSettings& settings, Tile& tile) {
  Weights gradient(network.shape());
  tile.targets().fill(target);
  backwardPass<1>(network.weights(), {.count = 1, .share = 1, .first = true}, tile, gradient);
  if (settings.regulariser != Regulariser::None) addPenaltySlope(network.weights(), settings, gradient);
  return gradient;
}

std::int64_t learnBatches(const TrainerParts& parts, const TrainingSettings& settings, std::int64_t batches) {
  // A browser switches to optimised code only when a function is next called. So a long run is
  // many short calls, through a pointer that the linker cannot inline.
  constexpr int batchesPerCall = 64;
  const volatile auto learn = learnFewBatches;
  for (std::int64_t done = 0; done < batches; done += batchesPerCall) {
    const int asked = static_cast<int>(std::min<std::int64_t>(batches - done, batchesPerCall));
    if (const int learned = learn(parts, settings, asked); learned < asked) return done + learned;
  }
  return batches;
}

}  // namespace lab
