// A range of values along one side of a picture, and a place in those values.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>

namespace lab {

struct Axis {
  double low = 0;
  double high = 1;
  std::string name;
  bool logarithmic = false;
  // Ticks only at whole numbers.
  bool whole = false;
  // Ticks read 50%, not 0.5.
  bool percent = false;

  // From 0 at `low` to 1 at `high`, and back.
  double shareOf(double value) const {
    return logarithmic ? std::log(std::max(value, 1e-300) / low) / std::log(high / low)
                       : (value - low) / (high - low);
  }
  double valueAt(double share) const {
    return logarithmic ? low * std::pow(high / low, share) : low + share * (high - low);
  }
};

struct Point {
  double x = 0;
  double y = 0;
};

}  // namespace lab
