// Points are scattered evenly over a crown, and joined one at a time so as to keep both the wiring and
// the way to the soma short. The shortest segments are then pruned, and the rest spread out
// and smoothed.
#include "ui/views/dendrite/tree/tree_shape.hpp"

#include <numbers>
#include <numeric>

namespace lab {
namespace {

constexpr float somaHeight = 0.57F;
constexpr float clearing = 0.1F;
constexpr float margin = 0.025F;
constexpr int stems = 6;
// At 0 the branches meander; at 1 they run straight out from the soma.
constexpr float directness = 0.6F;
constexpr int piecesPerBend = 4;
constexpr int passesPerStage = 4;

using Bud = TreeGrowth::Bud;
using Buds = std::vector<Bud>;

float gap(Vec2 a, Vec2 b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

// Finds the buds within `reach` of a point, and a few more, without visiting them all.
class Neighbourhood {
 public:
  Neighbourhood(float aspect, float reach)
      : reach_(reach),
        columns_(static_cast<int>(aspect / reach) + 3),
        cells_(columns_ * (static_cast<int>(1 / reach) + 3)) {}

  void add(int bud, Vec2 at) { cells_[cellOf(at)].push_back(bud); }
  template <class Visit>
  void around(Vec2 at, Visit visit) const {
    const int middle = cellOf(at);
    for (int cell = 0; cell < 9; ++cell)
      for (const int bud : cells_[middle + (cell / 3 - 1) * columns_ + cell % 3 - 1]) visit(bud);
  }

 private:
  int cellOf(Vec2 at) const {
    return (static_cast<int>(at.y / reach_) + 1) * columns_ + static_cast<int>(at.x / reach_) + 1;
  }

  float reach_;
  int columns_;
  std::vector<std::vector<int>> cells_;
};

// A rounded square with an uneven edge, less a clearing for the soma and a wedge for the axon.
bool inCrown(Vec2 at, Vec2 soma, float aspect, float spacing) {
  const float x = (at.x - aspect / 2) / (aspect / 2 - margin);
  const float y = (at.y - 0.5F) / (0.5F - margin);
  const float edge = 0.94F + 0.06F * std::sin(9 * x + 7 * y);
  const bool byAxon = at.y > soma.y && std::abs(at.x - soma.x) < 0.03F + 0.36F * (at.y - soma.y);
  return std::abs(x * x * x) + std::abs(y * y * y) < edge && gap(at, soma) > clearing + spacing / 2 &&
         !byAxon;
}

[[gnu::flatten]] Buds scatter(Vec2 soma, float aspect, float spacing, Random& random) {
  Buds buds{{.at = soma, .cost = 0}};
  for (int stem = 0; stem < stems; ++stem) {
    const double angle =
        std::numbers::pi * (0.33 * (stem - (stems - 1) / 2.0) * 0.92 + random.uniform(-0.04, 0.04));
    buds.push_back({.at = soma + Vec2{std::sin(angle), -std::cos(angle)} * clearing, .parent = 0, .cost = 0});
  }
  // Darts that keep their distance leave no rows for the branches to follow.
  const auto darts = static_cast<int>(5 * aspect / (spacing * spacing));
  const float least = 0.74F * spacing;
  Neighbourhood placed(aspect, least);
  for (int dart = 0; dart < darts; ++dart) {
    const Vec2 at{random.uniform(0, aspect * 0.999), random.uniform(0, 0.999)};
    bool free = inCrown(at, soma, aspect, spacing);
    placed.around(at, [&](int other) { free = free && gap(buds[other].at, at) >= least; });
    if (!free) continue;
    placed.add(static_cast<int>(buds.size()), at);
    buds.push_back({at});
  }
  return buds;
}

// Leaves the buds in the order in which they joined.
[[gnu::flatten]] void join(Buds& buds, float aspect, float spacing) {
  const Vec2 soma = buds.front().at;
  const float reach = 2.5F * spacing;
  Neighbourhood scattered(aspect, reach);
  for (int i = stems + 1; i < std::ssize(buds); ++i) scattered.add(i, buds[i].at);
  Buds joined{buds.front()};
  // Those that the tree can reach, and has not yet taken.
  std::vector<int> reached(stems);
  std::iota(reached.begin(), reached.end(), 1);
  while (!reached.empty()) {
    const auto best = std::ranges::min_element(reached, {}, [&](int i) { return buds[i].cost; });
    Bud& bud = buds[*best];
    reached.erase(best);
    bud.cost = 0;
    bud.path = joined[bud.parent].path + gap(bud.at, joined[bud.parent].at);
    ++joined[bud.parent].children;
    scattered.around(bud.at, [&](int i) {
      Bud& other = buds[i];
      if (std::abs(other.at.x - bud.at.x) > reach || std::abs(other.at.y - bud.at.y) > reach) return;
      const bool overAxon = bud.at.y > soma.y && (bud.at.x < soma.x) != (other.at.x < soma.x);
      const float cost = gap(other.at, bud.at) + directness * bud.path;
      if (overAxon || cost >= other.cost) return;
      if (other.parent < 0) reached.push_back(i);
      other.cost = cost;
      other.parent = static_cast<int>(joined.size());
    });
    joined.push_back(bud);
  }
  buds = std::move(joined);
}

int forkBelow(const Buds& buds, int tip) {
  int fork = buds[tip].parent;
  while (fork > 0 && buds[fork].children == 1) fork = buds[fork].parent;
  return fork;
}

// A segment, from its tip down to a fork.
struct Shoot {
  int tip;
  int fork;
  float worth;

  Shoot(const Buds& buds, int tip) : tip(tip), fork(forkBelow(buds, tip)) {
    // A segment that leaves a stem would crowd the soma.
    worth = (buds[tip].path - buds[fork].path) * (fork <= stems ? 0.5F : 1);
  }
};

// Returns the tips that are left. The slow steps are flattened, as calls would be most of their time.
[[gnu::flatten]] std::vector<int> prune(Buds& buds, int segmentCount) {
  std::vector<Shoot> shoots;
  for (int i = 1; i < std::ssize(buds); ++i)
    if (buds[i].children == 0) shoots.emplace_back(buds, i);
  while (std::ssize(shoots) > segmentCount) {
    const auto shortest = std::ranges::min_element(shoots, {}, &Shoot::worth);
    const int fork = shortest->fork;
    for (int i = shortest->tip; i != fork; i = buds[i].parent) buds[i].pruned = true;
    shoots.erase(shortest);
    if (--buds[fork].children > 1) continue;
    const auto longer = std::ranges::find(shoots, fork, &Shoot::fork);
    if (longer != shoots.end()) *longer = Shoot(buds, longer->tip);
  }
  std::vector<int> tips;
  tips.reserve(shoots.size());
  for (const Shoot& shoot : shoots) tips.push_back(shoot.tip);
  return tips;
}

// Pulls each bud into line between its parent and its children, the larger ones most.
void smooth(Buds& buds, float strength) {
  std::vector<Vec2> pull(buds.size());
  std::vector<float> size(buds.size());
  for (auto i = std::ssize(buds) - 1; i > stems; --i) {
    Bud& bud = buds[i];
    if (bud.pruned) continue;
    if (size[i] > 0) bud.at = mix(bud.at, mix(buds[bud.parent].at, pull[i] * (1 / size[i]), 0.5F), strength);
    pull[bud.parent] = pull[bud.parent] + bud.at * (size[i] + 1);
    size[bud.parent] += size[i] + 1;
  }
}

// Branches push each other a little way into the room that pruning left.
[[gnu::flatten]] void spread(Buds& buds, float aspect, float spacing) {
  const float reach = 2.1F * spacing;
  Neighbourhood placed(aspect, reach);
  for (int i = 1; i < std::ssize(buds); ++i)
    if (!buds[i].pruned) placed.add(i, buds[i].at);
  for (int i = stems + 1; i < std::ssize(buds); ++i) {
    Bud& bud = buds[i];
    if (bud.pruned) continue;
    Vec2 push{0, 0};
    placed.around(bud.at, [&](int other) {
      const float apart = gap(bud.at, buds[other].at);
      if (apart <= 0 || apart >= reach || other == bud.parent || buds[other].parent == i) return;
      push = push + (bud.at - buds[other].at) * ((1 - apart / reach) * (1 - apart / reach) / apart);
    });
    const Vec2 link = bud.at - buds[bud.parent].at;
    if (bud.children == 0) push = push + link.unit() * (0.5F * (1.3F - link.length() / spacing));
    const Vec2 moved = bud.at + push * (0.4F * spacing / std::max(1.0F, 2.5F * push.length()));
    if (inCrown(moved, buds.front().at, aspect, spacing)) bud.at = moved;
  }
}

int addJoint(TreeShape& tree, int parent, Vec2 at) {
  const TreeShape::Joint from = tree.joints[parent];
  const float length = gap(at, from.at);
  tree.joints.push_back({at, parent, length, (at - from.at).unit().turned(), from.distance + length});
  return static_cast<int>(tree.joints.size()) - 1;
}

// Curves run from the middle of one link to the middle of the next, so a fork opens like a real one.
// Returns the last joint of each bud.
std::vector<int> addCurves(TreeShape& tree, const Buds& buds, int pieces) {
  std::vector<int> last(buds.size());
  for (int i = 1; i < std::ssize(buds); ++i) {
    const Bud& bud = buds[i];
    if (bud.pruned) continue;
    int joint = last[bud.parent];
    const Vec2 from = tree.joints[joint].at;
    const Vec2 bend = buds[bud.parent].at;
    const Vec2 to = bud.children == 0 ? bud.at : mix(bend, bud.at, 0.5F);
    const int count = bud.parent <= stems ? 2 * piecesPerBend : bud.children == 0 ? pieces * 3 / 2 : pieces;
    for (int piece = 1; piece <= count; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(count);
      joint = addJoint(tree, joint, curveAt(from, bend, to, share));
    }
    last[i] = joint;
  }
  return last;
}

}  // namespace

TreeGrowth::TreeGrowth(const Plan& plan)
    : plan_(plan),
      random_(plan.seed, Stream::Display),
      budsWanted_((plan.isLarge() ? 5.5F : 8) * static_cast<float>(plan.segments + 20)) {}

void TreeGrowth::advance(std::optional<TreeShape>& shape) {
  using enum Stage;
  const float aspect = plan_.aspect;
  switch (stage_) {
    case Scattering:
      spacing_ = std::sqrt(aspect / budsWanted_);
      buds_ = scatter({aspect / 2, somaHeight}, aspect, spacing_, random_);
      stage_ = Joining;
      break;
    case Joining:
      join(buds_, aspect, spacing_);
      stage_ = Pruning;
      break;
    case Pruning:
      tips_ = prune(buds_, plan_.segments);
      budsWanted_ *= 1.3F;
      stage_ = std::ssize(tips_) < plan_.segments ? Scattering : Spreading;
      break;
    case Spreading:
      for (int pass = 0; pass < passesPerStage; ++pass, --passesLeft_) {
        spread(buds_, aspect, spacing_);
        smooth(buds_, 0.16F);
      }
      if (passesLeft_ <= 0) stage_ = Curving;
      break;
    case Curving:
      shape = curved();
      stage_ = Done;
      break;
    case Done: break;
  }
}

TreeShape TreeGrowth::curved() const {
  using Joint = TreeShape::Joint;
  TreeShape tree{.aspect = plan_.aspect, .spacing = spacing_, .joints = {{buds_.front().at}}};
  std::vector<Joint>& joints = tree.joints;
  const int pieces = plan_.isLarge() ? piecesPerBend / 2 : piecesPerBend;
  const std::vector<int> last = addCurves(tree, buds_, pieces);
  for (const int tip : tips_) {
    std::vector<int>& segmentJoints = tree.segments.emplace_back();
    for (int joint = last[tip]; joint != last[forkBelow(buds_, tip)]; joint = joints[joint].parent)
      segmentJoints.push_back(joint);
    // Its first pieces still lie against the branch that it leaves.
    segmentJoints.resize(segmentJoints.size() - pieces / 2);
    for (const int joint : segmentJoints) {
      joints[joint].segment = static_cast<int>(tree.segments.size()) - 1;
      joints[joint].nearness = 1;
    }
  }
  const float longest = std::ranges::max(joints, {}, &Joint::distance).distance;
  for (auto i = std::ssize(joints) - 1; i > 0; --i) {
    Joint& joint = joints[i];
    joint.distance /= longest;
    if (Joint& parent = joints[joint.parent]; 0.8F * joint.nearness > parent.nearness) {
      parent.segment = joint.segment;
      parent.nearness = 0.8F * joint.nearness;
    }
  }
  return tree;
}

Vec2 TreeShape::axonAt(float share) const {
  return soma() + Vec2{0.016F * share * std::sin(7.5F * share), (0.93F - somaHeight) * share};
}

}  // namespace lab
