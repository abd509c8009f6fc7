// The Lab as JavaScript sees it, in the page and in the headless module. web/engine/native/native.ts has the
// types.
#include "platform/engine/javascript.hpp"
#include "workspace/owner/lab.hpp"

namespace lab {
namespace {

Settings settingsFromJs(const val& pairs) {
  Settings settings;
  for (const val& pair : pairs) settings.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
  return settings;
}

val settingsToJs(const Settings& settings) {
  Value::Array pairs;
  for (const auto& [key, value] : settings) pairs.emplace_back(Value::Array{key, value});
  return toJs(pairs);
}

val describe(const ParameterSet& set) {
  Value::Array descriptions;
  for (const Parameter* parameter : set.parameters()) descriptions.emplace_back(parameter->describe());
  return toJs(descriptions);
}

Value panelsToValue(std::span<const PanelInfo> panels) {
  Value::Array array;
  for (const PanelInfo& panel : panels)
    array.emplace_back(Value::Object{{"key", panel.key}, {"title", panel.title}});
  return array;
}

val scenes() {
  Value::Array array;
  for (const SceneInfo& info : catalogue()) {
    Value::Array presets;
    for (const Preset& preset : info.presets) {
      const std::string link =
          concat("scene=", info.key, "&", preset.settings, *preset.starting != 0 ? "&" : "", preset.starting);
      presets.emplace_back(Value::Object{{"label", preset.label}, {"link", link}});
    }
    array.emplace_back(Value::Object{{"key", info.key},
                                     {"presets", presets},
                                     {"name", info.name},
                                     {"title", info.title},
                                     {"summary", info.summary},
                                     {"panels", panelsToValue(info.panels)}});
  }
  return toJs(array);
}

val scripts(const Lab& lab) {
  Value::Array array;
  for (const Script& script : lab.scene().scripts())
    array.emplace_back(Value::Object{{"name", script.name}, {"code", script.code}});
  return toJs(array);
}

val sheetNames(const Lab& lab) {
  Value::Array names;
  for (const Sheet& sheet : lab.scene().sheets()) names.emplace_back(sheet.name);
  return toJs(names);
}

val sheet(const Lab& lab, const std::string& name) {
  Value::Array columns;
  for (const Sheet& sheet : lab.scene().sheets()) {
    if (sheet.name != name) continue;
    for (auto& column : sheet.columns())
      columns.emplace_back(Value::Object{{"name", column.name}, {"cells", std::move(column.cells)}});
  }
  return toJs(Value(std::move(columns)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("scenes", scenes);
  emscripten::function("frameParts", +[] { return toJs(panelsToValue(Figure::frameParts())); });
  emscripten::class_<Lab>("Lab")
      .constructor<>()
      .function(
          "open",
          +[](Lab& lab, const val& pairs, const val& moment) {
            return toJs(lab.open(settingsFromJs(pairs), bytesFromJs(moment)));
          })
      .function(
          "set", +[](Lab& lab, const val& pairs) { return toJs(lab.set(settingsFromJs(pairs))); })
      .function("step", &Lab::step)
      .function("restart", &Lab::restart)
      .function(
          "read", +[](const Lab& lab) { return toJs(lab.scene().read()); })
      .function(
          "describe", +[](const Lab& lab) { return describe(lab.scene()); })
      .function(
          "describeFigure", +[](const Lab& lab) { return describe(lab.figure()); })
      .function(
          "sceneKey", +[](const Lab& lab) { return std::string(lab.info().key); })
      .function(
          "revision", +[](const Lab& lab) { return static_cast<double>(lab.revision()); })
      .function(
          "generation", +[](const Lab& lab) { return static_cast<double>(lab.generation()); })
      .function(
          "learns", +[](const Lab& lab) { return lab.scene().learner() != nullptr; })
      .function(
          "usesTable", +[](const Lab& lab) { return lab.scene().usesTable(); })
      .function(
          "shows", +[](const Lab& lab, const std::string& key) { return lab.figure().shows(key); })
      .function(
          "locks", +[](const Lab& lab, const std::string& key) { return lab.figure().locks(key); })
      .function(
          "settings", +[](const Lab& lab) { return settingsToJs(lab.settings()); })
      .function(
          "moment", +[](const Lab& lab, bool withTable) { return bytesToJs(lab.moment(withTable)); })
      .function(
          "weights", +[](const Lab& lab) { return toJs(lab.scene().weights()); })
      .function(
          "setWeights", +[](Lab& lab, const val& weights) { return toJs(lab.setWeights(fromJs(weights))); })
      .function(
          "predictionWidth", +[](const Lab& lab) { return lab.scene().predictionWidth(); })
      .function(
          "predict",
          +[](const Lab& lab, const val& rows) {
            return toJs(lab.scene().predict(emscripten::convertJSArrayToNumberVector<double>(rows)));
          })
      .function("scripts", scripts)
      .function("sheetNames", sheetNames)
      .function("sheet", sheet);
}

}  // namespace lab
