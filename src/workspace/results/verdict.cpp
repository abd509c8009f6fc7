#include "workspace/results/verdict.hpp"

#include <array>

namespace lab {

Value verdictAsValue(const std::optional<Verdict>& verdict) {
  constexpr std::array words{"yes", "partly", "no", "untested"};
  if (!verdict) return {};
  return Value::Object{{"answer", words[static_cast<int>(verdict->answer)]}, {"reason", verdict->reason}};
}

}  // namespace lab
