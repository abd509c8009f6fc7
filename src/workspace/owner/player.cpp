#include "workspace/owner/player.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/clock.hpp"

namespace lab {
namespace {

constexpr double slowMotionSeconds = 4;
constexpr double singleStepSeconds = 1.6;
// Training takes this share of the time between frames, and leaves the rest for drawing and input.
constexpr double sliceShare = 0.65;
constexpr double shortestSlice = 0.004;
constexpr double longestSlice = 0.04;
// After a stall, such as a hidden tab, the missed time is not made up.
constexpr double longestFrame = 0.25;

bool animatesEach(Speed speed) { return speed <= Speed::One; }

}  // namespace

void Player::play() {
  const LearningScene* learner = lab_.scene().learner();
  if (learner == nullptr) return;
  generation_ = lab_.generation();
  playing_ = true;
  playingPastRest_ = learner->rest().has_value();
  examplesOwed_ = 1;
}

void Player::step(int examples) {
  pause();
  timeline_.record(std::numeric_limits<double>::infinity());
  lab_.step(examples);
  run_ = lab_.run();
  phase_ = examples == 1 ? 0 : 1;
  secondsPerExample_ = lab_.figure().speed() == Speed::Slow ? slowMotionSeconds : singleStepSeconds;
  if (const LearningScene* learner = lab_.scene().learner())
    secondsPerExample_ *= learner->slowMotionStretch();
}

void Player::seek(int position) {
  pause();
  timeline_.seek(position);
}

bool Player::shouldRest() {
  const auto rest = lab_.scene().learner()->rest();
  if (!rest) playingPastRest_ = false;
  return rest && (rest->finished || !playingPastRest_);
}

void Player::advance(double seconds) {
  seconds = std::min(seconds, longestFrame);
  timeline_.follow();
  if (generation_ != lab_.generation()) pause();
  if (std::exchange(run_, lab_.run()) != lab_.run()) phase_ = 1;
  phase_ = std::min(1.0, phase_ + seconds / secondsPerExample_);
  if (!playing_) return;

  const Speed speed = lab_.figure().speed();
  if (!animatesEach(speed)) {
    phase_ = 1;
    examplesOwed_ += seconds * static_cast<int>(speed);
    const double due = std::floor(examplesOwed_);
    examplesOwed_ -= due;
    if (due > 0) {
      timeline_.record(std::max(seconds, 1.0 / static_cast<int>(speed)));
      train(due, std::clamp(sliceShare * seconds, shortestSlice, longestSlice));
    }
  }
  if (phase_ < 1) return;
  if (shouldRest()) {
    pause();
  } else if (animatesEach(speed)) {
    secondsPerExample_ =
        speed == Speed::Slow ? slowMotionSeconds * lab_.scene().learner()->slowMotionStretch() : 1;
    timeline_.record(secondsPerExample_);
    lab_.step(1);
    phase_ = 0;
  }
}

// The cost of an example is unknown, so the chunks grow until they fill the time that is left.
void Player::train(double examples, double sliceSeconds) {
  const double start = clockSeconds();
  double done = 0;
  for (double chunk = 1; chunk >= 1 && !shouldRest();) {
    lab_.step(static_cast<int>(chunk));
    done += chunk;
    // Browsers round their clocks, by as much as a millisecond.
    const double spent = std::max(clockSeconds() - start, 1e-6);
    const double affordable = done * (sliceSeconds - spent) / spent;
    chunk = std::floor(std::min({done, affordable, examples - done}));
  }
}

Motion Player::motion() const {
  return {.playing = playing_,
          .fast = playing_ && !animatesEach(lab_.figure().speed()),
          .phase = static_cast<float>(phase_)};
}

}  // namespace lab
