#include "engine/activation/activation.hpp"

#include <cmath>

#include "engine/activation/activation_formulas.hpp"

namespace lab {
namespace {

struct ExactMaths {
  using Scalar = double;
  using Number = double;
  static double one() { return 1; }
  static double select(bool condition, double yes, double no) { return condition ? yes : no; }
  static double exp(double x) { return std::exp(x); }
  static double sin(double x) { return std::sin(x); }
  static double cos(double x) { return std::cos(x); }
  static double tanh(double x) { return std::tanh(x); }
  static double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }
  // The share of a standard normal distribution that lies below x.
  static double normalBelow(double x) { return 0.5 * std::erfc(-x / std::numbers::sqrt2); }
};

}  // namespace

ValueAndSlope<double> activate(Activation activation, double score) {
  return withFormula<ExactMaths>(activation, [score](auto formula) { return formula(score); });
}

}  // namespace lab
