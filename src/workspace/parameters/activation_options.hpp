#pragma once

#include "engine/activation/activation.hpp"
#include "workspace/parameters/parameter.hpp"

namespace lab {

// Every activation, for a Choice<Activation>, after any options given.
inline std::vector<Option> activationOptions(std::vector<Option> options = {}) {
  for (int i = 0; i < activationCount; ++i) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): these are literals.
    options.emplace_back(i, activationNames[i].key.data(), activationNames[i].label.data());
  }
  return options;
}

}  // namespace lab
