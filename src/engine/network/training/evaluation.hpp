// Questions for a network: its outputs at many points, its loss on many examples, and every number
// behind one answer. Asking changes nothing. Every number returned is finite, even if a sum overflowed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/network/batches/examples.hpp"
#include "engine/network/kernels/optimiser.hpp"
#include "engine/network/model/network.hpp"

namespace lab {

// Units' outputs over many points. The output layer gives the chance of class 1 if there are two
// classes, each class's chance if there are more, or else the quantity. A tanh output
// comes rescaled to run from 0 to 1.
class Predictions {
 public:
  // For thumbnails and the hidden space, keep the hidden units too: four bytes a unit a point.
  enum class Keep { Outputs, EveryUnit };

  Predictions() = default;
  Predictions(const Network& network, std::span<const float> points, Keep keep = Keep::Outputs) {
    compute(network, points, keep);
  }
  // Takes one row of inputs after another. Reuses its memory, so keep one for each picture.
  void compute(const Network& network, std::span<const float> points, Keep keep = Keep::Outputs);

  int pointCount() const { return pointCount_; }
  // These two have a value for each point. A hidden layer needs Keep::EveryUnit.
  std::span<const float> unit(int layer, int unit) const;
  std::span<const float> output(int index = 0) const {
    return unit(static_cast<int>(firstUnit_.size()) - 1, index);
  }
  // The likeliest class. Of two, class 1 wins a tie; of more, the first does.
  int predictedClass(int point) const;

 private:
  int pointCount_ = 0;
  int rowLength_ = 0;
  int outputCount_ = 0;
  std::vector<int> firstUnit_;
  std::vector<float> values_;
};

struct Evaluation {
  int rowCount = 0;
  // The mean over the rows, without any penalty: cross-entropy in nats for classes, and half the
  // squared error for a quantity or a tanh output. Zero if there are no rows.
  double loss = 0;
  // Absent for a quantity, or if there are no rows.
  std::optional<double> accuracy;
  // The count of rows at [true class * classes + predicted class].
  std::vector<int> confusion;
};

Evaluation evaluate(const Network& network, const Examples& examples);

// One example's way forward through the network, and its gradient's way back.
struct ExampleTrace {
  struct Unit {
    float score;   // bias + Σ weight·input
    float output;  // activation(score)
    float slope;   // of the output against the score
    float delta;   // of the loss against the score
  };

  // By layer and then by unit. The last layer is the output layer.
  std::vector<std::vector<Unit>> layers;
  double loss = 0;
  // The slope of loss + penalty against each weight (delta·input, plus the penalty's) and bias (delta).
  Weights gradient;
};

// Of the settings, only the regulariser and its strength matter.
ExampleTrace trace(const Network& network, std::span<const float> inputs, float target,
                   const TrainingSettings& settings = {});

}  // namespace lab
