#include "engine/separability/basis.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

namespace lab {
namespace {

struct Rotation {
  double cosine;
  double sine;

  void apply(double& first, double& second) const {
    const double turned = cosine * first + sine * second;
    second = cosine * second - sine * first;
    first = turned;
  }
};

}  // namespace

// Four running sums, so that the compiler may use SIMD without reordering anything.
double dotProduct(std::span<const double> left, std::span<const double> right) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + 4 <= right.size(); i += 4) {
    for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += left[i + lane] * right[i + lane];
  }
  for (; i < right.size(); ++i) sums[0] += left[i] * right[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

void addScaled(std::span<double> sum, double factor, std::span<const double> addend) {
  for (std::size_t i = 0; i < addend.size(); ++i) sum[i] += factor * addend[i];
}

void normalise(std::span<double> vector) {
  double largest = 0;
  for (const double value : vector) largest = std::max(largest, std::abs(value));
  if (largest == 0) return;
  for (double& value : vector) value /= largest;
  const double length = std::sqrt(dotProduct(vector, vector));
  for (double& value : vector) value /= length;
}

// Gram and Schmidt's method. A second round removes what rounding left of the first.
bool ColumnBasis::add(std::vector<double> column) {
  const double whole = std::sqrt(dotProduct(column, column));
  std::vector<double> entries(size());
  double length = whole;
  for (int round = 0; round < 2 && (round == 0 || length < whole / 2); ++round) {
    const auto spanned = coordinates(column);
    remove(column, 1, spanned);
    addScaled(entries, 1, spanned);
    length = std::sqrt(dotProduct(column, column));
  }
  if (!(length > 2 * DBL_EPSILON * whole)) return false;
  for (double& value : column) value /= length;
  entries.push_back(length);
  q_.push_back(std::move(column));
  r_.push_back(std::move(entries));
  return true;
}

// Each later column of R is left with one entry too many, which a Givens rotation clears.
void ColumnBasis::drop(int index) {
  r_.erase(r_.begin() + index);
  for (std::size_t j = index; j < r_.size(); ++j) {
    std::array turn{r_[j][j], r_[j][j + 1]};
    normalise(turn);
    const Rotation rotation{turn[0], turn[1]};
    for (std::size_t later = j; later < r_.size(); ++later) rotation.apply(r_[later][j], r_[later][j + 1]);
    for (std::size_t i = 0; i < q_[j].size(); ++i) rotation.apply(q_[j][i], q_[j + 1][i]);
    r_[j].pop_back();
  }
  q_.pop_back();
}

std::vector<double> ColumnBasis::coordinates(std::span<const double> vector) const {
  std::vector<double> result(size());
  for (int j = 0; j < size(); ++j) result[j] = dotProduct(q_[j], vector);
  return result;
}

void ColumnBasis::remove(std::span<double> vector, double share, std::span<const double> coordinates) const {
  for (int j = 0; j < size(); ++j) addScaled(vector, -share * coordinates[j], q_[j]);
}

std::vector<double> ColumnBasis::amounts(std::vector<double> coordinates) const {
  for (int j = size() - 1; j >= 0; --j) {
    coordinates[j] /= r_[j][j];
    addScaled(coordinates, -coordinates[j], std::span(r_[j]).first(j));
  }
  return coordinates;
}

}  // namespace lab
