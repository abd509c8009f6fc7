#include "data/core/dataset.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"

namespace lab {

Dataset Dataset::withoutRows() const {
  return {.inputNames = inputNames, .targetName = targetName, .classNames = classNames};
}

void Dataset::archive(Archive& archive) {
  constexpr std::size_t mostNameBytes = 4096;
  constexpr std::size_t mostClasses = 1000;
  archive.texts("inputNames", inputNames, mostInputs);
  archive.text("targetName", targetName, mostNameBytes);
  archive.texts("classNames", classNames, mostClasses);
  archive.list("targets", targets, mostRows);
  archive.list("inputs", inputs, targets.size() * inputNames.size());
  archive.list("rowNumbers", rowNumbers, targets.size());
  archive.require(!inputNames.empty() && inputs.size() == targets.size() * inputNames.size(), "inputs");
  const auto isClass = [&](double target) {
    return target >= 0 && target < classCount() && target == std::floor(target);
  };
  archive.require(classNames.empty() || std::ranges::all_of(targets, isClass), "targets");
}

}  // namespace lab
