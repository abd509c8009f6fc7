#include "platform/engine/javascript.hpp"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

struct ToJs {
  val operator()(std::monostate) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  // Adding zero turns -0 into 0, which is all that JSON could say of it.
  val operator()(double number) const { return std::isfinite(number) ? val(number + 0.0) : val::null(); }
  val operator()(const std::string& text) const { return val(text); }
  val operator()(const Value::Numbers& numbers) const {
    Value::Numbers plain = numbers;
    for (double& number : plain) number += 0.0;
    return val::global("Array").call<val>("from", emscripten::typed_memory_view(plain.size(), plain.data()));
  }
  val operator()(const Value::Array& items) const {
    val array = val::array();
    for (const Value& item : items) array.call<void>("push", toJs(item));
    return array;
  }
  val operator()(const Value::Object& members) const {
    val object = val::object();
    for (const auto& [key, value] : members) object.set(key, toJs(value));
    return object;
  }
};

Value fromJs(const val& value, int depthLeft) {
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNumber()) return std::isfinite(value.as<double>()) ? Value(value.as<double>()) : Value();
  if (value.isString()) return value.as<std::string>();
  if (value.isNull() || value.typeOf().as<std::string>() != "object" || depthLeft == 0) return {};
  if (value.isArray()) {
    if (value.call<bool>("every", val::global("Number")["isFinite"])) {
      return emscripten::convertJSArrayToNumberVector<double>(value);
    }
    Value::Array items;
    for (const val& item : value) items.push_back(fromJs(item, depthLeft - 1));
    return items;
  }
  Value::Object members;
  for (const val& key : val::global("Object").call<val>("keys", value)) {
    members.push_back({key.as<std::string>(), fromJs(value[key], depthLeft - 1)});
  }
  return members;
}

}  // namespace

val toJs(const Value& value) { return std::visit(ToJs{}, value.content()); }

Value fromJs(const val& value) { return fromJs(value, 8); }

val toJs(const Settings& settings) {
  Value::Array pairs;
  for (const auto& [key, value] : settings) pairs.emplace_back(Value::Array{key, value});
  return toJs(Value(std::move(pairs)));
}

Settings settingsFromJs(const val& pairs) {
  Settings settings;
  for (const val& pair : pairs) settings.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
  return settings;
}

val describe(const ParameterSet& set) {
  Value::Array descriptions;
  for (const Parameter* parameter : set.parameters()) descriptions.emplace_back(parameter->describe());
  return toJs(Value(std::move(descriptions)));
}

val bytesToJs(const Bytes& bytes) {
  return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

Bytes bytesFromJs(const val& array) { return emscripten::convertJSArrayToNumberVector<std::uint8_t>(array); }

val toJs(const Result<>& result) { return result ? val::undefined() : val(result.error()); }

}  // namespace lab
