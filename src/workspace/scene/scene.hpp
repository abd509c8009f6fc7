// A scene is a model with its parameters, readouts and saved state, and knows nothing of the screen.
// The Lab drives it. After any change of parameters, and when it opens, it gets
//
//   prepare(changes), then restart() if one of them restarts learning, or else retune().
//
// A stored moment opens the same way, and then loads through archive().
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "data/core/dataset.hpp"
#include "workspace/parameters/parameter_set.hpp"
#include "workspace/scene/job.hpp"

namespace lab {

class LearningScene;

struct Changes {
  // Every parameter whose value differs, including those whose default moved.
  std::vector<const Parameter*> parameters;
  bool table = false;

  bool has(const Parameter& parameter) const;
  template <class... Parameters>
  bool any(const Parameters&... each) const {
    return (has(each) || ...);
  }
};

// A program that predicts what the screen shows. Build it with python.hpp.
struct Script {
  std::string name;
  std::string code;
};

// A table to save as CSV, built only when it is asked for. Cells are numbers or texts.
struct Sheet {
  struct Column {
    std::string name;
    Value cells;
  };
  std::string name;
  std::function<std::vector<Column>()> columns;
};

class Scene : public ParameterSet {
 public:
  virtual ~Scene() = default;

  // Rebuilds the data that depends on the changed parameters, and keeps the user's edits to the rest.
  virtual void prepare(const Changes& /*changes*/) {}
  // Starts learning again from the seed's weights.
  virtual void restart() {}
  // Passes the parameters on to the model, keeping what it has learned.
  virtual void retune() {}

  virtual Value read() const = 0;
  // Everything that is not a parameter or the user's table.
  virtual void archive(Archive& /*archive*/) {}
  virtual LearningScene* learner() { return nullptr; }
  virtual std::vector<Job*> jobs() { return {}; }

  // The settings that put this table to use, or why the scene cannot learn from it.
  virtual Result<Settings> settingsFor(const Dataset& table) const;
  virtual bool usesTable() const { return false; }
  // What was learned, and nothing from the table's rows: for a link that leaves them out. It is
  // loaded into a scene whose table has the same columns and classes but no rows.
  virtual void archiveModel(Archive& /*archive*/) {}

  // The class or quantity for a row of inputs in the user's units. The width is 0 if it gives none.
  virtual int predictionWidth() const { return 0; }
  virtual std::vector<double> predict(std::span<const double> /*rows*/) const { return {}; }

  virtual std::vector<Script> scripts() const { return {}; }
  virtual std::vector<Sheet> sheets() const { return {}; }
  // The weights in the user's units, in a form that setWeights takes back.
  virtual Value weights() const { return {}; }
  // The value is not trusted. On failure the Lab puts the scene back as it was.
  virtual Result<> setWeights(const Value& weights);

  // The user's table, or null.
  const Dataset* table() const { return table_.get(); }

 private:
  friend class Lab;
  std::shared_ptr<const Dataset> table_;
};

// Examples a second.
enum class Speed {
  Slow = 0,
  One = 1,
  Three = 3,
  Ten = 10,
  Thirty = 30,
  Hundred = 100,
  ThreeHundred = 300,
  Thousand = 1'000,
  ThreeThousand = 3'000,
  TenThousand = 10'000,
  ThirtyThousand = 30'000,
  HundredThousand = 100'000,
  FlatOut = 1'000'000'000
};

// Why playing should pause itself.
struct Rest {
  std::string reason;
  // More steps would change nothing, so Play starts again.
  bool finished = false;
};

// A longer step, such as an epoch.
struct Stride {
  std::string label;
  int examples;
};

class LearningScene : public Scene {
 public:
  Integer seed{*this,
               {.key = "seed",
                .label = "Seed",
                .help = "Picks the random numbers. The same seed gives the same run.",
                .restarts = true},
               {0, 2'147'483'647},
               1};

  LearningScene* learner() final { return this; }

  // The result must not depend on how the examples are grouped into calls.
  virtual void step(int examples) = 0;
  virtual std::int64_t examplesSeen() const = 0;
  // Asked many times a frame, so it must be cheap.
  virtual std::optional<Rest> rest() const { return {}; }
  virtual Speed defaultSpeed() const = 0;
  virtual std::optional<Stride> stride() const { return {}; }
  // Stretches a single step and slow motion, for an animation with several captions to read.
  virtual double slowMotionStretch() const { return 1; }
  virtual const char* exampleNoun() const { return "example"; }
};

}  // namespace lab
