// The network as tiles and wires. Each tile is a small copy of the input space, coloured by one unit.
#include "ui/views/network/backprop/backprop_panels.hpp"
#include "ui/views/network/backprop/pass_marks.hpp"
#include "ui/views/network/spaces/graph.hpp"
#include "ui/views/network/wiring/shape_controls.hpp"
#include "ui/widgets/pictures/neuron_parts.hpp"

namespace lab::network_view {
namespace {

using Connection = DiagramLayout::Connection;

// Past this many, wires are drawn as instanced strokes, without dashes.
constexpr std::size_t mostDashedWires = 110;

bool isSelected(const ViewContext& view, int layer, int unit) {
  return layer == view.selection.layer && unit == view.selection.unit;
}

void drawWires(const ViewContext& view, const DiagramLayout& layout, const PassMarks& marks) {
  Ui& ui = view.ui;
  const auto weightOf = [&](const Connection& connection) {
    return marks.movingWeight({connection.layer, connection.unit, connection.input})
        .value_or(view.pictures.network.weight(connection.layer, connection.unit, connection.input));
  };
  std::array<float, NetworkShape::maxHiddenLayers + 1> largest{};
  for (const Connection& connection : layout.connections())
    largest[connection.layer] = std::max(largest[connection.layer], std::abs(weightOf(connection)));
  const bool dashed = layout.connections().size() <= mostDashedWires;
  // In a narrow gap, bends and strong colours would only make a tangle.
  const bool narrow = layout.layerPitch() < 80;
  const int pieces = narrow ? 1 : 10;
  std::vector<Stroke> strokes;
  for (const Connection& connection : layout.connections()) {
    const float weight = weightOf(connection);
    const float size = std::abs(weight) / std::max(largest[connection.layer], dashed ? 2 : 0.1F);
    const float width = dashed ? 1 + (layout.fitsFields() ? 4 : 2.6F) * size : narrow ? 0.8F : 0.7F + size;
    const bool selected = isSelected(view, connection.layer, connection.unit);
    if (ui.lit(tagOf(connection.layer, connection.unit, connection.input)) ||
        (selected && connection.input == view.selection.input && !layout.fitsFields() &&
         !marks.lightsFactor()))
      highlight(ui, connection.wire, width);
    if (dashed) {
      ui.painter.wire(connection.wire, weight, width, 0.4F + 0.6F * size);
      continue;
    }
    const Colour colour =
        ui.theme.ofSign(weight).faded((selected ? 0.16F : 0.08F) + (narrow ? 0.2F : 0.5F) * size * size);
    for (int piece = 0; piece < pieces; ++piece) {
      strokes.push_back({connection.wire.at(static_cast<float>(piece) / pieces),
                         connection.wire.at((piece + 1.0F) / pieces), width, width, colour});
    }
  }
  ui.painter.strokes(strokes);
}

// A tile shows a grid over the plane; failing that the weights on an image, or one value for the followed
// row.
Field tileShading(const ViewContext& view, const DiagramLayout& layout, int layer, int unit,
                  std::vector<float>& values) {
  const Pictures& pictures = view.pictures;
  const NetworkShape& shape = view.shape();
  const bool output = layer == view.outputLayer();
  const int cells = pictures.thumbnailSide * pictures.thumbnailSide;
  values.clear();
  Field field{.columns = 1, .rows = 1, .limit = 2, .strength = 0.8F};
  if (view.showsImages() && layer < 0) {
    values.push_back(static_cast<float>(view.readout.pass.probe.values[unit] / 8));
    field.high = view.ui.theme.ink;
  } else if (view.showsImages() && layer == 0) {
    field = {.columns = 8, .rows = 8, .limit = 0.01F, .smooth = false};
    for (int input = 0; input < shape.inputs; ++input) {
      values.push_back(pictures.network.weight(0, unit, input));
      field.limit = std::max(field.limit, std::abs(values.back()));
    }
  } else if (cells == 0 || (layer < 0 && layout.isMosaic(layer))) {
    values.push_back(signalIn(view.readout.pass.trace, layer, unit));
    if (output && shape.classes == 2 && !shape.tanhOutput) values.back() = 2 * values.back() - 1;
    if (layer >= 0) field.limit = 1;
  } else if (layer < 0) {
    field = {.columns = pictures.thumbnailSide, .rows = pictures.thumbnailSide, .limit = 1, .strength = 0.8F};
    for (int cell = 0; cell < cells; ++cell) {
      values.push_back(pictures.thumbnailInputs[cell * shape.inputs + unit]);
      field.limit = std::max(field.limit, std::abs(values.back()));
    }
  } else if (output && shape.classes <= 2) {
    view.plane.appendShades(view.problem(), pictures.thumbnails, values);
    field = {.columns = pictures.thumbnailSide, .rows = pictures.thumbnailSide, .strength = 0.8F};
  } else {
    field = view.unitShading(pictures.thumbnails.unit(layer, unit), pictures.thumbnailSide);
    if (output) field.limit = 1;
  }
  if (output && shape.classes > 2 && field.smooth) field.high = view.ui.theme.classes[unit];
  if (!values.empty()) field.values = values;
  return field;
}

void drawTiles(const ViewContext& view, const DiagramLayout& layout) {
  Painter& painter = view.ui.painter;
  const Theme& theme = view.ui.theme;
  const auto forEachTile = [&](const std::function<void(int, int, const Rect&)>& draw) {
    for (int layer = -1; layer <= view.outputLayer(); ++layer) {
      for (int unit = 0; unit < layout.count(layer); ++unit) draw(layer, unit, layout.tile(layer, unit));
    }
  };
  forEachTile([&](int, int, const Rect& tile) { painter.fill(tile, theme.paper); });
  std::vector<float> values;
  forEachTile([&](int layer, int unit, const Rect& tile) {
    const Field field = tileShading(view, layout, layer, unit, values);
    painter.field(tile, field);
    drawTileGraph(view, tile, field);
  });
  forEachTile([&](int layer, int unit, const Rect& tile) {
    if (!layout.isMosaic(layer)) painter.outline(tile.inset(-1), theme.edge, 2);
    if (isSelected(view, layer, unit) && !layout.fitsFields())
      painter.outline(tile.inset(-3), theme.ink, 4, 2);
  });
}

void drawNames(const ViewContext& view, const DiagramLayout& layout, const Rect& rect) {
  Painter& painter = view.ui.painter;
  const int last = view.outputLayer();
  for (int unit = 0; !layout.isMosaic(-1) && unit < layout.count(-1); ++unit) {
    const Rect tile = layout.tile(-1, unit);
    const TextStyle style{.font = Font::Small, .align = Align::Right, .mostWidth = tile.x - rect.x - 9};
    const std::string name = view.nameOf(-1, unit);
    auto lines = painter.wrap(name, style.mostWidth, style.font);
    if (lines.size() > 2 || tile.height < 22) lines = {name};
    for (std::size_t i = 0; i < lines.size(); ++i)
      painter.text(tile.at(0, 0.5F) + Vec2{-7, 13 * (i - (lines.size() - 1) / 2.0F)}, lines[i], style);
  }
  for (int unit = 0; view.shape().classes > 2 && unit < layout.count(last); ++unit) {
    const Rect tile = layout.tile(last, unit);
    const std::string& name = view.data().classNames[unit];
    if (!layout.isMosaic(last)) {
      painter.text(tile.at(1, 0.5F) + Vec2{7, 0}, name,
                   {.font = Font::Small, .mostWidth = rect.right() - tile.right() - 7});
    } else if (tile.height >= 14 && painter.textWidth(name, Font::Small) <= tile.width) {
      painter.text(tile.centre(), name, {.font = Font::Small, .align = Align::Centre});
    }
  }
}

Vec2 placeAbove(const Rect& tile) { return tile.at(0.5F, 0) - Vec2{0, 11}; }

// Without room for fields, a few large tiles still have their names, as the chain speaks of them.
void drawUnitNames(const ViewContext& view, const DiagramLayout& layout) {
  for (int layer = 0; layer <= view.outputLayer() && layout.layerPitch() >= 100; ++layer) {
    const bool isOutput = layer == view.outputLayer();
    if (layout.count(layer) > (isOutput ? 1 : 4) || layout.tile(layer, 0).height < 40) continue;
    // Wires would cross a name beside its tile.
    const bool fitsAbove = layout.gapBetweenTiles(layer) >= 26;
    for (int unit = 0; unit < layout.count(layer); ++unit) {
      const Rect tile = layout.tile(layer, unit);
      const Vec2 place = isOutput    ? tile.at(0.5F, 1) + Vec2{0, 12}
                         : fitsAbove ? placeAbove(tile)
                                     : tile.at(1, 0) + Vec2{7, 5};
      view.ui.painter.text(
          place, view.nameOf(layer, unit),
          {.font = Font::SmallStrong, .align = isOutput || fitsAbove ? Align::Centre : Align::Left});
    }
  }
}

// A click in a field also selects its weight.
void drawField(const ViewContext& view, const DiagramLayout& layout, const PassMarks& marks,
               WeightPlace place) {
  Ui& ui = view.ui;
  const auto [layer, unit, input] = place;
  const Rect rect = layout.field(place);
  view.weightField(rect, layer, unit, input, marks.movingWeight(place));
  const bool hasFocus = ImGui::GetItemID() == ui.surroundings.focusedId;
  const Remembered hadFocus = ui.remembered("had focus", 0, ImGui::GetItemID());
  if (hasFocus && hadFocus == 0 && ui.hovered(rect)) view.select(place);
  hadFocus.set(hasFocus ? 1 : 0);
  if (place == view.selection && ui.workspace.figure().showsPanel("chain"))
    ui.painter.outline(rect, ui.theme.ink, controlRadius, 2);
}

void drawFields(const ViewContext& view, const DiagramLayout& layout, const PassMarks& marks) {
  Painter& painter = view.ui.painter;
  for (const Connection& connection : layout.connections()) {
    const int layer = connection.layer;
    drawField(view, layout, marks, {layer, connection.unit, connection.input});
    if (connection.input + 1 < layout.count(layer - 1)) continue;
    const WeightPlace bias{layer, connection.unit, connection.input + 1};
    drawField(view, layout, marks, bias);
    if (!marks.coversBiasCaption(bias)) {
      painter.text(layout.field(bias).at(0.5F, 1) + Vec2{0, 8}, "bias", noteStyle(view.ui, Align::Centre));
    }
    if (layer == view.outputLayer() && view.shape().classes > 2) continue;
    painter.text(placeAbove(layout.tile(layer, connection.unit)), view.nameOf(layer, connection.unit),
                 {.font = Font::SmallStrong, .align = Align::Centre});
  }
}

void drawHeadings(const ViewContext& view, const DiagramLayout& layout, const PassMarks& marks,
                  const Rect& rect) {
  Ui& ui = view.ui;
  const TextStyle style = noteStyle(ui, Align::Centre);
  const auto centreOf = [&](int layer) { return Vec2{layout.block(layer).centre().x, rect.y + 20}; };
  const bool roomy = layout.layerPitch() > 66;
  ui.painter.text(centreOf(-1), roomy ? "inputs" : "in", style);
  if (!marks.coversOutputHeading())
    ui.painter.text(centreOf(view.outputLayer()), roomy ? "output" : "out", style);
  ui.scoped("hidden", [&] {
    for (int layer = 0; layer < view.outputLayer(); ++layer) {
      if (ui.workspace.figure().shows("hidden") && layout.layerPitch() >= 34) {
        drawUnitCount(view, layout, layer, centreOf(layer));
      } else {
        const int count = layout.count(layer);
        ui.painter.text(centreOf(layer),
                        layout.layerPitch() >= 120 ? counted(count, "hidden unit")
                        : roomy                    ? counted(count, "unit")
                                                   : concat(count),
                        style);
      }
    }
  });
}

std::string textAt(const ViewContext& view, const DiagramLayout& layout, Vec2 at) {
  if (const auto place = layout.unitAt(at)) {
    const auto [layer, unit] = *place;
    const std::string text =
        concat(view.nameOf(layer, unit), " = ", rounded(signalIn(view.readout.pass.trace, layer, unit)),
               " for this example");
    return layer < 0 ? text : concat(text, "\nBias ", rounded(view.readout.network.bias(layer, unit)));
  }
  const Connection* connection = layout.connectionAt(at);
  if (connection == nullptr) return "";
  return concat(view.weightName(connection->layer, connection->unit, connection->input), ": ",
                rounded(view.readout.network.weight(connection->layer, connection->unit, connection->input)));
}

void respond(const ViewContext& view, const DiagramLayout& layout, const Rect& rect) {
  const Gesture gesture = pad(view.ui, rect.inset(0, DiagramLayout::headingHeight, 0, 0), "Units and wires",
                              {.help = "Arrow keys move the cursor. Enter selects the unit or wire there.",
                               .describe = [&](Vec2 at) { return textAt(view, layout, at); },
                               .onlyLooks = true});
  if (!gesture.cursor && !gesture.pressed) return;
  const Vec2 at = gesture.pressed ? gesture.at : *gesture.cursor;
  const auto place = layout.unitAt(at);
  const Connection* connection = place ? nullptr : layout.connectionAt(at);
  if (place || !layout.fitsFields()) tooltip(view.ui, at, textAt(view, layout, at));
  if (place && place->layer >= 0 && place->layer < view.outputLayer()) view.pointer.pointedAt = place;
  if (connection != nullptr) view.ui.pointAt(tagOf(connection->layer, connection->unit, connection->input));
  if (!gesture.pressed || (connection == nullptr && (!place || place->layer < 0))) return;
  view.select(place ? WeightPlace{place->layer, place->unit}
                    : WeightPlace{connection->layer, connection->unit, connection->input});
}

std::string caption(const ViewContext& view, const DiagramLayout& layout) {
  const char* tiles = view.showsImages()
                          ? "Each tile of the first layer shows that unit's weights as an image."
                      : !view.plane.coloured ? "Each tile shows one unit's output for this example."
                                             : "Each tile shows one unit's output across the input space.";
  return concat(
      tiles, " Blue is positive, and orange is negative.",
      view.shape().classes > 0 && view.plane.coloured ? " The output has the classes' colours." : "",
      layout.leavesOutConnections() ? " Only the largest weights and those of the selected unit are drawn."
                                    : "");
}

}  // namespace

void drawDiagram(const ViewContext& view) {
  Ui& ui = view.ui;
  drawStageButtons(view);
  const Rect rect = ui.takePicture(
      {std::max(ui.pictureHeight(ui.width() < 460 && ui.surroundings.stageHeight > 0 ? 0.9F : 0.66F), 300.0F),
       180, 1.2F * ui.width()});
  const DiagramLayout layout(view, rect);
  const PassMarks marks(view, layout, rect);
  const std::string units = view.scene.hidden.text();
  picture(ui, rect, "Network",
          concat(counted(view.shape().inputs, "input"), ", ",
                 units.empty() ? "no hidden layer" : concat("hidden layers of ", units), ", and ",
                 counted(view.shape().outputs(), "output"), ": ", grouped(view.shape().parameterCount()),
                 " weights and biases."));
  ui.painter.fill(rect, ui.theme.surface, 12);
  drawHeadings(view, layout, marks, rect);
  respond(view, layout, rect);
  // The input space follows the pointer in the next frame.
  if (view.plane.coloured && view.pointer.pointedAt != view.pictures.focus) ui.animate();
  if (ui.painter.shows(rect)) {
    if (marks.hasFewWires()) marks.drawLights();
    drawWires(view, layout, marks);
    if (!marks.hasFewWires()) marks.drawLights();
    drawTiles(view, layout);
    drawNames(view, layout, rect);
    if (!layout.fitsFields()) drawUnitNames(view, layout);
  }
  if (layout.fitsFields()) drawFields(view, layout, marks);
  if (ui.painter.shows(rect)) {
    marks.drawSignals();
    marks.drawNumbers();
  }
  drawStageCaption(view, caption(view, layout), marks.hasNotes());

  drawShapeButtons(view);
  const WeightPlace& selection = view.selection;
  if (!layout.fitsFields()) {
    ui.newLine();
    view.weightInput(selection.layer, selection.unit, view.selectedInput());
    view.weightInput(selection.layer, selection.unit, view.shape().inputCount(selection.layer));
  }
}

}  // namespace lab::network_view
