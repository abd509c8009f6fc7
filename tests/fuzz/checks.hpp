// What must hold of a lab in any state that input can bring it to.
#pragma once

#include "support/test_workspace.hpp"

namespace lab {

// Otherwise prints the fault and the lab's link, once for faults that start alike.
void require(const TestWorkspace& lab, bool condition, std::string_view fault);
bool foundFault();
// Its reading is finite, and its moment opens and reads the same.
void checkScene(const TestWorkspace& lab);
// Picks small sizes in the scenes that have large ones, so that more inputs are tried in the time.
void shrink(TestWorkspace& lab);

}  // namespace lab
