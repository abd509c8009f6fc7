// A number as people write it in a table: 1,234.5 or 1 234,5 or (12) or 3e-4 or 45 %. Whether "1,234"
// is about one or about a thousand depends on the cells around it, so reading takes two steps:
//
//   if (const auto numeral = numeralIn(cell)) numeral->value(DecimalMark::Comma);
#pragma once

#include <optional>
#include <string_view>

namespace lab::tables {

enum class DecimalMark : char { Point = '.', Comma = ',' };

struct Numeral {
  // With their marks and grouping.
  std::string_view digits;
  // A currency or per cent sign, which does not change the value.
  std::string_view unit;
  int exponent = 0;
  bool negative = false;
  // At least one holds.
  bool fitsPoint = false;
  bool fitsComma = false;

  bool fits(DecimalMark mark) const { return mark == DecimalMark::Point ? fitsPoint : fitsComma; }
  // Whether it has two readings that differ.
  bool isAmbiguous() const;
  // The nearest double, or an infinity.
  double value(DecimalMark mark) const;
};

std::optional<Numeral> numeralIn(std::string_view cell);

inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace lab::tables
