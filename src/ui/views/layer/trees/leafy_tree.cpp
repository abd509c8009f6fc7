// Leaves are spread over the crown by Lloyd's algorithm. Branches then fork wherever their leaves are halved.
#include "ui/views/layer/trees/leafy_tree.hpp"

#include <span>

#include "engine/numerics/random.hpp"

namespace lab {
namespace {

constexpr float crownHeight = 0.87F;
constexpr int samplesEachWay = 36;
constexpr int spreadingRounds = 24;
constexpr int piecesPerBranch = 6;

// A rounded dome that narrows towards the stem.
std::vector<Vec2> samplesOfCrown(float aspect) {
  std::vector<Vec2> samples;
  for (int row = 0; row < samplesEachWay; ++row) {
    for (int column = 0; column < samplesEachWay; ++column) {
      const Vec2 share = Vec2{column + 0.5F, row + 0.5F} * (1.0F / samplesEachWay);
      const float x = std::abs(2 * share.x - 1);
      const float y = std::abs(2 * share.y - 1);
      const float roundness = share.y < 0.5F ? 2.5F : 2.1F;
      if (std::pow(x, roundness) + std::pow(y, roundness) < 1)
        samples.emplace_back(share.x * aspect, share.y * crownHeight);
    }
  }
  return samples;
}

// The index of the nearest place other than `except`, and its squared distance.
std::pair<int, float> nearestPlace(std::span<const Vec2> places, Vec2 to, int except = -1) {
  std::pair<int, float> nearest{0, INFINITY};
  for (int i = 0; i < std::ssize(places); ++i) {
    const float across = places[i].x - to.x;
    const float down = places[i].y - to.y;
    const float apart = across * across + down * down;
    if (apart < nearest.second && i != except) nearest = {i, apart};
  }
  return nearest;
}

std::vector<Vec2> spreadOver(std::vector<Vec2> samples, int count, Random& random) {
  random.shuffle(std::span(samples));
  // Each starts as far as it can from the others, which leaves little to even out.
  std::vector<Vec2> places;
  std::vector<float> room(samples.size(), INFINITY);
  while (std::ssize(places) < count) {
    places.push_back(samples[std::ranges::max_element(room) - room.begin()]);
    for (std::size_t i = 0; i < samples.size(); ++i)
      room[i] = std::min(room[i], (samples[i] - places.back()).squaredLength());
  }
  std::vector<int> owners(samples.size());
  std::vector<float> gaps(count);
  for (int round = 0; round < spreadingRounds; ++round) {
    std::vector<Vec2> sums = places;
    std::vector<float> sizes(count, 1);
    for (int i = 0; i < count; ++i) gaps[i] = nearestPlace(places, places[i], i).second;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      int& owner = owners[i];
      // Within half the way to its owner's nearest neighbour, no other place can be nearer.
      if (4 * (samples[i] - places[owner]).squaredLength() >= gaps[owner])
        owner = nearestPlace(places, samples[i]).first;
      sums[owner] = sums[owner] + samples[i];
      ++sizes[owner];
    }
    for (int i = 0; i < count; ++i) places[i] = sums[i] * (1 / sizes[i]);
  }
  return places;
}

class Branching {
 public:
  Branching(LeafyTree& tree, std::span<const Vec2> places, Random& random)
      : tree_(tree), places_(places), random_(random) {}

  void grow(int from, Vec2 heading, std::span<int> leaves) {
    const Vec2 start = tree_.joints[from].at;
    if (leaves.size() == 1) {
      tree_.leaves[leaves[0]] = addCurve(from, heading, places_[leaves[0]]).first;
      return;
    }
    Vec2 middle{0, 0};
    float nearest = INFINITY;
    for (const int leaf : leaves) {
      middle = middle + places_[leaf] * (1.0F / static_cast<float>(leaves.size()));
      nearest = std::min(nearest, (places_[leaf] - start).length());
    }
    const Vec2 way = (middle - start).unit();
    const float reach = std::min(0.42F * (middle - start).length(), 0.75F * nearest);
    const Vec2 fork = start + (way + way.turned() * static_cast<float>(random_.uniform(-0.15, 0.15))) * reach;
    const auto [joint, onward] = addCurve(from, heading, fork);

    std::ranges::sort(leaves, {}, [&](int leaf) {
      const Vec2 toLeaf = places_[leaf] - fork;
      return std::atan2(way.x * toLeaf.y - way.y * toLeaf.x, way.dot(toLeaf));
    });
    const std::size_t half = (leaves.size() + random_.below(2)) / 2;
    grow(joint, onward, leaves.first(half));
    grow(joint, onward, leaves.subspan(half));
  }

 private:
  // It leaves in the direction that its parent had. Returns its last joint, and its direction there.
  std::pair<int, Vec2> addCurve(int joint, Vec2 heading, Vec2 to) {
    const Vec2 from = tree_.joints[joint].at;
    const Vec2 bend = from + heading * (0.4F * (to - from).length());
    for (int piece = 1; piece <= piecesPerBranch; ++piece) {
      const float share = static_cast<float>(piece) / piecesPerBranch;
      tree_.joints.push_back({curveAt(from, bend, to, share), joint});
      joint = static_cast<int>(tree_.joints.size()) - 1;
    }
    return {joint, (to - bend).unit()};
  }

  LeafyTree& tree_;
  std::span<const Vec2> places_;
  Random& random_;
};

}  // namespace

LeafyTree::LeafyTree(int leafCount, float aspect, int seed) : aspect(aspect), leaves(leafCount) {
  Random random(seed, Stream::Display);
  const std::vector<Vec2> samples = samplesOfCrown(aspect);
  const float area =
      aspect * crownHeight * static_cast<float>(samples.size()) / (samplesEachWay * samplesEachWay);
  pitch = std::sqrt(area / static_cast<float>(leafCount));

  std::vector<Vec2> places = spreadOver(samples, leafCount, random);
  const Vec2 heart{aspect / 2, 0.6F};
  std::ranges::sort(places, {}, [&](Vec2 place) { return (place - heart).squaredLength(); });
  for (int i = 0; i < leafCount; ++i) leaves[i] = i;
  std::vector<int> all = leaves;
  joints.push_back({{aspect / 2, 1}});
  Branching(*this, places, random).grow(0, {0, -1}, all);
}

}  // namespace lab
