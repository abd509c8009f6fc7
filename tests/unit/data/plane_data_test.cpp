#include "data/built_in/plane_data.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/built_in/plane_features.hpp"

using namespace lab;
using enum PlaneData;

namespace {

// The mean of measure(x, y, target) over the set.
double meanOf(const Dataset& data, auto measure) {
  double sum = 0;
  for (int row = 0; row < data.rowCount(); ++row)
    sum += measure(data.row(row)[0], data.row(row)[1], data.targets[row]);
  return sum / data.rowCount();
}

}  // namespace

TEST_CASE("each set has its size, fits the view and follows its seed") {
  CHECK(planeData(Xor, 0.5, 9).inputs == std::vector<double>{0, 0, 0, 1, 1, 0, 1, 1});
  CHECK(planeData(Xor, 0.5, 9).targets == std::vector<double>{0, 1, 1, 0});
  for (const PlaneData kind : {Quadrants, Circle, Gaussians, Spiral, Moons, Plane, Hills}) {
    const Dataset data = planeData(kind, 0.1, 1);
    CHECK(data.rowCount() == (kind >= Plane ? 1200 : 500));
    CHECK(data.classCount() == (kind >= Plane ? 0 : 2));
    CHECK(std::ranges::all_of(data.inputs, [](double value) { return std::abs(value) <= planeReach; }));
    CHECK(data.inputs == planeData(kind, 0.1, 1).inputs);
    CHECK(data.inputs != planeData(kind, 0.1, 2).inputs);
  }
}

TEST_CASE("without noise each point has the target of its place") {
  CHECK(meanOf(planeData(Quadrants, 0, 1), [](double x, double y, double target) {
          return target == (x * y > 0) && std::min(std::abs(x), std::abs(y)) >= 0.3;
        }) == 1);
  CHECK(meanOf(planeData(Circle, 0, 1), [](double x, double y, double target) {
          return target == 1 ? std::hypot(x, y) < 2.5 : std::abs(std::hypot(x, y) - 4.25) <= 0.75;
        }) == 1);
  // An arm makes 1.75 turns, clockwise from north, on its way out to radius 5.
  CHECK(meanOf(planeData(Spiral, 0, 1), [](double x, double y, double target) {
          const double radius = std::hypot(x, y);
          const double angle = (0.7 * radius + 1 - target) * std::numbers::pi;
          return std::hypot(x - radius * std::sin(angle), y - radius * std::cos(angle));
        }) < 1e-12);
  CHECK(meanOf(planeData(Plane, 0, 1),
               [](double x, double y, double target) { return target == (x + y) / 10; }) == 1);
  // Hills stand at (±4, 2.5) and (0, -2.5), and hollows at (0, 2.5) and (±4, -2.5).
  CHECK(meanOf(planeData(Hills, 0, 1), [](double x, double y, double target) {
          const bool outer = std::abs(x) > 2;
          const double size = std::max(1 - std::hypot(std::abs(x) - 4 * outer, std::abs(y) - 2.5) / 2, 0.0);
          return std::abs(target - (outer == (y > 0) ? size : -size));
        }) < 1e-12);
}

TEST_CASE("noise changes the targets of some sets and the points of the others") {
  for (const PlaneData kind : {Quadrants, Circle, Plane, Hills}) {
    CHECK(planeData(kind, 0.3, 1).inputs == planeData(kind, 0, 1).inputs);
    CHECK(planeData(kind, 0.3, 1).targets != planeData(kind, 0, 1).targets);
  }
  for (const PlaneData kind : {Gaussians, Spiral, Moons}) {
    CHECK(planeData(kind, 0.3, 1).inputs != planeData(kind, 0, 1).inputs);
    CHECK(planeData(kind, 0.3, 1).targets == planeData(kind, 0, 1).targets);
  }
  const auto variance = [](double x, double y, double target) {
    return (std::pow(x - (4 * target - 2), 2) + std::pow(y - (4 * target - 2), 2)) / 2;
  };
  CHECK(meanOf(planeData(Gaussians, 0, 1), variance) / 0.5 == doctest::Approx(1).epsilon(0.06));
  CHECK(meanOf(planeData(Gaussians, maxNoise, 1), variance) / 4 == doctest::Approx(1).epsilon(0.06));
}

TEST_CASE("features come in the order asked for") {
  using enum PlaneFeature;
  const Dataset point{.inputNames = {"x", "y"}, .inputs = {2, -3}, .targets = {1}};
  const Dataset data = withFeatures(point, std::array{SinY, SinX, XTimesY, YSquared, XSquared, Y, X});
  CHECK(data.inputs == std::vector<double>{std::sin(-3), std::sin(2), -6, 9, 4, -3, 2});
  CHECK(data.inputNames == std::vector<std::string>{"sin y", "sin x", "xy", "y²", "x²", "y", "x"});
  CHECK(data.targets == point.targets);
}
