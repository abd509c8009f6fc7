// What the dendrite scene hands out, besides the weights of dendrite_weights.hpp.
#pragma once

#include "scenes/dendrite/scene/dendrite_scene.hpp"

namespace lab {

Value readingOf(const DendriteScene& scene);
Script pythonScriptOf(const DendriteScene& scene);
// The scene must outlive them.
std::vector<Sheet> sheetsOf(const DendriteScene& scene);

}  // namespace lab
