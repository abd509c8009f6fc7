#include "data/core/scaling.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "data/core/network_examples.hpp"
#include "data/core/split.hpp"

using namespace lab;

TEST_CASE("a split parts the rows by its share and seed") {
  const Split split = splitRows(500, 0.3, 1);
  CHECK(split.train.size() == 150);
  std::vector<int> all;
  std::ranges::set_union(split.train, split.test, std::back_inserter(all));
  CHECK(all == splitRows(500, 1, 1).train);
  CHECK(split.test.size() == 350);
  CHECK(std::ranges::includes(splitRows(500, 0.6, 1).train, split.train));
  CHECK(splitRows(500, 0.3, 2).train != split.train);
  CHECK(splitRows(3, 0.1, 1).train.size() == 1);
  CHECK(splitRows(0, 0.5, 1).train.empty());
}

TEST_CASE("standardising uses the training rows alone") {
  Dataset data{.inputNames = {"plain", "constant", "huge", "offset"},
               .inputs = {1, 0.1, 1e200, 1e9 + 1, 1000, 7, 0, 0, 5, 0.1, -1e200, 1e9 + 2},
               .targets = {10, 1e300, 30}};
  const std::vector train{0, 2};
  const Scaling scaling = standardising(data, train);
  CHECK(scaling.inputs[0].mean == 3);
  CHECK(scaling.inputs[0].spread == 2);
  CHECK(scaling.target.undo(1) == 30);
  const Examples examples = networkExamples(data, train, scaling);
  CHECK(examples.inputs == std::vector<float>{-1, 0, 1, -1, 1, 0, -1, 1});
  CHECK(examples.targets == std::vector<float>{-1, 1});
  CHECK(networkExamples(data, std::vector{1}, scaling).targets[0] == 1e30F);

  data.classNames = {"a", "b"};
  data.targets = {0, 0, 1};
  CHECK(networkExamples(data, train, standardising(data, train)).targets == std::vector<float>{0, 1});
  CHECK(networkExamples(data, train, noScaling(data)).row(1)[0] == 5);
}
