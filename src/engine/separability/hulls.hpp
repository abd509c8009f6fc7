// Finds the shortest vector from one class's convex hull to the other's, by Wolfe's method.
//
// A few rows of each class hold shares that add up to 1, and the gap runs between the two weighted
// means. Each improvement brings in the row that reaches furthest into the gap, then moves the
// shares to make the gap as short as those rows allow, dropping any row whose share reaches zero.
#pragma once

#include <array>
#include <cstdint>

#include "engine/separability/basis.hpp"
#include "engine/separability/separability.hpp"

namespace lab {

class HullSearch {
 public:
  struct Space {
    // Each input is multiplied by its scale.
    std::vector<double> scales;
    // Instead of two hulls, take the one hull of the points ±(x, 1), and its gap from the origin.
    bool extended = false;
    // The search ends when no row reaches further into the gap than this share of it.
    double slack = 0;
  };

  // Needs a row in each hull.
  HullSearch(const TwoClassExamples& examples, Space space);

  // Returns false when the gap can be made no shorter.
  bool improve();
  // Works the gap out afresh from the shares, and corrects them for the rounding that has built up.
  void refine();

  const Space& space() const { return space_; }
  double distance() const;
  // The gap as weights on the unscaled inputs.
  Perceptron direction() const;
  std::vector<RowShare> shares() const;
  std::int64_t work() const { return work_; }

 private:
  struct Reach {
    double depth;
    int row;
    auto operator<=>(const Reach&) const = default;
  };

  int hullOf(int row) const { return space_.extended ? 0 : examples_.target(row); }
  std::vector<double> pointOf(int row) const;
  std::vector<double> edgeTo(int row) const;
  void measureGap();
  std::vector<Reach> reaches(bool allRows);
  bool bringIn(std::span<const Reach> candidates);
  void settle();
  bool moveShares();
  void dropAnchor(int hull);
  void dropMember(int index);

  const TwoClassExamples& examples_;
  Space space_;
  // One row of each hull. The basis has a column for each other member: the edge from its anchor.
  std::vector<RowShare> anchors_;
  std::vector<RowShare> members_;
  ColumnBasis basis_;
  std::vector<double> gap_;
  // The rows that reached furthest in the last full pass. Most improvements look only at these.
  std::vector<int> shortlist_;
  double shortest_;
  int idleSteps_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace lab
