#include "data/table/examples/examples.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "data/table/examples/row_numbers.hpp"
#include "engine/numerics/random.hpp"
#include "examples_in.hpp"

namespace lab::tables {

TEST_CASE("numbers are read as people write them") {
  CHECK(dataIn("x|y\n1,234.5|a\n(2)|b\n−3e2|a\n4-|b\n.5|a").inputs == Reals{1234.5, -2, -300, -4, 0.5});
  CHECK(dataIn("x|y\n1.234,5 €|a\n1\u00a0000 €|b\n1.200 €|a").inputs == Reals{1234.5, 1000, 1200});
  CHECK(dataIn("x|z|y\n1,234|0,5|a\n2,345|1|b").inputs == Reals{1.234, 0.5, 2.345, 1});
  CHECK(examplesIn("x|y\n1.5|a\n2,5|b\n3.5|a").error_or("").starts_with("Row 3, column “x”"));
  CHECK(examplesIn("x|y\n15%|a\n0.2|b").error_or("").contains("not in the same unit"));
  CHECK(examplesIn("x|y\n1e999|a\n2|b").error_or("").contains("too large"));
}

TEST_CASE("a numeral's value is strtod's") {
  Random random(1, Stream::Data);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string text =
        concat(random.below(1'000'000'000), ".", random.below(1'000'000'000) >> random.below(30), "e",
               random.below(60) - 30);
    CHECK(numeralIn(text).value_or(Numeral{}).value(DecimalMark::Point) ==
          std::strtod(text.c_str(), nullptr));
  }
}

TEST_CASE("titles, units and totals are passed over, and rows keep their numbers") {
  const Dataset data = dataIn(
      "Survey||\n\nsize|size|\nlength|width|kind\ncm|mm|\n1|2|a\n\n3||b\n5|6|b\n7|8|a\n9|1|a\n2|2|b\nTotal|"
      "19|");
  CHECK(data.inputNames == Names{"length", "width"});
  CHECK(data.rowNumbers == std::vector{6, 9, 10, 11, 12});
  CHECK(rowNumbered(data, 7, 0) == 1);
  CHECK(rowNumbered(data, 8, 1) == 0);
  CHECK(rowNumbered(data, 10, 4) == 2);
}

TEST_CASE("a header is told from a first row of data") {
  CHECK(dataIn("0|0|no\n0|1|yes\n1|0|yes\n1|1|yes").rowCount() == 4);
  CHECK(dataIn("0|1|2|label\n5|3|4|a\n2|7|1|b").targetName == "label");
  CHECK(dataIn("sky|play\nsun|yes\nrain|no\nsun|no").inputNames == Names{"sky: rain", "sky: sun"});
  CHECK(dataIn("sun|yes\nrain|no\nsun|no\nrain|yes").rowCount() == 4);
}

TEST_CASE("labels may be words, codes or a quantity, and the one that affirms is positive") {
  CHECK(dataIn("x|y\n5|1\n3|-1.0\n4|+1").classNames == Names{"-1", "1"});
  CHECK(dataIn("x|y\n5|ja\n3|nein").classNames == Names{"nein", "ja"});
  CHECK(dataIn("x|y\n5|TRUE\n3|false\n4|true").targets == Reals{1, 0, 1});
  CHECK(dataIn("x|y\n5|ЁЖ\n3|кот\n4|ёж").classCount() == 2);
  CHECK(dataIn("x|y\n5|a\n3|b", {.positive = "A"}).classNames == Names{"b", "a"});
  CHECK(dataIn("x|y\n5|1.5\n3|2\n4|7").classNames.empty());
  CHECK(dataIn("x|y\n5|1\n3|0", {.hasClasses = false}).classNames.empty());
}

TEST_CASE("identifiers, dates and free text are left out unless asked for") {
  const std::string text =
      "PassengerId|when|name|fare|y\n7|2024-01-02|Al|3|a\n4|3 Jan 2024|Bo|5|b\n9|1/4/2024|Cy|4|a";
  CHECK(dataIn(text).inputNames == Names{"fare"});
  CHECK(dataIn(text, {.inputs = Names{"passengerid"}}).inputs == Reals{7, 4, 9});
  CHECK(examplesIn(text, {.inputs = Names{"when"}}).error_or("").contains("dates"));
}

TEST_CASE("any jumble of cells gives sound examples or a message") {
  constexpr std::array pieces{"|", "|", "|", "|",  "\n", "\n",  "1", "0", "2",    ".", ",",
                              "-", "e", "a", "NA", " ",  "yes", "(", ")", "\xe2", "é", "Total"};
  Random random(2, Stream::Data);
  int loaded = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text = "x|y|z\n1|2|a\n3|1|b\n4|0|a\n";
    for (auto edits = random.below(20); edits > 0; --edits) {
      text.insert(random.below(static_cast<int>(text.size())), pieces[random.below(pieces.size())]);
    }
    const auto examples = examplesIn(text);
    if (!examples) continue;
    ++loaded;
    const Dataset& data = examples->data;
    REQUIRE(data.inputs.size() == data.targets.size() * data.inputNames.size());
    REQUIRE(std::ranges::all_of(data.inputs, [](double number) { return std::isfinite(number); }));
    REQUIRE((data.classNames.empty() || std::ranges::max(data.targets) == data.classCount() - 1));
  }
  CHECK(loaded > 100);
}

}  // namespace lab::tables
