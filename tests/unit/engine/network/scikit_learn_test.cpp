#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "base/text.hpp"
#include "fixtures.hpp"

using namespace lab;

namespace {

template <class Number>
std::vector<Number> nextLine(std::istream& file) {
  std::string line;
  std::getline(file, line);
  std::vector<Number> numbers;
  for (const auto cell : split(line, ' ')) numbers.push_back(static_cast<Number>(*parseNumber(cell)));
  return numbers;
}

constexpr std::uint64_t seed = 1;

// One epoch of `count` rows, placed so that the trainer's shuffle presents `order` over and over.
Examples laidOutInOrder(const Examples& examples, const std::vector<int>& order, int count) {
  ExampleOrder shuffle(seed);
  shuffle.setRowCount(count);
  Examples laidOut{examples.inputCount, std::vector<float>(count * examples.inputCount),
                   std::vector<float>(count)};
  std::size_t turn = 0;
  for (const int place : shuffle.take(count)) {
    const int row = order[turn++ % order.size()];
    std::ranges::copy(examples.row(row), &laidOut.inputs[place * examples.inputCount]);
    laidOut.targets[place] = examples.targets[row];
  }
  return laidOut;
}

void checkCase(const std::string& head, std::istream& file) {
  INFO(head);
  const auto words = split(head, ' ');
  const auto whole = [&](int index) { return static_cast<int>(*parseNumber(words[index])); };
  const auto activation =
      std::ranges::find(activationNames, words[0], &ActivationName::key) - activationNames.begin();
  using enum Optimiser;
  const TrainingSettings settings{.optimiser = words[1] == "sgd"    ? Sgd
                                               : words[1] == "adam" ? Adam
                                                                    : Momentum,
                                  .rate = *parseNumber(words[2]),
                                  .batch = whole(3),
                                  .regulariser = Regulariser::L2,
                                  .strength = *parseNumber(words[4])};
  Network network({whole(5), nextLine<int>(file), whole(6)}, static_cast<Activation>(activation));
  const Examples examples{whole(5), nextLine<float>(file), nextLine<float>(file)};
  const auto order = nextLine<int>(file);
  REQUIRE(network.setFlat(nextLine<double>(file)));

  const int presented = 100 * settings.batch;
  Trainer trainer(network, settings, seed);
  trainer.step(laidOutInOrder(examples, order, presented), presented);

  const auto expected = nextLine<double>(file);
  CHECK(largestGap(flatWeights(network), expected) > 0.02);
  CHECK(largestGap(flatWeights(trainer.network()), expected) < 5e-6);
  const Predictions predictions(trainer.network(), examples.inputs);
  std::vector<float> outputs;
  for (int output = 0; output < network.shape().outputs(); ++output)
    outputs.insert(outputs.end(), predictions.output(output).begin(), predictions.output(output).end());
  CHECK(largestGap(outputs, nextLine<double>(file)) < 5e-6);
  CHECK(std::abs(evaluate(trainer.network(), examples).loss - nextLine<double>(file)[0]) < 5e-6);
}

}  // namespace

TEST_CASE("100 updates agree with scikit-learn's MLP from the same weights and order" *
          doctest::test_suite("statistical")) {
  // NOLINTNEXTLINE(bugprone-command-processor): a fixed command, run from the project's root.
  REQUIRE(std::system("python tests/reference/mlp.py build/mlp_runs.txt") == 0);
  std::ifstream file("build/mlp_runs.txt");
  int cases = 0;
  for (std::string head; std::getline(file, head); ++cases) checkCase(head, file);
  CHECK(cases == 72);
}
