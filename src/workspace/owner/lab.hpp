// One open scene, and everything that can be done to it. The page and the engine module both drive
// this. An operation that fails says why, and leaves the lab as it was.
//
//   Lab lab;
//   lab.open({{"scene", "perceptron"}, {"data", "and"}});
//   lab.step(16);
//   lab.scene().read();
#pragma once

#include <functional>
#include <memory>

#include "workspace/scene/figure.hpp"

namespace lab {

// A moment kept in memory. The table is shared, as it can be far larger than the rest.
struct Snapshot {
  Bytes bytes;
  std::shared_ptr<const Dataset> table;
  bool operator==(const Snapshot&) const = default;
};

class Lab {
 public:
  // Starts on the first scene.
  Lab();

  const SceneInfo& info() const { return *open_.info; }
  Scene& scene() const { return *open_.scene; }
  const Figure& figure() const { return *open_.figure; }

  // Grows with every change to the scene, so that a view can cache what it computes.
  std::uint64_t revision() const { return revision_; }
  // Grows when learning starts again or jumps to another run.
  std::uint64_t run() const { return run_; }
  // Grows when the Scene object is replaced.
  std::uint64_t generation() const { return generation_; }

  // Opens a scene afresh. Given a moment, opens that, and applies the settings on top of it.
  Result<> open(const Settings& settings, std::span<const std::uint8_t> moment = {});
  Result<> set(const Settings& settings);
  Result<> choose(const Preset& preset);
  Result<> useTable(Dataset table);
  Result<> setWeights(const Value& weights);
  void step(int examples);
  void restart();
  // Runs a change that a view makes to the scene directly, such as moving a point.
  void edit(const std::function<void()>& change);

  // The pairs of a link to this set-up.
  Settings settings() const;
  // The stored form of this moment. The rows of the user's table go in only when asked for.
  Bytes moment(bool withTable) const;

  // For undo and the timeline. These leave the figure's settings alone.
  Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);

 private:
  struct Opened {
    const SceneInfo* info = nullptr;
    std::unique_ptr<Scene> scene;
    std::unique_ptr<Figure> figure;

    // Sets the keys on top of the given ones, sending each to the figure or the scene.
    Result<Changes> assign(Settings sceneSettings, const Settings& settings) const;
    // Returns whether learning started again.
    bool follow(const Changes& changes) const;
  };

  static Result<Opened> create(std::string_view key, const Settings& settings,
                               std::shared_ptr<const Dataset> table);
  static Result<Opened> load(std::span<const std::uint8_t> moment, std::shared_ptr<const Dataset> table);
  Result<> change(Settings sceneSettings, const Settings& settings, bool tableChanged = false);
  void adopt(Opened opened);

  Opened open_;
  std::uint64_t revision_ = 0;
  std::uint64_t run_ = 0;
  std::uint64_t generation_ = 0;
};

}  // namespace lab
