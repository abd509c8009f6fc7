// The network's weights as JSON, both ways. They are in the data's own units: standardising is folded
// into the first layer, and undone for a quantity by the last.
#include "scenes/network/scene/network_scene.hpp"

namespace lab {
namespace {

// Each takes one unit's weights, followed by its bias.
void toDataUnits(std::span<double> unit, const Scaling& scaling, bool first, bool last) {
  if (first) foldScaling(scaling.inputs, unit, unit.back());
  if (!last) return;
  for (double& value : unit) value *= scaling.target.spread;
  unit.back() += scaling.target.mean;
}

void fromDataUnits(std::span<double> unit, const Scaling& scaling, bool first, bool last) {
  if (last) {
    unit.back() -= scaling.target.mean;
    for (double& value : unit) value /= scaling.target.spread;
  }
  if (first) unfoldScaling(scaling.inputs, unit, unit.back());
}

// In the order of Weights::flat.
Result<std::vector<double>> flatWeights(const Value::Array& layers, const NetworkShape& shape,
                                        const Scaling& scaling) {
  std::vector<double> flat;
  for (int layer = 0; layer < shape.layerCount(); ++layer) {
    const int units = shape.unitCount(layer);
    const int inputs = shape.inputCount(layer);
    const auto* rows = layers[layer]["weights"].as<Value::Array>();
    const auto* biases = layers[layer]["biases"].as<Value::Numbers>();
    const bool whole =
        rows != nullptr && biases != nullptr && std::ssize(*rows) == units && std::ssize(*biases) == units;
    for (int unit = 0; unit < units; ++unit) {
      const auto* row = whole ? (*rows)[unit].as<Value::Numbers>() : nullptr;
      if (row == nullptr || std::ssize(*row) != inputs) {
        return failure("Layer ", layer + 1, " needs “weights” with ", counted(units, "row"), " of ",
                       counted(inputs, "number"), ", and “biases” with ", counted(units, "number"), ".");
      }
      flat.append_range(*row);
      flat.push_back((*biases)[unit]);
      fromDataUnits(std::span(flat).last(inputs + 1), scaling, layer == 0, layer + 1 == shape.layerCount());
    }
  }
  return flat;
}

std::vector<std::string> namesIn(const Value& list) {
  std::vector<std::string> names;
  if (const auto* items = list.as<Value::Array>()) {
    for (const Value& item : *items)
      names.push_back(item.as<std::string>() != nullptr ? *item.as<std::string>() : "?");
  }
  return names;
}

std::string listed(const std::vector<std::string>& names) { return inQuotes(joined(names, ", ")); }

Result<> checkClasses(const Value& given, const Dataset& data) {
  const std::vector<std::string> names = namesIn(given);
  if (given.isNull() || names == data.classNames) return {};
  if (names.empty()) return failure("These weights predict a quantity, but this data has classes.");
  if (data.classCount() == 0)
    return failure("These weights choose between classes, but this data has a quantity to predict.");
  return failure("These weights are for other “classes”: ", listed(names), ". This data has ",
                 listed(data.classNames), ".");
}

// The `features` that give these inputs. In the plane, the inputs that they need are turned on.
Result<std::string> featuresFor(const Value& given, const NetworkScene& scene) {
  const std::vector<std::string> names = namesIn(given);
  if (given.isNull() || names == scene.problem().inputNames()) return scene.features();
  if (const auto features = scene.featuresNamed(names); features && scene.isPlane()) return *features;
  return failure("These weights are for other “inputs”: ", listed(names), ". This data has ",
                 listed(scene.problem().inputNames()), ".");
}

}  // namespace

Value NetworkScene::weights() const {
  const NetworkShape& form = network().shape();
  Value::Array layers;
  for (int layer = 0; layer < form.layerCount(); ++layer) {
    Value::Array rows;
    Value::Numbers biases;
    for (int unit = 0; unit < form.unitCount(layer); ++unit) {
      Value::Numbers values(form.inputCount(layer) + 1);
      for (int input = 0; input < std::ssize(values); ++input)
        values[input] = network().weight(layer, unit, input) + 0.0;
      toDataUnits(values, problem_.scaling(), layer == 0, layer + 1 == form.layerCount());
      biases.push_back(values.back());
      values.pop_back();
      rows.emplace_back(std::move(values));
    }
    layers.emplace_back(Value::Object{{"weights", std::move(rows)}, {"biases", std::move(biases)}});
  }
  return Value::Object{{"inputs", problem_.inputNames()},
                       {"classes", problem_.data().classNames},
                       {"activation", activation.text()},
                       {"method", method.text()},
                       {"layers", std::move(layers)}};
}

Result<> NetworkScene::setWeights(const Value& weights) {
  const auto* layers = weights["layers"].as<Value::Array>();
  if (layers == nullptr || layers->empty())
    return failure("The weights need a list “layers”, each with its “weights” and “biases”.");
  if (auto fits = checkClasses(weights["classes"], problem_.data()); !fits) return fits;
  const auto wanted = featuresFor(weights["inputs"], *this);
  if (!wanted) return std::unexpected(wanted.error());

  std::vector<double> units;
  for (const Value& layer : std::span(*layers).first(layers->size() - 1)) {
    const auto* biases = layer["biases"].as<Value::Numbers>();
    if (biases == nullptr) return failure("Each layer needs a list of numbers, “biases”.");
    units.push_back(static_cast<double>(biases->size()));
  }
  Settings all = settings();
  if (units != hidden()) all.push_back({"hidden", hidden.write(units)});
  for (const Parameter* parameter : std::initializer_list<const Parameter*>{&activation, &method}) {
    const auto* name = weights[parameter->key()].as<std::string>();
    if (name != nullptr && *name != parameter->text()) all.push_back({parameter->spec().key, *name});
  }
  if (*wanted != features()) all.push_back({"features", *wanted});
  const std::array before{method.text(), features.text()};
  if (auto replaced = replace(all); !replaced) return replaced;
  if (before != std::array{method.text(), features.text()}) prepare({{&method, &features}});
  wiredFeatures_ = problem_.features();

  Network loaded(shape(), activation());
  const auto flat = flatWeights(*layers, loaded.shape(), problem_.scaling());
  if (!flat) return std::unexpected(flat.error());
  if (auto set = loaded.setFlat(*flat); !set) return set;
  editWeights(std::move(loaded));
  scoring_.forget();
  seedTrials_.forgetIfOutdated();
  return {};
}

}  // namespace lab
