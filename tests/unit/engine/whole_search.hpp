// The separability search, run to its end in one call.
#pragma once

#include "engine/separability/separability.hpp"

namespace lab {

inline Separability separability(const TwoClassExamples& examples,
                                 std::int64_t workLimit = separabilityWorkLimit) {
  SeparabilitySearch search(examples, workLimit);
  search.advance(INT64_MAX);
  return search.result();
}

}  // namespace lab
