// Each experiment's question, and the verdict that its run has earned.
#pragma once

#include "scenes/dendrite/scene/dendrite_scene.hpp"
#include "workspace/results/verdict.hpp"

namespace lab {

struct ExperimentText {
  const char* question;
  const char* method;
  // What the control is called in a chart's key.
  const char* control;
};
ExperimentText textOf(Experiment experiment);

// Nothing without an experiment, or before its planned training is done.
std::optional<Verdict> verdictOf(const DendriteScene& scene, const DendriteScores& scores);

}  // namespace lab
