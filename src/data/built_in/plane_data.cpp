#include "data/built_in/plane_data.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/numerics/random.hpp"

namespace lab {
namespace {

using std::numbers::pi;

constexpr int pointsPerClass = 250;
constexpr int pointsWithQuantity = 1200;

struct Point {
  double x;
  double y;
};

struct Sample {
  Point point;
  double target;
};

Point onBearing(double radius, double angle) { return {radius * std::sin(angle), radius * std::cos(angle)}; }

// Draws the same numbers at any reach, so the noise slider moves a set and does not replace it.
Point jittered(Point point, double reach, Random& random) {
  return {point.x + reach * random.uniform(-1, 1), point.y + reach * random.uniform(-1, 1)};
}

// Each generator makes one sample. `side` is the half of the set that it is in, and `along` runs
// from 0 to 1 through that half.
struct Draw {
  int side;
  double along;
  double noise;
  Random& random;
};

// Here, in the circle and for quantities, noise leaves a point in place and gives it the target of
// somewhere nearby.
Sample quadrants(const Draw& draw) {
  const auto offAxis = [](double value) { return value + (value > 0 ? 0.3 : -0.3); };
  const Point drawn = jittered({0, 0}, 5, draw.random);
  const Point point{offAxis(drawn.x), offAxis(drawn.y)};
  const Point nearby = jittered(point, 5 * draw.noise, draw.random);
  return {point, nearby.x * nearby.y >= 0 ? 1.0 : 0.0};
}

Sample circle(const Draw& draw) {
  const double radius = draw.side == 1 ? draw.random.uniform(0, 2.5) : draw.random.uniform(3.5, 5);
  const Point point = onBearing(radius, draw.random.uniform(0, 2 * pi));
  const Point nearby = jittered(point, 5 * draw.noise, draw.random);
  return {point, std::hypot(nearby.x, nearby.y) < 2.5 ? 1.0 : 0.0};
}

Sample gaussians(const Draw& draw) {
  const double centre = draw.side == 1 ? 2 : -2;
  const double spread = std::sqrt(std::lerp(0.5, 4.0, draw.noise / maxNoise));
  return {{centre + spread * draw.random.normal(), centre + spread * draw.random.normal()}, 1.0 * draw.side};
}

Sample spiral(const Draw& draw) {
  const Point point = onBearing(5 * draw.along, 1.75 * 2 * pi * draw.along + (draw.side == 1 ? 0 : pi));
  return {jittered(point, draw.noise, draw.random), 1.0 * draw.side};
}

// Two half circles, each with a tip at the other's centre.
Sample moons(const Draw& draw) {
  const Point arc = onBearing(3, pi * (draw.along - 0.5));
  const double flip = draw.side == 1 ? 1 : -1;
  const Point point{flip * (arc.x - 1.5), flip * (arc.y - 0.75)};
  return {jittered(point, 0.3 + 3 * draw.noise, draw.random), 1.0 * draw.side};
}

// Six cones of radius 2 in two rows, up and down by turns.
double hillHeight(Point point) {
  double height = 0;
  for (int hill = 0; hill < 6; ++hill) {
    const double distance = std::hypot(point.x - 4 * (hill % 3 - 1), point.y - (hill < 3 ? 2.5 : -2.5));
    const double size = 1 - distance / 2;
    if (size > std::abs(height)) height = hill % 2 == 0 ? size : -size;
  }
  return height;
}

Sample sample(PlaneData kind, const Draw& draw) {
  switch (kind) {
    case PlaneData::Quadrants: return quadrants(draw);
    case PlaneData::Circle: return circle(draw);
    case PlaneData::Gaussians: return gaussians(draw);
    case PlaneData::Spiral: return spiral(draw);
    case PlaneData::Moons: return moons(draw);
    default: break;
  }
  const Point point = jittered({0, 0}, planeReach, draw.random);
  const Point nearby = jittered(point, planeReach * draw.noise, draw.random);
  return {point, kind == PlaneData::Plane ? (nearby.x + nearby.y) / 10 : hillHeight(nearby)};
}

}  // namespace

Dataset planeData(PlaneData kind, double noise, std::uint64_t seed) {
  const bool hasQuantity = kind == PlaneData::Plane || kind == PlaneData::Hills;
  Dataset data{.inputNames = {"x", "y"}, .targetName = hasQuantity ? "height" : "class"};
  if (!hasQuantity) data.classNames = {"0", "1"};
  if (kind == PlaneData::Xor) {
    data.inputs = {0, 0, 0, 1, 1, 0, 1, 1};
    data.targets = {0, 1, 1, 0};
    return data;
  }
  Random random(seed, Stream::Data);
  const int half = hasQuantity ? pointsWithQuantity / 2 : pointsPerClass;
  for (const int side : {1, 0})
    for (int index = 0; index < half; ++index) {
      const auto [point, target] = sample(kind, {side, static_cast<double>(index) / half, noise, random});
      data.add(std::array{point.x, point.y}, target);
    }
  return data;
}

}  // namespace lab
