#include "workspace/scene/scene.hpp"

#include <algorithm>

namespace lab {

bool Changes::has(const Parameter& parameter) const { return std::ranges::contains(parameters, &parameter); }

Result<Settings> Scene::settingsFor(const Dataset& /*table*/) const {
  return failure(
      "This scene does not learn from a table. Open the perceptron, network or dendrite scene first.");
}

Result<> Scene::setWeights(const Value& /*weights*/) { return failure("This scene has no weights to load."); }

}  // namespace lab
