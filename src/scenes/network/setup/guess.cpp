#include "scenes/network/setup/guess.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lab {

Guess::Guess(const Examples& training, int classes, bool tanhOutput)
    : shares_(classes), tanhOutput_(tanhOutput) {
  for (const float target : training.targets) {
    mean_ += target;
    if (classes > 0) ++shares_[static_cast<int>(target)];
  }
  const double rows = std::max(1, training.rowCount());
  mean_ /= rows;
  for (double& share : shares_) share /= rows;
}

double Guess::lossFor(float target) const {
  if (shares_.empty()) return (target - mean_) * (target - mean_) / 2;
  // The classes are then −1 and 1, and so twice as far apart.
  if (tanhOutput_) return 2 * (target - mean_) * (target - mean_);
  return -std::log(std::max(shares_[static_cast<int>(target)], 1e-6));
}

Evaluation Guess::on(const Examples& examples) const {
  Evaluation result{.rowCount = examples.rowCount()};
  if (result.rowCount == 0) return result;
  for (const float target : examples.targets) result.loss += lossFor(target) / result.rowCount;
  if (shares_.empty()) return result;
  const auto commonest = static_cast<float>(std::ranges::max_element(shares_) - shares_.begin());
  result.accuracy = static_cast<double>(std::ranges::count(examples.targets, commonest)) / result.rowCount;
  return result;
}

bool Guess::classesAreUneven() const {
  return std::ranges::any_of(
      shares_, [&](double share) { return share > 0 && 3 * share < std::ranges::max(shares_); });
}

std::vector<ClassCount> classCounts(const Evaluation& evaluation) {
  const auto classes = static_cast<std::size_t>(std::lround(std::sqrt(evaluation.confusion.size())));
  std::vector<ClassCount> counts;
  for (std::size_t actual = 0; actual < classes; ++actual) {
    const auto row = std::span(evaluation.confusion).subspan(actual * classes, classes);
    counts.push_back({row[actual], std::reduce(row.begin(), row.end())});
  }
  return counts;
}

double skillOf(const Evaluation& evaluation, const Evaluation& guess) {
  if (!evaluation.accuracy) return 1 - evaluation.loss / std::max(guess.loss, 1e-4);
  double found = 0;
  int classes = 0;
  for (const auto [right, total] : classCounts(evaluation)) {
    if (total == 0) continue;
    found += static_cast<double>(right) / total;
    ++classes;
  }
  const double skill = classes > 1 ? (found - 1) / (classes - 1) : found;
  // Among a few rows, chances of 0.501 can all fall on the right side by luck.
  constexpr int fewRows = 16;
  return evaluation.rowCount <= fewRows && classes > 1 && evaluation.loss > guess.loss / 2
             ? std::min(skill, 0.5)
             : skill;
}

}  // namespace lab
