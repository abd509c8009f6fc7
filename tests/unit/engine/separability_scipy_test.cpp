#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <string>

#include "base/text.hpp"
#include "whole_search.hpp"

using namespace lab;

namespace {

TwoClassExamples examplesIn(std::span<const double> cells, int inputCount) {
  TwoClassExamples examples{.inputCount = inputCount};
  for (; !cells.empty(); cells = cells.subspan(inputCount + 1)) {
    examples.add(cells.first(inputCount), cells[inputCount] == 1);
  }
  return examples;
}

}  // namespace

TEST_CASE("separability agrees with SciPy's linprog on 1,000 random sets and each Iris species" *
          doctest::test_suite("statistical")) {
  // NOLINTNEXTLINE(bugprone-command-processor): a fixed command, run from the project's root.
  REQUIRE(std::system("python tests/reference/separability.py build/separability_sets.txt") == 0);
  std::ifstream sets("build/separability_sets.txt");
  std::array<int, 2> verdicts{};
  for (std::string line; std::getline(sets, line);) {
    std::vector<double> cells;
    for (const auto cell : split(line, ' ')) cells.push_back(*parseNumber(cell));
    const bool expected = cells[0] == 1;
    const auto found = separability(examplesIn(std::span(cells).subspan(2), static_cast<int>(cells[1])));
    INFO("set ", verdicts[0] + verdicts[1]);
    CHECK(found.separable() == expected);
    if (found.separator && found.separator->margin > 0) CHECK(found.widest);
    ++verdicts[expected];
  }
  CHECK(verdicts[0] + verdicts[1] == 1003);
  CHECK(verdicts[0] > 300);
  CHECK(verdicts[1] > 300);
}
