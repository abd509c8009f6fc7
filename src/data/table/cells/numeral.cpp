#include "data/table/cells/numeral.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>

#include "base/text.hpp"

namespace lab::tables {
namespace {

using Signs = std::initializer_list<std::string_view>;
constexpr Signs minusSigns{"-", "−", "–"};
constexpr Signs spaces{" ", "\u00a0", "\u202f", "\u2009"};
constexpr Signs units{"%", "$", "€", "£", "¥", "₹"};

// These return the sign that they took off, or nothing.
std::string_view takeFirst(std::string_view& text, Signs signs) {
  if (text.empty() || isDigit(text.front())) return {};
  for (const std::string_view sign : signs) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign;
  }
  return {};
}

std::string_view takeLast(std::string_view& text, Signs signs) {
  if (text.empty() || isDigit(text.back())) return {};
  for (const std::string_view sign : signs) {
    if (!text.ends_with(sign)) continue;
    text.remove_suffix(sign.size());
    return sign;
  }
  return {};
}

std::size_t takeDigits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && isDigit(text[count])) ++count;
  text.remove_prefix(count);
  return count;
}

// Digits, perhaps in threes, and then perhaps the mark and more digits.
bool isWrittenWith(std::string_view text, DecimalMark mark) {
  const bool startsWithZero = text.starts_with('0');
  std::size_t digits = takeDigits(text);
  if (digits >= 1 && digits <= 3 && !startsWithZero) {
    const Signs between{mark == DecimalMark::Point ? "," : ".", "'", "’"};
    while (!text.starts_with(static_cast<char>(mark)) &&
           (!takeFirst(text, between).empty() || !takeFirst(text, spaces).empty())) {
      if (takeDigits(text) != 3) return false;
    }
  }
  if (text.starts_with(static_cast<char>(mark))) {
    text.remove_prefix(1);
    digits += takeDigits(text);
  }
  return digits > 0 && text.empty();
}

void takeSignAndUnit(std::string_view& text, Numeral& numeral) {
  const bool bracketed = text.size() > 2 && text.front() == '(' && text.back() == ')';
  if (bracketed) text = text.substr(1, text.size() - 2);
  numeral.negative = bracketed || !takeFirst(text, minusSigns).empty();
  numeral.unit = takeFirst(text, units);
  if (numeral.unit.empty()) numeral.unit = takeLast(text, units);
  if (!numeral.unit.empty()) {
    takeFirst(text, spaces);
    takeLast(text, spaces);
  }
  if (numeral.negative || !takeFirst(text, {"+"}).empty()) return;
  numeral.negative = !takeFirst(text, minusSigns).empty() || !takeLast(text, minusSigns).empty();
}

std::optional<int> exponentIn(std::string_view text) {
  const bool negative = !takeFirst(text, minusSigns).empty();
  if (!negative) takeFirst(text, {"+"});
  if (text.empty() || text.size() > 3 || !std::ranges::all_of(text, isDigit)) return {};
  int exponent = 0;
  for (const char digit : text) exponent = 10 * exponent + (digit - '0');
  return negative ? -exponent : exponent;
}

constexpr auto powersOfTen = [] {
  std::array<double, 23> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
  return powers;
}();

}  // namespace

std::optional<Numeral> numeralIn(std::string_view cell) {
  Numeral numeral;
  takeSignAndUnit(cell, numeral);
  const auto letterE = std::ranges::find_if(cell, [](char letter) { return (letter | 0x20) == 'e'; });
  numeral.digits = {cell.begin(), letterE};
  numeral.fitsPoint = isWrittenWith(numeral.digits, DecimalMark::Point);
  numeral.fitsComma = isWrittenWith(numeral.digits, DecimalMark::Comma);
  if (!numeral.fitsPoint && !numeral.fitsComma) return {};
  if (letterE == cell.end()) return numeral;

  const auto exponent = exponentIn({letterE + 1, cell.end()});
  if (!exponent) return {};
  numeral.exponent = *exponent;
  // Nobody groups thousands before an exponent.
  if (numeral.isAmbiguous()) (numeral.digits.contains('.') ? numeral.fitsComma : numeral.fitsPoint) = false;
  return numeral;
}

bool Numeral::isAmbiguous() const {
  return fitsPoint && fitsComma && (digits.contains('.') || digits.contains(','));
}

double Numeral::value(DecimalMark mark) const {
  constexpr std::uint64_t mostExact = 1ULL << 53;
  std::uint64_t whole = 0;
  int power = exponent;
  bool inFraction = false;
  for (const char letter : digits) {
    inFraction |= letter == static_cast<char>(mark);
    if (!isDigit(letter)) continue;
    if (whole <= mostExact) whole = 10 * whole + (letter - '0');
    if (inFraction) --power;
  }
  double size = 0;
  if (whole <= mostExact && std::abs(power) < std::ssize(powersOfTen)) {
    // Both operands are exact, so this rounds once, as strtod does at many times the cost.
    size = power < 0 ? static_cast<double>(whole) / powersOfTen[-power]
                     : static_cast<double>(whole) * powersOfTen[power];
  } else {
    std::string plain(digits);
    std::erase_if(plain, [](char letter) { return !isDigit(letter); });
    size = std::strtod(concat(plain, "e", power).c_str(), nullptr);
  }
  return negative && size != 0 ? -size : size;
}

}  // namespace lab::tables
