// Marks along a run that the learner can scrub back to. They thin out as the run grows, so a
// timeline never holds more than a few megabytes.
#pragma once

#include <vector>

#include "workspace/owner/lab.hpp"

namespace lab {

class Timeline {
 public:
  explicit Timeline(Lab& lab) : lab_(lab) {}

  // Forgets the marks once the lab has moved to another run.
  void follow();
  // Call before stepping, with the seconds since the last call. Drops the marks that lie ahead.
  void record(double seconds);
  void seek(int position);

  // Positions run from 0 to last(), which is the furthest that the run has gone.
  int last() const { return static_cast<int>(marks_.size()) - (rewoundTo_ ? 1 : 0); }
  int position() const { return rewoundTo_.value_or(last()); }

 private:
  void thin();

  Lab& lab_;
  std::uint64_t run_ = 0;
  std::vector<Snapshot> marks_;
  std::optional<int> rewoundTo_;
  double spacing_ = 0;
  double sinceMark_ = 0;
};

}  // namespace lab
