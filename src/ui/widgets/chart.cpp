#include "ui/widgets/chart.hpp"

#include "ui/widgets/readouts.hpp"

namespace lab {
namespace {

constexpr float shortestChart = 104;

std::string valueText(const Axis& axis, double value) {
  if (axis.percent) return percent(value, 1);
  return axis.whole && value == std::floor(value) && std::abs(value) < 1e15 ? grouped(std::llround(value))
                                                                            : rounded(value);
}

Axis widened(Axis axis, const Chart& chart, double Point::* coordinate) {
  if (chart.fixed) return axis;
  for (const Series& series : chart.series) {
    const double margin = series.style == Series::Style::Bars && coordinate == &Point::x ? 0.5 : 0;
    for (const Point& point : series.points) {
      const double value = point.*coordinate;
      if (!std::isfinite(value) || (axis.logarithmic && value <= 0)) continue;
      axis.low = std::min(axis.low, value - margin);
      axis.high = std::max(axis.high, value + margin);
    }
  }
  return axis;
}

// Dashes follow the length along the line, however many points it has.
void drawDashed(Painter& painter, const Rect& bounds, std::span<const Vec2> points, Colour colour) {
  constexpr float period = 9;
  constexpr float dash = 5;
  float travelled = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec2 from = bounds.clamp(points[i - 1]);
    const Vec2 to = bounds.clamp(points[i]);
    const float length = (to - from).length();
    const auto at = [&](float along) { return from + (to - from).unit() * std::clamp(along, 0.0F, length); };
    for (int index = 0; index * period - travelled < length; ++index) {
      const float start = index * period - travelled;
      if (start + dash > 0) painter.polyline(std::array{at(start), at(start + dash)}, colour, 2);
    }
    travelled = std::fmod(travelled + length, period);
  }
}

void drawSeries(Ui& ui, const Axes& axes, const Series& series) {
  std::vector<Vec2> points;
  points.reserve(series.points.size());
  for (const Point& point : series.points) points.push_back(axes.toScreen(point.x, point.y));
  if (series.style == Series::Style::Bars) {
    const float pitch = axes.toScreen(1, 0).x - axes.toScreen(0, 0).x;
    const float half = std::clamp(pitch * 0.38F, 0.5F, 14.0F);
    const float base = axes.toScreen(0, std::max(0.0, axes.y().low)).y;
    for (const Vec2 top : points)
      ui.painter.fill(Rect::between({top.x - half, base}, {top.x + half, top.y}), series.colour);
    return;
  }
  if (series.style == Series::Style::Dashed) {
    drawDashed(ui.painter, axes.plot().inset(-20), points, series.colour);
  } else {
    ui.painter.polyline(points, series.colour, 2);
  }
  if (series.dots || points.size() == 1) {
    for (const Vec2 point : points) ui.painter.disc(point, 3, series.colour);
  }
}

void showValuesAt(Ui& ui, const Axes& axes, const Chart& chart, Vec2 pointer) {
  const double x = axes.toData(pointer).x;
  std::string text;
  for (const Series& series : chart.series) {
    if (series.points.empty()) continue;
    const Point nearest =
        std::ranges::min(series.points, {}, [&](Point point) { return std::abs(point.x - x); });
    const Vec2 at = axes.plot().clamp(axes.toScreen(nearest.x, nearest.y));
    if (text.empty()) {
      text = concat(chart.x.name, ": ", valueText(chart.x, nearest.x));
      ui.painter.line({at.x, axes.plot().y}, {at.x, axes.plot().bottom()}, ui.theme.edge);
    }
    ui.painter.disc(at, 5.5F, ui.theme.paper);
    ui.painter.disc(at, 4, series.colour);
    text += concat("\n", series.name, ": ", valueText(chart.y, nearest.y));
  }
  tooltip(ui, pointer, text);
}

}  // namespace

std::vector<Point> pointsOf(const Trace& trace, int series) {
  std::vector<Point> points;
  for (const double seen : trace.sampleTimes()) points.push_back({seen, trace.series(series)[points.size()]});
  return points;
}

Axes chart(Ui& ui, const Chart& chart) {
  const float least = std::max(shortestChart, ui.painter.textWidth(chart.y.name, Font::Small) + 2);
  const Rect rect = chart.isInset ? ui.take(chart.height)
                                  : ui.takePicture({chart.height, std::min(chart.height, least),
                                                    std::max(chart.height, 0.85F * ui.width())});
  Axes axes(ui, rect, widened(chart.x, chart, &Point::x), widened(chart.y, chart, &Point::y));
  axes.drawGrid();
  axes.drawLabels();
  ui.painter.clipped(axes.plot().inset(-4), [&] {
    if (chart.drawUnder) chart.drawUnder(axes);
    for (const Series& series : chart.series) drawSeries(ui, axes, series);
  });
  if (ui.hovered(axes.plot())) showValuesAt(ui, axes, chart, *ui.surroundings.pointer);

  if (chart.series.size() > 1) {
    std::vector<LegendEntry> entries;
    for (const Series& series : chart.series) {
      const auto shape = series.style == Series::Style::Bars ? std::optional(Shape::Square) : std::nullopt;
      entries.push_back({series.name, series.colour, shape, series.style == Series::Style::Dashed});
    }
    legend(ui, entries);
  }
  picture(ui, {rect.x, rect.y, rect.width, ui.newLine().y - Ui::spacing - rect.y}, chart.label,
          chart.description);
  return axes;
}

Table chartNumbers(Chart chart) {
  Table table{.headings = {chart.x.name}};
  for (const Series& series : chart.series) table.headings.push_back(series.name);
  table.rowCount = chart.series.empty() ? 0 : static_cast<int>(chart.series.front().points.size());
  table.row = [chart = std::move(chart)](int index) {
    std::vector<std::string> cells{valueText(chart.x, chart.series.front().points[index].x)};
    for (const Series& series : chart.series) {
      cells.push_back(index < std::ssize(series.points) ? valueText(chart.y, series.points[index].y) : "");
    }
    return cells;
  };
  return table;
}

}  // namespace lab
