// What a network is asked to learn: a data set, split up and turned into the network's inputs.
#pragma once

#include <algorithm>
#include <memory>

#include "data/built_in/plane_features.hpp"
#include "data/core/scaling.hpp"
#include "scenes/network/setup/guess.hpp"

namespace lab {

// Some rows of the data, and the same rows as the network takes them.
struct Portion {
  std::vector<int> rows;
  Examples examples;
  // At most Problem::sampleRows of them.
  Examples sample;
  // How guessing does on them.
  Evaluation guess;
};

struct Scores {
  Evaluation train;
  // With no rows set aside, this repeats `train`.
  Evaluation test;
  // Of no rows, if there are none.
  Evaluation validation;
};

class Problem {
 public:
  // The most rows of each portion that a point on the loss curve is measured on.
  static constexpr int sampleRows = 250;

  struct Recipe {
    // Empty takes the data's own columns.
    std::vector<PlaneFeature> features;
    double trainShare = 1;
    // Of those rows, the share that is held back to choose when to stop.
    double validationShare = 0;
    std::uint64_t seed = 1;
    bool standardise = false;
    // The last rows were painted, and are always for training.
    int paintedRows = 0;
    bool tanhOutput = false;
    bool stopsEarly = true;
    // For data that comes split: it ends with this many validation rows, and then this many test rows.
    int givenValidationRows = 0;
    int givenTestRows = 0;
  };

  // The data must outlive the problem.
  Problem(const Dataset& data, Recipe recipe);

  const Dataset& data() const { return *data_; }
  const std::vector<PlaneFeature>& features() const { return recipe_.features; }
  bool isPlane() const { return !features().empty(); }
  int firstPaintedRow() const { return data_->rowCount() - recipe_.paintedRows; }
  const std::vector<std::string>& inputNames() const { return inputNames_; }
  int inputCount() const { return static_cast<int>(inputNames_.size()); }
  const Scaling& scaling() const { return scaling_; }

  const Portion& train() const { return train_; }
  const Portion& validation() const { return validation_; }
  const Portion& test() const { return test_; }
  const Guess& guess() const { return guess_; }
  bool hasValidation() const { return !validation_.rows.empty(); }
  bool stopsEarly() const { return hasValidation() && recipe_.stopsEarly; }
  bool hasTest() const { return !test_.rows.empty(); }
  // Whether the loss curve leaves some rows out.
  bool isSampled() const { return std::max(train_.rows.size(), test_.rows.size()) > sampleRows; }
  int sampledRowCount() const {
    return train_.sample.rowCount() + validation_.sample.rowCount() + test_.sample.rowCount();
  }

  // The root mean squared error of a quantity, in the data's own units.
  double typicalError(const Evaluation& evaluation) const;

  // The accuracy, or for a quantity the typical error.
  double scoreOf(const Evaluation& evaluation) const {
    return evaluation.accuracy.value_or(typicalError(evaluation));
  }

  // Appends a row, given in the data's own units, as the network takes it.
  void encode(std::span<const double> row, std::vector<float>& inputs) const;
  // A class, or a quantity in the data's own units.
  double answer(const Predictions& predictions, int point) const;

  // For a model that travels without its rows.
  void archiveScaling(Archive& archive);
  void assumeScaling(Scaling scaling) { scaling_ = std::move(scaling); }

 private:
  const Dataset* data_;
  // The data with its gaps filled from the training rows alone, if it has any.
  std::shared_ptr<const Dataset> refilled_;
  Recipe recipe_;
  std::vector<std::string> inputNames_;
  Scaling scaling_;
  Portion train_;
  Portion validation_;
  Portion test_;
  Guess guess_;
};

// At most `most` of the rows, spread over all of them and always the same ones.
std::vector<int> thinned(std::span<const int> rows, int most);

}  // namespace lab
