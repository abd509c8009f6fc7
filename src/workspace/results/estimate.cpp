#include "workspace/results/estimate.hpp"

#include <cmath>

namespace lab {

Estimate shareOf(double successes, int trials) {
  // One more success and one more failure, so that a share of 0 or 1 still has some noise.
  const double padded = (successes + 1) / (trials + 2);
  return {successes / trials, padded * (1 - padded) / trials};
}

Estimate meanOfSample(std::span<const int> sample) {
  const auto count = static_cast<double>(sample.size());
  Estimate mean{0};
  for (const int each : sample) mean.value += each / count;
  for (const int each : sample)
    mean.variance += (each - mean.value) * (each - mean.value) / ((count - 1) * count);
  return mean;
}

Estimate meanOf(std::span<const Estimate> estimates) {
  const auto count = static_cast<double>(estimates.size());
  Estimate mean{0};
  for (const Estimate& each : estimates) {
    mean.value += each.value / count;
    mean.variance += each.variance / (count * count);
  }
  return mean;
}

Comparison compare(Estimate a, Estimate b) {
  if (std::abs(a.value - b.value) <= 2 * std::sqrt(a.variance + b.variance)) return Comparison::Tie;
  return a.value > b.value ? Comparison::Higher : Comparison::Lower;
}

}  // namespace lab
