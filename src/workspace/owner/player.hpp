// Plays a scene that learns: turns the passing of time into steps, within a slice of each frame.
// Time decides only how many steps are taken, never what they do.
#pragma once

#include <string>

#include "workspace/history/timeline.hpp"

namespace lab {

// How a view should show the latest example.
struct Motion {
  bool playing = false;
  // Examples are passing too quickly to follow: show smoothed rates, so that nothing flashes.
  bool fast = false;
  // How far the animation of the latest example has got, from 0 to 1. It rests at 1.
  float phase = 1;
};

class Player {
 public:
  explicit Player(Lab& lab) : lab_(lab), timeline_(lab) {}

  void play();
  void pause() { playing_ = false; }
  // Pauses and presents these examples. A single one is animated.
  void step(int examples);
  void seek(int position);
  // Call once a frame, with the time since the last one.
  void advance(double seconds);

  Motion motion() const;
  bool needsFrames() const { return playing_ || phase_ < 1; }
  const Timeline& timeline() const { return timeline_; }

 private:
  void train(double examples, double sliceSeconds);
  bool shouldRest();

  Lab& lab_;
  Timeline timeline_;
  std::uint64_t generation_ = 0;
  std::uint64_t run_ = 0;
  bool playing_ = false;
  // The learner pressed Play although the scene had settled, so that is no reason to pause.
  bool playingPastRest_ = false;
  double phase_ = 1;
  double secondsPerExample_ = 1;
  double examplesOwed_ = 0;
};

}  // namespace lab
