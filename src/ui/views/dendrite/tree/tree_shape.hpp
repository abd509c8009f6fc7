// The shape of a dendritic tree with a given number of segments. It is only a drawing: the model has
// no branching order. Lengths are in heights of the picture, from its top left corner.
#pragma once

#include <optional>
#include <vector>

#include "engine/numerics/random.hpp"
#include "ui/draw/geometry.hpp"

namespace lab {

struct TreeShape {
  // One short, straight piece of a branch, from its parent to here. Parents come first, and 0 is the soma.
  struct Joint {
    Vec2 at;
    int parent = 0;
    float length = 0;
    // At right angles to the piece.
    Vec2 side;
    // Along the branches from the soma, as a share of the longest way.
    float distance = 0;
    // The nearest segment further out, and how near: 1 on the segment itself.
    int segment = 0;
    float nearness = 0;
  };

  Vec2 soma() const { return joints.front().at; }
  // From 0 at the soma to 1 at the terminals.
  Vec2 axonAt(float share) const;
  // Where a point of the tree is, when the tree fills `crown`.
  Vec2 placed(const Rect& crown, Vec2 at) const { return crown.at(at.x / aspect, at.y); }

  float aspect;
  // About the gap between neighbouring branches.
  float spacing = 0;
  std::vector<Joint> joints;
  // Each segment's joints, from its tip inwards.
  std::vector<std::vector<int>> segments;
};

// Makes a shape a stage at a time, as a large one would hold up a frame.
class TreeGrowth {
 public:
  // The same plan gives the same tree.
  struct Plan {
    int segments;
    float aspect;
    int seed;

    bool isLarge() const { return segments > 300; }
    bool operator==(const Plan&) const = default;
  };
  struct Bud {
    Vec2 at;
    int parent = -1;
    float path = 0;
    // Of joining the tree, until it has.
    float cost = INFINITY;
    int children = 0;
    bool pruned = false;
  };

  explicit TreeGrowth(const Plan& plan);

  const Plan& plan() const { return plan_; }
  bool isDone() const { return stage_ == Stage::Done; }
  // The last stage puts the tree in `shape`.
  void advance(std::optional<TreeShape>& shape);

 private:
  enum class Stage { Scattering, Joining, Pruning, Spreading, Curving, Done };

  TreeShape curved() const;

  Plan plan_;
  Stage stage_ = Stage::Scattering;
  Random random_;
  float budsWanted_;
  float spacing_ = 0;
  int passesLeft_ = 12;
  std::vector<Bud> buds_;
  std::vector<int> tips_;
};

}  // namespace lab
