// The lab's one source of chance: SplitMix64, with our own distributions so that a seed gives the
// same run everywhere. Each purpose draws from its own stream, so looking at a run never changes it.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace lab {

class Archive;

enum class Stream : std::uint8_t { Weights, Data, Training, Scoring, Display };

class Random {
 public:
  Random(std::uint64_t seed, Stream stream) : state_(mix(mix(seed) + static_cast<std::uint64_t>(stream))) {}

  std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15); }
  // In [0, 1).
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11)) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  // A whole number in [0, count).
  int below(int count) {
    return static_cast<int>(((bits() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  bool chance(double probability) { return uniform() < probability; }
  // Mean 0 and standard deviation 1.
  double normal();

  template <class T>
  void shuffle(std::span<T> items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

  void archive(Archive& archive);

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace lab
