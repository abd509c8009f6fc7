// What the scenes that test a claim have in common.
#pragma once

#include "ui/layout/ui.hpp"
#include "workspace/results/verdict.hpp"

namespace lab {

// The verdict. Until there is one, what is going on, over a bar that fills as `progress` goes to 1.
void verdictCallout(Ui& ui, const std::optional<Verdict>& verdict, std::string_view meanwhile,
                    double progress);

// Paces a picture that can change completely from one example to the next, so that it cannot flash.
class Refresh {
 public:
  // Whether the scene has changed; but during fast play, at most once in this many seconds.
  bool due(const Ui& ui, double seconds);

 private:
  std::uint64_t revision_ = 0;
  double waited_ = 1e9;
};

}  // namespace lab
