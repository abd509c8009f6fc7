#include <doctest/doctest.h>

#include "examples_in.hpp"

namespace lab::tables {
namespace {

std::string labelIn(const std::string& text) { return dataIn(text).targetName; }

std::string notesOn(const std::string& text, const TableChoices& choices = {}) {
  return joined(examplesIn(text, choices).value_or(Examples{}).notes, " ");
}

// The header, and then a row for each number from 0.
template <class Row>
std::string tableOf(std::string text, int rows, Row row) {
  for (int i = 0; i < rows; ++i) text += concat(text.empty() ? "" : "\n", row(i));
  return text;
}

}  // namespace

TEST_CASE("a column of a few classes is the label before any measurement") {
  CHECK(labelIn("2|5.5|31\n2|6.5|47\n4|1.5|52\n4|2.5|18") == "Column 1");
  CHECK(labelIn("0|5.5|up\n1|6.5|down\n0|1.5|down\n1|2.5|up") == "Column 3");
  CHECK(labelIn("kind|leaf|soil\nfir|thin|wet\noak|wide|dry\nfir|thin|clay\noak|thin|wet") == "kind");
  CHECK(labelIn("3|0|17|0\n8|40|0|0\n3|0|0|0\n8|55|17|0") == "Column 1");
  CHECK(labelIn("a|b|site\n1.5|7|x\n2.5|3|x\n0.5|4|x") == "b");
  const Dataset data = dataIn("5501234|ill|1.5|7\n418877|well|2.5|3\n902113|ill|0.5|4\n77120451|well|3.5|9");
  CHECK(data.targetName == "Column 2");
  CHECK(data.inputNames == Names{"Column 3", "Column 4"});
}

TEST_CASE("a last column that is plainly the result stays the label") {
  CHECK(labelIn("type|area|price\nflat|50|120\nhouse|90|310\nflat|65|150\nhouse|120|400") == "price");
  CHECK(labelIn("firm|year|staff\nA|2020|51\nA|2021|64\nB|2020|12\nB|2021|17") == "staff");
  CHECK(labelIn(tableOf("", 12, [](int i) {
          return concat(4 + i % 3 * 2, "|", 90 + i * i, "|", i, ".5");
        })) == "Column 3");
  CHECK(labelIn("type|heat|failed\nL|50|0\nM|90|1\nL|65|0\nH|120|1") == "failed");
  CHECK(labelIn(tableOf("rooms|area|rent", 12, [](int i) {
          return concat(1 + i % 3, "|", 40 + i * i, "|", 500 + 7 * i);
        })) == "rent");
}

TEST_CASE("a guess at the label is noted, and a named label is never passed over in silence") {
  CHECK(notesOn("a|b\n1|x\n5|y").contains("“b” is a guess"));
  CHECK(notesOn("a|b\n1|x\n5|y", {.label = "b"}).empty());
  CHECK(notesOn("label|a\nx|1\ny|5").empty());
  CHECK(notesOn("survived|a|class\n0|1|first\n1|5|third").contains("is “survived”, but “class”"));
  const std::string many =
      tableOf("species|a|b", 202, [](int i) { return concat("moth ", i % 101, "|", i % 7, "|", i % 2); });
  CHECK(examplesIn(many).error_or("").contains("“species” has more than 100 values"));
}

TEST_CASE("counters are left out, and measurements that rise are not") {
  const auto isInput = [](const char* name, int first, int step) {
    const std::string header = *name == 0 ? "" : concat(name, "|b|c");
    const auto row = [&](int i) { return concat(first + step * i, "|", i * 7 % 5, ".5|", i % 2); };
    return dataIn(tableOf(header, 15, row)).inputNames.size() == 2;
  };
  for (const char* name : {"", "Sr. No.", "rownames", "userid", "Person"}) CHECK_FALSE(isInput(name, 1, 1));
  CHECK_FALSE(isInput("row.names", 4, 3));
  for (const char* name : {"", "tax paid", "acid", "lipid"}) CHECK(isInput(name, 20, 3));
  CHECK(isInput("dose (mg)", 1, 1));
  CHECK(isInput("", 150'000, 2'500));
  CHECK(dataIn("|S.No|a|y\n0|1|7|p\n1|2|3|q\n2|3|5|p").inputNames == Names{"a"});
}

TEST_CASE("a letter is the same class as the word that it stands for") {
  const Dataset data = dataIn("a|b\n4|Y\n2|no\n7|yes\n1|N\n9|Y\n3|TRUE");
  CHECK(data.classNames == Names{"no", "yes"});
  CHECK(data.targets == Reals{1, 0, 1, 0, 1, 1});
  CHECK(dataIn("a|b\n4|y\n2|n\n7|f\n1|t").classCount() == 4);
}

}  // namespace lab::tables
