// The `tie` parameter, for each scene whose unit either fires or stays silent.
#pragma once

#include "engine/neuron/neuron.hpp"
#include "workspace/parameters/parameter.hpp"

namespace lab {

inline Choice<Tie> tieChoice(ParameterSet& owner, const char* group = nullptr) {
  return {owner,
          {.key = "tie",
           .label = "A score of exactly 0",
           .help = "Whether a score of exactly 0 fires.",
           .group = group},
          {{Tie::Fire, "fire", "fires"}, {Tie::Silent, "silent", "stays silent"}},
          Tie::Fire};
}

}  // namespace lab
