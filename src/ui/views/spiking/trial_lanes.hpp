// One pattern's 100 ms as five plots over one time axis, in the order of cause and effect.
#pragma once

#include "scenes/spiking/spiking_scene.hpp"
#include "ui/layout/ui.hpp"

namespace lab {

// Draws the first `time` milliseconds, from 1 to 100, with the calcium of the synapse on `input`.
void drawTrialLanes(Ui& ui, const SpikingScene& scene, const Trial& trial, int input, int time);

}  // namespace lab
