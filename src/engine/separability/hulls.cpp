#include "engine/separability/hulls.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <functional>

namespace lab {
namespace {

constexpr std::size_t shortlistSize = 256;
// What a row or a column costs beyond its multiplications.
constexpr std::int64_t overhead = 8;

double lengthOf(std::span<const double> vector) { return std::sqrt(dotProduct(vector, vector)); }

}  // namespace

HullSearch::HullSearch(const TwoClassExamples& examples, Space space)
    : examples_(examples), space_(std::move(space)), anchors_(space_.extended ? 1 : 2, {0, 1}) {
  for (int row = examples.rowCount() - 1; row >= 0; --row) anchors_[hullOf(row)].row = row;
  measureGap();
  shortest_ = distance();
}

// Rows that should stay silent are turned round, so that the gap is a plain sum over the hulls.
std::vector<double> HullSearch::pointOf(int row) const {
  const auto inputs = examples_.row(row);
  std::vector<double> point(inputs.size());
  for (std::size_t i = 0; i < point.size(); ++i)
    point[i] = examples_.sign(row) * inputs[i] * space_.scales[i];
  if (space_.extended) point.push_back(examples_.sign(row));
  return point;
}

std::vector<double> HullSearch::edgeTo(int row) const {
  std::vector<double> edge = pointOf(row);
  addScaled(edge, -1, pointOf(anchors_[hullOf(row)].row));
  return edge;
}

// Points are measured from the firing rows' mean, so that a large offset costs no precision.
void HullSearch::measureGap() {
  const auto all = shares();
  std::vector<double> centre(examples_.inputCount + (space_.extended ? 1 : 0));
  gap_ = centre;
  std::array<double, 2> totals{};
  for (const auto [row, share] : all) {
    totals[hullOf(row)] += share;
    if (hullOf(row) == 1) addScaled(centre, share, pointOf(row));
  }
  for (const auto [row, share] : all) {
    std::vector<double> offset = pointOf(row);
    addScaled(offset, -examples_.sign(row), centre);
    addScaled(gap_, share / totals[hullOf(row)], offset);
  }
  work_ += 8 * std::ssize(all) * (std::ssize(gap_) + overhead);
}

double HullSearch::distance() const { return lengthOf(gap_); }

Perceptron HullSearch::direction() const {
  Perceptron facing(examples_.inputCount);
  for (int i = 0; i < examples_.inputCount; ++i) facing.weights[i] = gap_[i] * space_.scales[i];
  if (space_.extended) facing.bias = gap_.back();
  return facing;
}

std::vector<RowShare> HullSearch::shares() const {
  std::vector<RowShare> all = anchors_;
  all.insert(all.end(), members_.begin(), members_.end());
  return all;
}

bool HullSearch::improve() {
  // Near the limit of precision, rounding could swap the same rows in and out for ever.
  if (basis_.size() == std::ssize(gap_) || idleSteps_ > 50 + 2 * std::ssize(gap_)) return false;
  if (!bringIn(reaches(false))) {
    std::vector<Reach> deepest = reaches(true);
    if (deepest.size() > shortlistSize) {
      std::ranges::nth_element(deepest, deepest.begin() + shortlistSize, std::greater());
      deepest.resize(shortlistSize);
    }
    shortlist_.clear();
    for (const Reach& reach : deepest) shortlist_.push_back(reach.row);
    if (!bringIn(deepest)) return false;
  }
  settle();
  const double now = distance();
  idleSteps_ = now < shortest_ * (1 - 1e-12) && now > 1e-18 ? 0 : idleSteps_ + 1;
  shortest_ = std::min(shortest_, now);
  return true;
}

std::vector<HullSearch::Reach> HullSearch::reaches(bool allRows) {
  const Perceptron facing = direction();
  const auto heightOf = [&](int row) {
    return examples_.sign(row) * (dotProduct(facing.weights, examples_.row(row)) + facing.bias);
  };
  const std::array levels{heightOf(anchors_.front().row), heightOf(anchors_.back().row)};
  const double least = space_.slack * dotProduct(gap_, gap_);
  const int count = allRows ? examples_.rowCount() : static_cast<int>(shortlist_.size());
  std::vector<Reach> found;
  for (int i = 0; i < count; ++i) {
    const int row = allRows ? i : shortlist_[i];
    const double depth = levels[hullOf(row)] - heightOf(row);
    if (depth > least) found.push_back({depth, row});
  }
  work_ += count * (examples_.inputCount + overhead) + overhead * std::ssize(found);
  return found;
}

bool HullSearch::bringIn(std::span<const Reach> candidates) {
  if (candidates.empty()) return false;
  const int row = std::ranges::max(candidates).row;
  std::vector<double> edge = edgeTo(row);
  const bool beyondRounding = -dotProduct(gap_, edge) > 2 * DBL_EPSILON * distance() * lengthOf(edge);
  work_ += 4 * (basis_.size() + overhead) * (std::ssize(gap_) + overhead);
  if (!beyondRounding || !basis_.add(std::move(edge))) return false;
  members_.push_back({row, 0});
  return true;
}

void HullSearch::refine() {
  measureGap();
  settle();
}

// A gap that has shrunk a lot is mostly rounding error along the edges, which another move removes.
// That is what lets hulls that are 1e-12 apart give a true separator.
void HullSearch::settle() {
  for (int repeat = 0; repeat < 3; ++repeat) {
    const double before = distance();
    while (!moveShares()) continue;
    if (distance() > before / 4) return;
  }
}

// Heads for the shortest gap that the members' edges allow. Returns false if a share ran out first.
bool HullSearch::moveShares() {
  work_ += 3 * (basis_.size() + overhead) * (std::ssize(gap_) + overhead);
  const auto spanned = basis_.coordinates(gap_);
  // What each member gives up, and then each anchor.
  std::vector<double> losses = basis_.amounts(spanned);
  const int memberCount = basis_.size();
  losses.resize(memberCount + anchors_.size());
  for (int j = 0; j < memberCount; ++j) losses[memberCount + hullOf(members_[j].row)] -= losses[j];
  const auto shareAt = [&](int j) -> double& {
    return j < memberCount ? members_[j].share : anchors_[j - memberCount].share;
  };

  double progress = 1;
  int spent = -1;
  for (int j = 0; j < std::ssize(losses); ++j) {
    if (losses[j] * progress > shareAt(j)) {
      progress = shareAt(j) / losses[j];
      spent = j;
    }
  }
  for (int j = 0; j < std::ssize(losses); ++j) shareAt(j) = std::max(0.0, shareAt(j) - progress * losses[j]);
  basis_.remove(gap_, progress, spanned);
  if (spent >= memberCount) {
    dropAnchor(spent - memberCount);
  } else if (spent >= 0) {
    dropMember(spent);
  }
  return spent < 0;
}

// The hull's first member takes over. Taking its edge from the later ones keeps R triangular.
void HullSearch::dropAnchor(int hull) {
  int heir = 0;
  while (hullOf(members_[heir].row) != hull) ++heir;
  for (int j = heir + 1; j < basis_.size(); ++j) {
    if (hullOf(members_[j].row) == hull) basis_.subtract(heir, j);
  }
  anchors_[hull] = members_[heir];
  dropMember(heir);
}

void HullSearch::dropMember(int index) {
  work_ += 4 * (basis_.size() - index) * (std::ssize(gap_) + overhead);
  basis_.drop(index);
  members_.erase(members_.begin() + index);
}

}  // namespace lab
