#include "workspace/history/timeline.hpp"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostMarks = 64;
constexpr std::size_t mostBytes = 4 << 20;
constexpr double firstSpacingSeconds = 0.1;

}  // namespace

void Timeline::follow() {
  if (run_ == lab_.run()) return;
  run_ = lab_.run();
  marks_.clear();
  rewoundTo_.reset();
  spacing_ = firstSpacingSeconds;
}

void Timeline::record(double seconds) {
  follow();
  sinceMark_ += seconds;
  if (rewoundTo_) {
    marks_.resize(*rewoundTo_);
    rewoundTo_.reset();
  } else if (!marks_.empty() && sinceMark_ < spacing_) {
    return;
  }
  sinceMark_ = 0;
  marks_.push_back(lab_.snapshot());
  if (marks_.size() > std::clamp<std::size_t>(mostBytes / marks_.back().bytes.size(), 2, mostMarks)) thin();
}

void Timeline::thin() {
  const std::size_t kept = (marks_.size() + 1) / 2;
  for (std::size_t i = 1; i < kept; ++i) marks_[i] = std::move(marks_[2 * i]);
  marks_.resize(kept);
  spacing_ *= 2;
}

void Timeline::seek(int position) {
  follow();
  position = std::clamp(position, 0, last());
  if (position == this->position()) return;
  if (!rewoundTo_) marks_.push_back(lab_.snapshot());
  rewoundTo_ = position;
  lab_.restore(marks_[position]);
  run_ = lab_.run();
}

}  // namespace lab
