// What JavaScript can know before a scene is open. web/engine/native/bindings.ts has the types.
#include "catalogue/catalogue.hpp"
#include "course/link/course_keys.hpp"
#include "platform/engine/javascript.hpp"
#include "workspace/scene/figure.hpp"

namespace lab {
namespace {

val scenes() {
  Value::Array array;
  for (const SceneInfo& info : catalogue()) {
    Value::Array presets, panels;
    for (const Preset& preset : info.presets) {
      const std::string link =
          concat("scene=", info.key, "&", preset.settings, *preset.starting != 0 ? "&" : "", preset.starting);
      presets.emplace_back(Value::Object{{"label", preset.label}, {"link", link}});
    }
    for (const PanelInfo& panel : info.panels)
      panels.emplace_back(Value::Object{{"key", panel.key}, {"title", panel.title}});
    array.emplace_back(
        Value::Object{{"key", info.key},
                      {"presets", presets},
                      {"name", info.name},
                      {"group", Value::Object{{"name", info.group.name}, {"folded", info.group.folded}}},
                      {"title", info.title},
                      {"summary", info.summary},
                      {"panels", panels},
                      {"smallFigure", info.smallFigure},
                      {"figureWithoutRows", info.figureWithoutRows}});
  }
  return toJs(array);
}

val figureParts() {
  Value::Array array;
  for (const auto& [key, title, kind] : Figure::parts()) {
    array.emplace_back(Value::Object{{"key", key},
                                     {"title", title},
                                     {"plays", kind != FigurePart::Kind::Other},
                                     {"isButton", kind == FigurePart::Kind::PlayButton}});
  }
  return toJs(array);
}

val courseKeysIn(const val& pairs, const val& moment) {
  const Bytes bytes = bytesFromJs(moment);
  const auto keys =
      Link::read(settingsFromJs(pairs), bytes).and_then([](Link link) { return CourseKeys::takeFrom(link); });
  return keys ? toJs(*keys) : val(keys.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  emscripten::function("scenes", scenes);
  emscripten::function("figureParts", figureParts);
  emscripten::function("describeCourse", +[] { return describe(CourseKeys()); });
  emscripten::function("courseKeysIn", courseKeysIn);
}

}  // namespace lab
