// The answer that a run has earned to an experiment's question.
#pragma once

#include <optional>
#include <string>

#include "base/value.hpp"

namespace lab {

struct Verdict {
  enum class Answer { Yes, Partly, No, Untested };
  Answer answer;
  std::string reason;
};

// For `read`: {answer, reason}, or null while there is none.
Value verdictAsValue(const std::optional<Verdict>& verdict);

}  // namespace lab
