// A changing set of columns, kept factored as Q·R with Q orthonormal and R upper triangular, so
// that adding or dropping one costs a pass over the others and not a fresh factoring.
#pragma once

#include <span>
#include <vector>

namespace lab {

double dotProduct(std::span<const double> left, std::span<const double> right);
// sum += factor·addend
void addScaled(std::span<double> sum, double factor, std::span<const double> addend);
// Scales to length 1, without overflow. A zero vector stays as it is.
void normalise(std::span<double> vector);

class ColumnBasis {
 public:
  int size() const { return static_cast<int>(q_.size()); }

  // Refuses a column that the others already span.
  bool add(std::vector<double> column);
  void drop(int index);
  // Takes one column from a later one.
  void subtract(int earlier, int later) { addScaled(r_[later], -1, r_[earlier]); }

  // Qᵀ·vector: the part of it that the columns span.
  std::vector<double> coordinates(std::span<const double> vector) const;
  // vector -= share·Q·coordinates
  void remove(std::span<double> vector, double share, std::span<const double> coordinates) const;
  // R⁻¹·coordinates: how much of each column makes up that part.
  std::vector<double> amounts(std::vector<double> coordinates) const;

 private:
  // Both by column. Column j of R has j + 1 entries.
  std::vector<std::vector<double>> q_;
  std::vector<std::vector<double>> r_;
};

}  // namespace lab
