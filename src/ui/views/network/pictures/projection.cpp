#include "ui/views/network/pictures/projection.hpp"

#include "engine/numerics/random.hpp"

namespace lab::network_view {
namespace {

// Few, so that the picture turns over slowly when the widest direction swings past the starting one.
constexpr int rounds = 6;
constexpr std::size_t mostPointsFitted = 200;

double dot(std::span<const float> a, std::span<const float> b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += static_cast<double>(a[i]) * b[i];
  return sum;
}

// One round of power iteration on the points' covariance, at right angles to `other`.
void turnTowardsSpread(std::vector<float>& direction, std::span<const float> outputs,
                       std::span<const float> other) {
  const std::size_t units = direction.size();
  const std::size_t count = outputs.size() / units;
  std::vector<double> shares(count);
  double mean = 0;
  for (std::size_t point = 0; point < count; ++point) {
    shares[point] = dot(direction, outputs.subspan(point * units, units));
    mean += shares[point] / static_cast<double>(count);
  }
  std::vector<double> turned(units);
  for (std::size_t point = 0; point < count; ++point) {
    for (std::size_t unit = 0; unit < units; ++unit)
      turned[unit] += (shares[point] - mean) * outputs[point * units + unit];
  }
  double overlap = 0;
  for (std::size_t unit = 0; unit < other.size(); ++unit) overlap += turned[unit] * other[unit];
  if (overlap != 0) overlap /= dot(other, other);
  double squares = 0;
  for (std::size_t unit = 0; unit < units; ++unit) {
    if (!other.empty()) turned[unit] -= overlap * other[unit];
    squares += turned[unit] * turned[unit];
  }
  if (squares < 1e-20) return;
  for (std::size_t unit = 0; unit < units; ++unit)
    direction[unit] = static_cast<float>(turned[unit] / std::sqrt(squares));
}

}  // namespace

void Projection::fit(const Network& network, std::span<const float> outputs) {
  const NetworkShape& shape = network.shape();
  const int last = shape.layerCount() - 1;
  const int units = shape.inputCount(last);
  kind = units <= 2 ? Kind::Units : shape.outputs() == 1 ? Kind::Score : Kind::Spread;
  offset = kind == Kind::Score ? network.bias(last, 0) : 0;
  if (kind == Kind::Units) {
    across = {1, 0};
    up = {0, 1};
    return;
  }
  Random random(0, Stream::Display);
  for (auto* direction : {&across, &up}) {
    direction->resize(units);
    for (float& part : *direction) part = static_cast<float>(random.uniform(-1, 1));
  }
  std::vector<float> fitted;
  const std::size_t count = outputs.size() / units;
  const std::size_t taken = std::min(count, mostPointsFitted);
  for (std::size_t i = 0; i < taken; ++i)
    fitted.append_range(outputs.subspan(i * count / taken * units, units));
  for (int unit = 0; kind == Kind::Score && unit < units; ++unit)
    across[unit] = network.weight(last, 0, unit);
  for (int round = 0; round < rounds; ++round) {
    if (kind == Kind::Spread) turnTowardsSpread(across, fitted, {});
    turnTowardsSpread(up, fitted, across);
  }
  for (float& part : up) part = upsideDown ? -part : part;
}

Point Projection::place(std::span<const float> outputs) const {
  return {offset + dot(outputs, across), dot(outputs, up)};
}

}  // namespace lab::network_view
