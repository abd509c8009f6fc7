#include "workspace/scene/scene.hpp"

#include <algorithm>

namespace lab {

bool Changes::has(const Parameter& parameter) const { return std::ranges::contains(parameters, &parameter); }

Changes Changes::everything(const Scene& scene) {
  return {{scene.parameters().begin(), scene.parameters().end()}, true};
}

std::vector<const Job*> Scene::jobsToRead() const {
  const std::vector<Job*> all = const_cast<Scene*>(this)->jobs();
  return {all.begin(), all.end()};
}

void Scene::stopTrainingJobs() {
  for (Job* job : jobs()) {
    if (job->kind() == Job::Kind::Training) job->stop();
  }
}

Result<> Scene::accepts(const Dataset& /*table*/) const {
  return failure(
      "This scene does not learn from a table. Open the perceptron, network or dendrite scene first.");
}

Result<> Scene::setWeights(const Value& /*weights*/) { return failure("This scene has no weights to load."); }

}  // namespace lab
