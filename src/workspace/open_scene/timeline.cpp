#include "workspace/open_scene/timeline.hpp"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostMarks = 64;
constexpr std::size_t fewestMarks = 2;

std::size_t bytesIn(std::span<const Timeline::Mark> marks) {
  std::size_t bytes = 0;
  for (const auto& mark : marks) bytes += mark->size();
  return bytes;
}

}  // namespace

void RunState::archive(Archive& archive) {
  archiveSettings(archive, "settings", settings);
  archive.list("bytes", bytes, Archive::mostBytes);
  archive.value("seen", examplesSeen);
}

void Timeline::add(Mark mark) {
  dropAhead();
  marks_.push_back(std::move(mark));
  while (marks_.size() > mostMarks || (marks_.size() > fewestMarks && bytesIn(marks_) > mostBytes)) {
    const std::size_t kept = (marks_.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i) marks_[i] = std::move(marks_[2 * i]);
    marks_.resize(kept);
    spacing_ *= 2;
  }
}

Timeline::Mark Timeline::seek(int position, Mark present) {
  if (!rewoundTo_) marks_.push_back(std::move(present));
  rewoundTo_ = position;
  Mark there = marks_[position];
  if (position == last()) dropAhead();
  return there;
}

void Timeline::dropAhead() {
  if (rewoundTo_) marks_.resize(*rewoundTo_);
  rewoundTo_.reset();
}

Timeline Timeline::endsOnly() const {
  Timeline ends;
  if (!rewoundTo_) return ends;
  ends.marks_ = {marks_[*rewoundTo_], marks_.back()};
  ends.rewoundTo_ = 0;
  return ends;
}

void Timeline::archive(Archive& archive) {
  int count = static_cast<int>(marks_.size());
  archive.value("marks", count, 0, mostMarks + 1);
  marks_.resize(count);
  for (int i = 0; i < count; ++i) archive.shared(concat(i), marks_[i]);
  int rewoundTo = rewoundTo_.value_or(-1);
  archive.value("rewoundTo", rewoundTo, -1, count - 1);
  if (rewoundTo >= 0) rewoundTo_ = rewoundTo;
}

}  // namespace lab
