#include "data/built_in/two_class_data.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace lab;

namespace {

void rubOutPiece(std::vector<double>& pixels, int x, int y) {
  if (x < 0 || x >= figureWidth || y < 0 || y >= figureHeight || pixels[y * figureWidth + x] == 0) return;
  pixels[y * figureWidth + x] = 0;
  for (const int step : {-1, 1}) {
    rubOutPiece(pixels, x + step, y);
    rubOutPiece(pixels, x, y + step);
  }
}

}  // namespace

TEST_CASE("a flood fill agrees with each connectedness figure's label") {
  const Dataset figures = connectednessFigures();
  CHECK(figures.targets == std::vector<double>{0, 1, 1, 0});
  for (int row = 0; row < figures.rowCount(); ++row) {
    std::vector<double> pixels(figures.row(row).begin(), figures.row(row).end());
    rubOutPiece(pixels, 0, 0);
    CHECK((std::ranges::count(pixels, 1.0) == 0) == (figures.targets[row] == 1));
  }
}

TEST_CASE("truth tables count upwards") {
  CHECK(truthTable(Gate::Nand).inputs == std::vector<double>{0, 0, 0, 1, 1, 0, 1, 1});
  CHECK(truthTable(Gate::Not).targets == std::vector<double>{1, 0});
  CHECK(parity(3).targets == std::vector<double>{0, 1, 1, 0, 1, 0, 0, 1});
}
