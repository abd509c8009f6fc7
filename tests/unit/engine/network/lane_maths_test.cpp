#include "engine/network/kernels/lane_maths.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace lab;

namespace {

constexpr int sampleCount = 20'000;

double largestError(Lanes (*fast)(Lanes), double (*exact)(double), double low, double high,
                    bool relative = false) {
  double largest = 0;
  for (int sample = 0; sample <= sampleCount; ++sample) {
    const auto x = static_cast<float>(std::lerp(low, high, static_cast<double>(sample) / sampleCount));
    const double error = std::abs(fast(x).first() - exact(x)) / (relative ? std::abs(exact(x)) : 1);
    if (!(error <= largest)) largest = std::isnan(error) ? INFINITY : error;
  }
  return largest;
}

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }
double normalBelow(double x) { return std::erfc(-x / std::sqrt(2)) / 2; }

}  // namespace

TEST_CASE("the fast functions keep within their stated errors") {
  CHECK(largestError(LaneMaths::tanh, std::tanh, -10, 10) < 5e-7);
  CHECK(largestError(LaneMaths::tanh, std::tanh, 1e-9, 0.1, true) < 5e-7);
  CHECK(largestError(LaneMaths::sigmoid, sigmoid, -20, 20) < 3e-7);
  CHECK(largestError(LaneMaths::normalBelow, normalBelow, -7, 7) < 3e-7);
  CHECK(largestError(LaneMaths::exp, std::exp, -30, 0, true) < 3e-7);
  for (const double reach : {4, 1000}) {
    CHECK(largestError(LaneMaths::sin, std::sin, -reach, reach) < 3e-7);
    CHECK(largestError(LaneMaths::cos, std::cos, -reach, reach) < 3e-7);
  }
}

TEST_CASE("the fast functions level off exactly, and pass on what is not a number") {
  for (const float far : {31.0F, 1e10F, 3e38F}) {
    CHECK(LaneMaths::tanh(far).first() == 1);
    CHECK(LaneMaths::tanh(-far).first() == -1);
    CHECK(LaneMaths::sigmoid(-far).first() == 0);
    CHECK(LaneMaths::normalBelow(far).first() == 1);
    CHECK(LaneMaths::normalBelow(-far).first() == 0);
    CHECK(LaneMaths::exp(-far).first() == 0);
    CHECK(std::abs(LaneMaths::sin(far).first()) < 1.000001);
    CHECK(std::abs(LaneMaths::cos(far).first()) < 1.000001);
  }
  CHECK(LaneMaths::tanh(0).first() == 0);
  CHECK(LaneMaths::sigmoid(0).first() == 0.5);
  CHECK(LaneMaths::exp(0).first() == 1);
  CHECK(std::isnan(LaneMaths::sigmoid(NAN).first()));
  CHECK(std::isnan(LaneMaths::exp(NAN).first()));
}

TEST_CASE("rounding never takes a saturating curve past 1" * doctest::test_suite("statistical")) {
  float highest = 0;
  // NOLINTNEXTLINE(bugprone-float-loop-counter): visits every float in the range.
  for (float x = 4.5; x < 8; x = std::nextafter(x, 9.0F))
    highest = std::max({highest, LaneMaths::tanh(x).first(), 1 - 2 * LaneMaths::normalBelow(-x).first()});
  CHECK(highest == 1);
}
