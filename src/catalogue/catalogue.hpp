// Every scene, in the order of the menu.
#pragma once

#include "workspace/scene/scene_info.hpp"

namespace lab {

Catalogue catalogue();

}  // namespace lab
