#include "engine/numerics/random.hpp"

#include <cmath>
#include <numbers>

#include "base/archive.hpp"

namespace lab {

// Box and Muller's transform.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

void Random::archive(Archive& archive) { archive.value("state", state_); }

}  // namespace lab
