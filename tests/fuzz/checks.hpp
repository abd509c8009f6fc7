// What must hold of a lab in any state that input can bring it to.
#pragma once

#include "workspace/owner/lab.hpp"

namespace lab {

// Otherwise prints the fault and the lab's link, once for faults that start alike.
void require(const Lab& lab, bool condition, std::string_view fault);
bool foundFault();
// Its reading is finite, and its moment opens and reads the same.
void checkScene(const Lab& lab);
// Picks small sizes in the scenes that have large ones, so that more inputs are tried in the time.
void shrink(Lab& lab);

}  // namespace lab
