// Random edits and looks for any scene, on models small enough that thousands of them take seconds.
#pragma once

#include "engine/numerics/random.hpp"
#include "support/test_workspace.hpp"

namespace lab {

// A link to the scene with a small model.
std::string smallLink(std::string_view scene);
// Keeps a preset from leaving a large model.
Result<> makeSmall(TestWorkspace& workspace);
// A value for one of the scene's parameters that has this use, if it has any. It may be refused.
Settings randomSetting(const Scene& scene, Use use, Random& random);
// One of a few tables, of which some scenes refuse some.
Dataset randomTable(Random& random);
// What a view would change directly.
void editAtRandom(TestWorkspace& workspace, Random& random);

}  // namespace lab
