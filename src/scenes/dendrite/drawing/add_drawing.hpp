// "Add as a feature": mixes the drawing on the input into the patterns, where the neuron can find it.
// docs/scenes/dendrite.md says why that is never among the bars.
#pragma once

#include "scenes/dendrite/scene/dendrite_scene.hpp"
#include "workspace/owner/workspace.hpp"

namespace lab {

// One step of Undo. The open scene must be the dendrite's, on a task that takes drawings.
Result<> addDrawingAsFeature(Workspace& workspace);

// What that did and why, while the neuron is learning the drawing. Otherwise it is empty.
std::string noticeOfDrawing(const DendriteScene& scene);

}  // namespace lab
