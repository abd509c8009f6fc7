// Maps data onto a rectangle, with y upwards, and draws the ticks and names around it.
#pragma once

#include <string>
#include <vector>

#include "ui/layout/ui.hpp"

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
  double shareOf(double value) const;
  double valueAt(double share) const;
  // Round values, at most about this many.
  std::vector<double> ticks(float most) const;
  std::string tickText(double value) const;
};

struct Point {
  double x = 0;
  double y = 0;
};

class Axes {
 public:
  // `outer` includes the room for ticks and names. A square plot is as large as fits, at the left.
  Axes(Ui& ui, const Rect& outer, Axis x, Axis y, bool square = false);

  // The area inside the axes.
  const Rect& plot() const { return plot_; }
  const Axis& x() const { return x_; }
  const Axis& y() const { return y_; }
  Vec2 toScreen(double x, double y) const;
  Point toData(Vec2 at) const;

  void drawGrid() const;
  void drawLabels() const;

 private:
  std::vector<double> xTicks() const { return x_.ticks(plot_.width / 62); }
  std::vector<double> yTicks() const { return y_.ticks(plot_.height / 36); }

  Ui& ui_;
  Axis x_;
  Axis y_;
  Rect outer_;
  Rect plot_;
};

}  // namespace lab
