// Setting weights by hand: for a gate, for XOR with one unit, and for XOR with a hidden layer.
#include <array>

#include "course/exercises/working.hpp"

namespace lab {
namespace {

// The output for (0,0), (0,1), (1,0) and (1,1).
using Outputs = std::array<double, 4>;
constexpr std::array<std::array<double, 2>, 4> corners{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};

// A unit is two weights and then its bias.
double outputOf(std::span<const double> unit, std::span<const double> inputs) {
  return firesByHand(unit.first(2), inputs, unit[2]) ? 1 : 0;
}

Outputs outputsOf(std::span<const double> unit) {
  Outputs outputs{};
  for (std::size_t row = 0; row < corners.size(); ++row) outputs[row] = outputOf(unit, corners[row]);
  return outputs;
}

int rowsRight(const Outputs& outputs, const Outputs& wanted) {
  int right = 0;
  for (std::size_t row = 0; row < corners.size(); ++row) right += outputs[row] == wanted[row] ? 1 : 0;
  return right;
}

// The first row that is wrong, or else the last.
std::size_t rowToShow(const Outputs& outputs, const Outputs& wanted) {
  std::size_t row = 0;
  while (row + 1 < corners.size() && outputs[row] == wanted[row]) ++row;
  return row;
}

Mark markOf(std::string slip, const Outputs& outputs, const Outputs& wanted) {
  const std::size_t row = rowToShow(outputs, wanted);
  return {std::move(slip),
          {{"right", concat(rowsRight(outputs, wanted))},
           {"row", pointWritten(corners[row])},
           {"got", exact(outputs[row])},
           {"wanted", exact(wanted[row])}}};
}

Exercise oneUnitExercise(const Outputs& wanted, const Answer& solution) {
  Exercise exercise{.blanks = {{"w1"}, {"w2"}, {"bias"}},
                    .solve = [solution] { return solution; },
                    .before = voteShowing(std::array{0.0, 0.0}, corners[3], 0),
                    .after =
                        [wanted](const Answer& unit) {
                          return voteShowing(std::span(unit).first(2),
                                             corners[rowToShow(outputsOf(unit), wanted)], unit[2]);
                        }};
  addFacts(exercise.facts, "y", wanted);
  addFacts(exercise.facts, "solution", solution);
  return exercise;
}

Outputs exclusiveOr(bool negated) { return negated ? Outputs{1, 0, 0, 1} : Outputs{0, 1, 1, 0}; }

}  // namespace

// Any of the eight gates that single out one row.
Exercise gateExercise(Random& random) {
  const auto& odd = corners[random.below(corners.size())];
  const double sign = pick(random, {1, -1});
  const Answer solution{sign * (2 * odd[0] - 1), sign * (2 * odd[1] - 1), sign * (0.5 - odd[0] - odd[1])};
  const Outputs wanted = outputsOf(solution);
  Exercise exercise = oneUnitExercise(wanted, solution);
  exercise.facts.insert(exercise.facts.end(),
                        {{"odd", pointWritten(odd)}, {"oddFires", sign > 0 ? "1" : "0"}});
  exercise.judge = [wanted](const Answer& unit) {
    const Outputs outputs = outputsOf(unit);
    const auto worksWithBias = [&](double bias) {
      return outputsOf(std::array{unit[0], unit[1], bias}) == wanted;
    };
    const char* slip = outputs == wanted                 ? ""
                       : rowsRight(outputs, wanted) == 0 ? "inverted"
                       : worksWithBias(unit[2] - 1e-6)   ? "tie"
                       : worksWithBias(-unit[2])         ? "threshold"
                                                         : "wrong";
    return markOf(slip, outputs, wanted);
  };
  return exercise;
}

Exercise xorOneExercise(Random& random) {
  const bool negated = random.chance(0.5);
  const Outputs wanted = exclusiveOr(negated);
  Exercise exercise = oneUnitExercise(wanted, negated ? Answer{-1, -1, 0.5, 0} : Answer{1, 1, -0.5, 0});
  exercise.facts.push_back({"negated", negated ? "1" : "0"});
  exercise.blanks.push_back({"possible", {"no", "yes"}});
  exercise.judge = [wanted](const Answer& answer) {
    const Outputs outputs = outputsOf(answer);
    return markOf(rowsRight(outputs, wanted) < 3 ? "too-few"
                  : answer[3] == 1               ? "possible"
                                                 : "",
                  outputs, wanted);
  };
  return exercise;
}

// Each student is given a different first weight, and must build round it.
Exercise xorHiddenExercise(Random& random) {
  const Outputs wanted = exclusiveOr(false);
  const double given = pick(random, {0.5, 1, 2, 3, 4, 5, 6, 10});
  // OR, AND, and then "the first but not the second".
  Answer solution{given, given, -given / 2, 1, 1, -1.5, 1, -1, -0.5};
  Exercise exercise{
      .blanks = {{"a1"}, {"a2"}, {"aBias"}, {"b1"}, {"b2"}, {"bBias"}, {"outA"}, {"outB"}, {"outBias"}},
      .solve = [solution] { return solution; }};
  addFacts(exercise.facts, "y", wanted);
  addFacts(exercise.facts, "solution", solution);

  exercise.judge = [wanted, given](const Answer& answer) {
    if (!same(answer[0], given)) return Mark{"given"};
    const Outputs first = outputsOf(std::span(answer).subspan(0, 3));
    const Outputs second = outputsOf(std::span(answer).subspan(3, 3));
    Outputs outputs{};
    bool confused = false;
    for (std::size_t row = 0; row < corners.size(); ++row) {
      outputs[row] = outputOf(std::span(answer).subspan(6, 3), std::array{first[row], second[row]});
      for (std::size_t other = 0; other < row; ++other) {
        confused = confused || (first[row] == first[other] && second[row] == second[other] &&
                                wanted[row] != wanted[other]);
      }
    }
    const char* slip = outputs == wanted                 ? ""
                       : rowsRight(outputs, wanted) == 0 ? "inverted"
                       : confused                        ? "hidden"
                                                         : "output";
    return markOf(slip, outputs, wanted);
  };
  exercise.after = [](const Answer& units) {
    using Numbers = Value::Numbers;
    const Value::Object hidden{
        {"weights", Value::Array{Numbers{units[0], units[1]}, Numbers{units[3], units[4]}}},
        {"biases", Numbers{units[2], units[5]}}};
    const Value::Object output{{"weights", Value::Array{Numbers{units[6], units[7]}}},
                               {"biases", Numbers{units[8]}}};
    return Showing{
        "scene=network&data=xor&hidden=2&activation=step&hide=presets,transport&show=network,forward,output",
        0, Value::Object{{"layers", Value::Array{hidden, output}}}};
  };
  exercise.before = exercise.after(Answer(solution.size()));
  return exercise;
}

}  // namespace lab
