#include "engine/separability/checks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>

#include "engine/separability/basis.hpp"

namespace lab {
namespace {

std::uint64_t hashOf(std::span<const double> inputs) {
  std::uint64_t hash = 0;
  for (const double input : inputs) {
    // Adding zero turns -0 into 0.
    hash ^= std::bit_cast<std::uint64_t>(input + 0.0);
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  }
  return hash;
}

// Whether the classes' means agree in one input. Working from `centre` keeps the digits that matter.
bool meansAgree(const TwoClassExamples& examples, std::span<const RowShare> shares, int input,
                double centre) {
  double gap = 0;
  double size = 0;
  double spread = 0;
  for (const auto [row, share] : shares) {
    const double value = examples.row(row)[input];
    gap += examples.sign(row) * share * (value - centre);
    size += share * std::abs(value);
    spread += share * std::abs(value - centre);
  }
  // The second limit is for rows that differ only in their last digits, which are still different.
  return std::isfinite(gap) && std::abs(gap) <= std::min(2 * DBL_EPSILON * size, 1e-9 * spread);
}

}  // namespace

std::optional<Separator> checkSeparator(const TwoClassExamples& examples, const Perceptron& candidate) {
  // A sum of n rounded products is out by less than n·ε/2 of the sum of their sizes.
  const double errorShare = (examples.inputCount + 2) * DBL_EPSILON / 2;
  double margin = DBL_MAX;
  for (int row = 0; row < examples.rowCount(); ++row) {
    const auto inputs = examples.row(row);
    double size = std::abs(candidate.bias);
    for (int i = 0; i < examples.inputCount; ++i) size += std::abs(candidate.weights[i] * inputs[i]);
    const double distance = examples.sign(row) * candidate.score(inputs);
    if (!(distance > errorShare * size + DBL_MIN)) return {};
    margin = std::min(margin, distance);
  }
  return Separator{candidate, margin};
}

std::optional<SharedPoint> checkSharedPoint(const TwoClassExamples& examples, std::vector<RowShare> shares) {
  std::erase_if(shares, [](const RowShare& entry) { return !(entry.share > 0); });
  std::ranges::sort(shares, {}, &RowShare::row);
  std::array<double, 2> totals{};
  for (const auto [row, share] : shares) totals[examples.target(row)] += share;
  if (totals[0] == 0 || totals[1] == 0) return {};

  std::vector<double> point(examples.inputCount);
  for (auto& [row, share] : shares) {
    share /= totals[examples.target(row)];
    if (examples.target(row)) addScaled(point, share, examples.row(row));
  }
  for (int input = 0; input < examples.inputCount; ++input) {
    if (!meansAgree(examples, shares, input, point[input])) return {};
  }
  return SharedPoint{std::move(point), std::move(shares)};
}

std::vector<Contradiction> contradictions(const TwoClassExamples& examples) {
  struct Slot {
    int firstRow = -1;
    bool reported = false;
  };
  std::vector<Slot> slots(std::bit_ceil(2 * examples.targets.size() + 1));
  const std::size_t mask = slots.size() - 1;
  std::vector<Contradiction> found;
  for (int row = 0; row < examples.rowCount(); ++row) {
    std::size_t at = hashOf(examples.row(row)) & mask;
    while (slots[at].firstRow >= 0 &&
           !std::ranges::equal(examples.row(slots[at].firstRow), examples.row(row))) {
      at = (at + 1) & mask;
    }
    auto& [first, reported] = slots[at];
    if (first < 0) first = row;
    if (reported || examples.target(first) == examples.target(row)) continue;
    reported = true;
    found.push_back(examples.target(row) ? Contradiction{row, first} : Contradiction{first, row});
  }
  return found;
}

Perceptron midway(const TwoClassExamples& examples, std::vector<double> direction) {
  Perceptron boundary;
  boundary.weights = std::move(direction);
  normalise(boundary.weights);
  double lowestFiring = INFINITY;
  double highestSilent = -INFINITY;
  for (int row = 0; row < examples.rowCount(); ++row) {
    const double height = boundary.score(examples.row(row));
    if (examples.target(row)) {
      lowestFiring = std::min(lowestFiring, height);
    } else {
      highestSilent = std::max(highestSilent, height);
    }
  }
  boundary.bias = -(lowestFiring / 2 + highestSilent / 2);
  return boundary;
}

}  // namespace lab
