#include "scenes/network/run/sliced_work.hpp"

#include <algorithm>

#include "workspace/scene/job.hpp"

namespace lab {
namespace {

constexpr double workPerBlock = 1.5 * workPerMillisecond;
constexpr double fewestRowsInBlock = 24;
constexpr double mostRowsInBlock = 4800;

void merge(Evaluation& total, const Evaluation& part, std::size_t classes) {
  const double share = static_cast<double>(part.rowCount) / (total.rowCount + part.rowCount);
  total.rowCount += part.rowCount;
  total.loss += share * (part.loss - total.loss);
  if (!part.accuracy) return;
  int right = 0;
  for (std::size_t i = 0; i < part.confusion.size(); ++i) {
    total.confusion[i] += part.confusion[i];
    if (i % (classes + 1) == 0) right += total.confusion[i];
  }
  total.accuracy = static_cast<double>(right) / total.rowCount;
}

}  // namespace

double forwardWork(const NetworkShape& shape) {
  constexpr int perRow = 100;
  constexpr int perUnit = 15;
  int units = shape.inputs;
  for (int layer = 0; layer < shape.layerCount(); ++layer) units += shape.unitCount(layer);
  return perRow + perUnit * units + shape.parameterCount();
}

double workPerExample(const Trainer& trainer) {
  const NetworkShape& shape = trainer.network().shape();
  const int batch = trainer.settings().batch;
  // A small batch has fewer examples to work on side by side, and to share each update.
  return 2 * forwardWork(shape) * std::max(1.0, 4.0 / batch) + 6.0 * shape.parameterCount() / batch;
}

int affordableExamples(const Trainer& trainer, std::int64_t goal, double work) {
  const auto left = static_cast<double>(goal - trainer.examplesSeen());
  return static_cast<int>(std::max(0.0, std::min(std::min(left, 1e9), 1 + work / workPerExample(trainer))));
}

bool hasReached(const Trainer& trainer, std::int64_t goal, const Problem& problem) {
  return trainer.diverged() || trainer.examplesSeen() >= goal || problem.train().rows.empty();
}

double SlicedEvaluation::advance(const Network& network, const Examples& examples, double work) {
  const double perRow = forwardWork(network.shape());
  const auto blockRows =
      static_cast<int>(std::clamp(workPerBlock / perRow, fewestRowsInBlock, mostRowsInBlock));
  result_.confusion.resize(network.shape().classes * network.shape().classes);
  Examples block{.inputCount = examples.inputCount};
  while (work > 0 && !covers(examples)) {
    const std::size_t first = result_.rowCount;
    const std::size_t rows = std::min(blockRows, examples.rowCount() - result_.rowCount);
    block.inputs.assign_range(
        std::span(examples.inputs).subspan(first * block.inputCount, rows * block.inputCount));
    block.targets.assign_range(std::span(examples.targets).subspan(first, rows));
    merge(result_, evaluate(network, block), network.shape().classes);
    work -= static_cast<double>(rows) * perRow;
  }
  return work;
}

}  // namespace lab
