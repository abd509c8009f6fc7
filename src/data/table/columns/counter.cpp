#include "data/table/columns/counter.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "data/table/cells/words.hpp"

namespace lab::tables {
namespace {

// Fewer numbers than this may go 1, 2, 3 by chance.
constexpr int longRun = 10;

bool namesRows(std::string_view name) {
  return isOneOf(
      name,
      "rownames|row names|row name|row number|row no|rownum|unnamed 0|unnamed 0 1|serial|serial no|"
      "serial number|s no|sno|sl no|sr no|s/n");
}

// Such as "userid", but not "paid" or "acid".
bool joinsId(std::string_view word) {
  return word.ends_with("id") &&
         (word.size() == 3 ||
          isOneOf(word.substr(0, word.size() - 2),
                  "user|row|case|item|cust|customer|client|patient|passenger|person|student|subject|sample|"
                  "record|order|product|emp|employee|member|movie|loan"));
}

bool namesMeasurement(std::string_view word) {
  return isOneOf(
      word,
      "x|x1|t|age|time|second|seconds|minute|minutes|hour|hours|day|days|week|weeks|month|months|year|"
      "years|dose|level|size|length|width|height|depth|weight|distance|speed|temperature|amount");
}

}  // namespace

void CounterEvidence::add(double number) {
  if (count_++ == 0) first_ = number;
  whole_ &= number >= 0 && number == std::floor(number);
  rises_ &= number > last_;
  if (number >= 10'000) {
    ++long_;
    if (number / 10 == std::floor(number / 10)) ++round_;
  }
  last_ = number;
}

bool CounterEvidence::countsRows(const Place& place) const {
  if (!whole_ || count_ < 3) return false;
  const auto& words = place.words;
  const std::string name = joined(words, " ");
  if (namesRows(name) || (!words.empty() && joinsId(words.back()) && words.back().size() > 3)) {
    return place.isVaried;
  }
  // pandas leaves its index unnamed, and the rows may have been shuffled.
  if (place.isFirst && words.empty() && place.tableHasHeader && count_ >= longRun) return place.isVaried;
  if (!rises_) return false;
  const double span = last_ - first_ + 1;
  const bool countsFromStart = first_ <= 1 && span == count_;
  if (isOneOf(name, "#|no|nr|num|number|index|idx|row|obs|case") || joinsId(name)) {
    return countsFromStart || (place.isFirst && count_ >= longRun);
  }
  if (!place.isFirst) return false;
  if (!words.empty())
    return countsFromStart && count_ >= longRun && std::ranges::none_of(words, namesMeasurement);
  // A few rows may have been taken out, or the count may start at 101. A sorted measurement has wider gaps.
  const bool startsCount = first_ <= 1 || std::fmod(first_, 100) == 1;
  return countsFromStart || (count_ >= longRun && startsCount && span <= 1.5 * count_);
}

}  // namespace lab::tables
