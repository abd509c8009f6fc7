#include "engine/activation/bends.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lab {
namespace {

using Vector = std::vector<double>;

constexpr int placeCount = 33;
constexpr std::array steepnesses{0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0};
// A slight cost on output weights, without which huge bends would be picked that nearly cancel.
constexpr double ridge = 0.003;

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Takes the part along a unit direction out of a vector, and returns its size.
double removeAlong(Vector& vector, const Vector& direction) {
  const double size = dot(vector, direction);
  for (std::size_t i = 0; i < vector.size(); ++i) vector[i] -= size * direction[i];
  return size;
}

// A curve, split into its parts along the directions picked so far and what is left.
struct Split {
  Vector along;
  Vector left;
};

struct Candidate {
  Bend bend;
  Split curve;
};

std::vector<Candidate> candidatesFor(Activation activation, double reach, int samples, int units) {
  // The shape of these does not depend on the size of the weight.
  const bool scaleFree = activation == Activation::Step || activation == Activation::Relu ||
                         activation == Activation::LeakyRelu || activation == Activation::Linear;
  std::vector<Candidate> candidates;
  for (int place = 0; place < placeCount; ++place) {
    for (const double steepness : steepnesses) {
      if (scaleFree && steepness != 1) continue;
      for (const double weight : {steepness, -steepness}) {
        const Bend bend{weight, -weight * reach * (2.0 * place / (placeCount - 1) - 1), 1};
        // The entries after the samples carry the ridge.
        Vector curve(samples + units);
        for (int i = 0; i < samples; ++i) {
          curve[i] =
              activate(activation, bend.weight * reach * (2.0 * i / (samples - 1) - 1) + bend.bias).value;
        }
        candidates.push_back({bend, {{}, std::move(curve)}});
      }
    }
  }
  return candidates;
}

}  // namespace

double BendSum::term(int index, double x) const {
  const Bend& bend = bends[index];
  return bend.outputWeight * activate(activation, bend.weight * x + bend.bias).value;
}

double BendSum::partial(int count, double x) const {
  double sum = bias;
  for (int i = 0; i < count; ++i) sum += term(i, x);
  return sum;
}

BendSum fitBends(std::span<const double> target, double reach, Activation activation, int units) {
  const int samples = static_cast<int>(target.size());
  std::vector<Candidate> candidates = candidatesFor(activation, reach, samples, units);
  Split goal{{}, Vector(target.begin(), target.end())};
  goal.left.resize(samples + units);

  // The first pick is the constant curve, which is the bias.
  std::vector<Candidate> picked{{{}, {{}, Vector(samples, 1)}}};
  picked[0].curve.left.resize(samples + units);
  for (int unit = 0;; ++unit) {
    Split& newest = picked.back().curve;
    newest.along.push_back(std::sqrt(dot(newest.left, newest.left)));
    for (double& entry : newest.left) entry /= newest.along.back();
    goal.along.push_back(removeAlong(goal.left, newest.left));
    if (unit == units) break;

    for (Candidate& each : candidates) each.curve.along.push_back(removeAlong(each.curve.left, newest.left));
    const auto best = std::ranges::max_element(candidates, {}, [&](const Candidate& each) {
      return std::abs(dot(each.curve.left, goal.left)) /
             std::sqrt(dot(each.curve.left, each.curve.left) + ridge);
    });
    picked.push_back(std::move(*best));
    picked.back().curve.left[samples + unit] = std::sqrt(ridge);
    candidates.erase(best);
  }

  // Back-substitution turns parts along the directions into output weights.
  for (int i = units; i >= 0; --i) {
    const Vector& along = picked[i].curve.along;
    picked[i].bend.outputWeight = goal.along[i] / along[i];
    for (int earlier = 0; earlier < i; ++earlier)
      goal.along[earlier] -= picked[i].bend.outputWeight * along[earlier];
  }
  BendSum sum{activation, picked[0].bend.outputWeight, {}};
  for (int i = 1; i <= units; ++i) sum.bends.push_back(picked[i].bend);
  std::ranges::stable_sort(sum.bends, {}, [](const Bend& bend) { return -bend.bias / bend.weight; });
  return sum;
}

}  // namespace lab
