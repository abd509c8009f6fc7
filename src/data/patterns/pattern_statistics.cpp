#include "data/patterns/pattern_statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lab {

namespace {

constexpr int samples = 2000;

struct InputTally {
  double timesOn = 0;
  // The number of inputs on, added up over those times.
  double company = 0;

  double variance() const { return timesOn / samples * (1 - timesOn / samples); }
};

// Counts what each four inputs show, which for busy patterns is far less work than each input that is on.
class TallyInFours {
 public:
  explicit TallyInFours(int inputs) : inputs_(inputs), fours_(Bits(inputs).fourCount()) {}

  void add(const Bits& inputs, std::uint64_t on) {
    auto four = fours_.begin();
    inputs.forEachFour([&](int shown) { (*four++)[shown] += on << 32 | 1; });
  }

  std::vector<InputTally> byInput() const {
    std::vector<InputTally> tallies(inputs_);
    for (int input = 0; input < inputs_; ++input) {
      std::uint64_t sum = 0;
      for (int shown = 0; shown < 16; ++shown) sum += (shown >> input % 4 & 1) * fours_[input / 4][shown];
      tallies[input] = {static_cast<double>(sum & 0xFFFFFFFF), static_cast<double>(sum >> 32)};
    }
    return tallies;
  }

 private:
  int inputs_;
  // The times are in the low half of a number, and the company in the high half.
  std::vector<std::array<std::uint64_t, 16>> fours_;
};

// An input's group is how many more inputs are on when it is on than when it is off.
double smallestGroupOf(std::span<const InputTally> tallies, double meanOn, double variance, double typical) {
  double smallest = typical;
  for (const InputTally& input : tallies) {
    if (input.variance() == 0) continue;
    const double group = (input.company - input.timesOn * meanOn) / samples / input.variance();
    const double error = std::sqrt(variance / input.variance() / samples);
    if (group > 1 + 5 * error) smallest = std::min(smallest, group + error);
  }
  return smallest;
}

bool drawAlike(const PatternSource& a, const PatternSource& b) {
  return a.inputCount() == b.inputCount() && a.chance() == b.chance() && a.noise() == b.noise() &&
         a.drop() == b.drop() && std::ranges::equal(a.features(), b.features());
}

PatternStatistics measureAfresh(const PatternSource& source) {
  Random random(0, Stream::Data);
  Pattern pattern;
  TallyInFours tally(source.inputCount());
  double meanOn = 0;
  double meanSquare = 0;
  for (int i = 0; i < samples; ++i) {
    source.draw(random, pattern);
    const double on = pattern.inputs.count();
    tally.add(pattern.inputs, static_cast<std::uint64_t>(on));
    meanOn += on / samples;
    meanSquare += on * on / samples;
  }
  if (meanOn == 0) return {};

  const std::vector<InputTally> tallies = tally.byInput();
  double varianceApart = 0;
  for (const InputTally& input : tallies) varianceApart += input.variance();
  const double variance = std::max(meanSquare - meanOn * meanOn, 0.0);
  const double groupSize = varianceApart > 0 ? std::max(variance / varianceApart, 1.0) : 1;
  return {.density = meanOn / source.inputCount(),
          .busyness = 1 - varianceApart / meanOn,
          .groupSize = groupSize,
          .smallestGroup = smallestGroupOf(tallies, meanOn, variance, groupSize)};
}

}  // namespace

// Many features among many inputs take a tenth of a second, and a diagnosis or a reopened scene asks again.
// A scene asks about two sources: its task's own, and the one with the chosen noise.
PatternStatistics measurePatterns(const PatternSource& source) {
  if (source.kind() != PatternSource::Kind::Features) return measureAfresh(source);
  static std::vector<std::pair<PatternSource, PatternStatistics>> lastTwo;
  for (const auto& [earlier, statistics] : lastTwo)
    if (drawAlike(earlier, source)) return statistics;
  if (lastTwo.size() == 2) lastTwo.erase(lastTwo.begin());
  return lastTwo.emplace_back(source, measureAfresh(source)).second;
}

}  // namespace lab
