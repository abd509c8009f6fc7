#include "base/text.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "engine/numerics/random.hpp"

using namespace lab;

TEST_CASE("exact text reads back as the same double") {
  CHECK(exact(-0.1 - 0.2 + 0.1) == "-0.20000000000000004");
  CHECK(exact(0.1) == "0.1");
  Random random(1, Stream::Data);
  for (int trial = 0; trial < 500; ++trial) {
    const double value = random.normal() * std::pow(10.0, random.below(40) - 20);
    CHECK(parseNumber(exact(value)) == value);
  }
}

TEST_CASE("numbers on screen never show NaN or a negative zero") {
  CHECK(fixed(NAN, 2) == "–");
  CHECK(rounded(INFINITY) == "–");
  CHECK(fixed(-0.001, 2) == "0.00");
  CHECK(rounded(-2.8e-17) == "−2.8e-17");
  CHECK(rounded(123456) == "123456");
  CHECK(operand(-0.25) == "(−0.25)");
  CHECK(grouped(-1234567) == "-1,234,567");
  CHECK(counted(2, "class") == "2 classes");
}

TEST_CASE("a typed number may use a comma and a true minus sign") {
  CHECK(parseNumber(" −0,5 ") == -0.5);
  for (const char* text : {"", "nan", "inf", "1e999", "0x10", "1,2,3", "1 2", "-"}) CHECK(!parseNumber(text));
}
