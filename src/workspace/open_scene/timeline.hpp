// Marks along a run that the learner can scrub back to. A plain value, whose copies share their marks.
// The marks thin out as the run grows, so that they stay within `mostBytes`.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "workspace/parameters/parameter_set.hpp"

namespace lab {

// A run at one moment: the settings that bear on it, and what Scene::archive stores.
struct RunState {
  Settings settings;
  Bytes bytes;
  std::int64_t examplesSeen = 0;

  bool operator==(const RunState&) const = default;
  std::size_t size() const { return bytes.size() + sizeOf(settings); }
  void archive(Archive& archive);
};

class Timeline {
 public:
  using Mark = std::shared_ptr<const RunState>;

  // A model so large that two marks are over this still has two.
  static constexpr std::size_t mostBytes = 4 << 20;

  // Positions run from 0 to last(), which is the furthest that the run has gone.
  int last() const { return static_cast<int>(marks_.size()) - (rewoundTo_ ? 1 : 0); }
  int position() const { return rewoundTo_.value_or(last()); }
  bool isRewound() const { return rewoundTo_.has_value(); }
  // While it is rewound, the furthest moment is the last of these. Otherwise that is the scene itself.
  std::span<const Mark> marks() const { return marks_; }
  // Doubles each time that the marks thin out. Marks that far apart stay even.
  double spacing() const { return spacing_; }

  // The moment that the run is about to train on from.
  void add(Mark mark);
  // Moves to a position, and gives the moment there. `present` is kept if it is the furthest.
  Mark seek(int position, Mark present);
  // Makes the present position the furthest.
  void dropAhead();
  // Only the present and the furthest moment, which is all that would be lost with the rest.
  Timeline endsOnly() const;

  bool operator==(const Timeline&) const = default;
  void archive(Archive& archive);

 private:
  std::vector<Mark> marks_;
  std::optional<int> rewoundTo_;
  double spacing_ = 1;
};

}  // namespace lab
