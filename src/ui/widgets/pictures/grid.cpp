#include "ui/widgets/pictures/grid.hpp"

namespace lab {

int cellAt(const Rect& grid, int columns, int rows, Vec2 point) {
  const auto along = [](float offset, float length, int count) {
    return static_cast<int>(std::clamp(offset / std::max(length, 1.0F) * count, 0.0F, count - 1.0F));
  };
  return along(point.y - grid.y, grid.height, rows) * columns + along(point.x - grid.x, grid.width, columns);
}

Rect cellOf(const Rect& grid, int columns, int rows, int cell) {
  const Vec2 size{grid.width / columns, grid.height / rows};
  const int row = cell / columns;
  return {grid.x + size.x * (cell % columns), grid.y + size.y * row, size.x, size.y};
}

Grid takeGrid(Ui& ui, const GridShape& shape) {
  const auto rowsFor = [&](int columns) { return dividedUp(shape.count, columns); };
  const auto widest = [&](int columns) { return std::floor(ui.width() / columns); };
  const auto heightAt = [&](float pitch) { return rowsFor(shape.columns) * (pitch + shape.caption); };
  const int mostColumns =
      shape.columns +
      std::max(0, static_cast<int>(ui.width() / shape.leastPitch) - shape.columns) / shape.step * shape.step;
  const auto largestWithin = [&](float height) {
    const auto sideFor = [&](int columns) {
      return std::min(widest(columns), std::floor(height / rowsFor(columns) - shape.caption));
    };
    int columns = shape.columns;
    for (int tried = columns; tried <= mostColumns; tried += shape.step)
      if (sideFor(tried) > sideFor(columns)) columns = tried;
    const Vec2 pitch{sideFor(columns), sideFor(columns) + shape.caption};
    return Grid{{0, 0, columns * pitch.x, rowsFor(columns) * pitch.y}, columns, rowsFor(columns), pitch};
  };

  // In a wide column, fewer rows of larger cells may leave some of the usual height unused.
  const float usual = heightAt(std::min(widest(shape.columns), std::floor(shape.usualPitch)));
  const float least = rowsFor(mostColumns) * (shape.leastPitch + shape.caption);
  const Rect room =
      ui.takePicture({largestWithin(usual).rect.height, least, heightAt(widest(shape.columns))});
  Grid grid = largestWithin(room.height);
  grid.rect.x = room.x;
  grid.rect.y = room.y;
  return grid;
}

}  // namespace lab
