// The plane on which a problem is drawn. With more than two columns it shows two of them: as a slice,
// on which the others take set values, or as a projection, which has no colours of its own.
#pragma once

#include "base/axis.hpp"
#include "scenes/network/scene/network_scene.hpp"

namespace lab {

struct NetworkPlane {
  // A row that is drawn, with its place in its portion.
  struct Mark {
    int row;
    int index;
    bool test;
    bool validation;

    // What follows its number.
    const char* use() const { return test ? " (test)" : validation ? " (validation)" : ""; }
  };

  NetworkPlane() = default;
  explicit NetworkPlane(const NetworkScene& scene);

  // Whether the scene still asks for this plane.
  bool suits(const NetworkScene& scene) const;
  // Whether the plane shows every column, so that the colour behind a row is always its answer.
  bool isWhole() const { return held.size() <= 2; }
  Point placeOf(std::span<const double> row, double target) const;
  // The row at a place.
  std::vector<double> rowAt(Point place) const;
  // Appends the network's inputs for some cells of a square grid, which starts at the top left.
  void encodeCells(const Problem& problem, int side, int first, int count, std::vector<float>& inputs) const;
  // Appends the values of a Field: the chance of class 1 about a half, a class, or a quantity about its
  // middle.
  void appendShades(const Problem& problem, const Predictions& predictions, std::vector<float>& shades) const;
  float shadeOf(double quantity) const;

  // The columns on the axes. With only one column, the target goes up.
  int across = 0;
  int up = 0;
  Axis x;
  Axis y;
  bool coloured = false;
  // A row that the slice passes through: the followed one, or the mean.
  std::vector<double> held;
  std::vector<Mark> marks;

 private:
  void chooseColumns(const NetworkScene& scene);
  void fitTilt(const Dataset& data);
  void moveTo(Point place, std::span<double> row) const;
  Axis axisFor(const Problem& problem, int column) const;

  Axis quantity_{-1, 1};
  // How each column rises with the two axes. Empty if the other columns are held still.
  std::vector<Point> tilt_;
  std::vector<double> request_;
};

}  // namespace lab
