#include "workspace/parameters/parameter_set.hpp"

namespace lab {

Settings settingsFrom(std::string_view pairs) {
  Settings settings;
  for (const auto pair : split(pairs, '&')) {
    const auto equals = pair.find('=');
    settings.push_back({std::string(pair.substr(0, equals)), std::string(pair.substr(equals + 1))});
  }
  return settings;
}

std::optional<std::string> takeSetting(Settings& settings, std::string_view key) {
  std::optional<std::string> value;
  std::erase_if(settings, [&](const Setting& setting) {
    if (setting.key == key) value = setting.value;
    return setting.key == key;
  });
  return value;
}

std::size_t sizeOf(const Settings& settings) {
  std::size_t bytes = 0;
  for (const auto& [key, value] : settings) bytes += key.size() + value.size();
  return bytes;
}

void archiveSettings(Archive& archive, std::string_view name, Settings& settings) {
  std::vector<std::string> texts;
  for (const Setting& setting : settings) texts.insert(texts.end(), {setting.key, setting.value});
  archive.texts(name, texts, 512);
  archive.require(texts.size() % 2 == 0, name);
  if (!archive.loading()) return;
  settings.clear();
  for (std::size_t i = 0; i + 1 < texts.size(); i += 2) settings.push_back({texts[i], texts[i + 1]});
}

Parameter* ParameterSet::find(std::string_view key) const {
  for (Parameter* parameter : parameters_) {
    if (parameter->key() == key) return parameter;
  }
  return nullptr;
}

Settings ParameterSet::settings() const {
  Settings settings;
  for (const Parameter* parameter : parameters_) {
    if (parameter->isSet()) settings.push_back({parameter->spec().key, parameter->text()});
  }
  return settings;
}

std::vector<std::string> ParameterSet::texts() const {
  std::vector<std::string> texts;
  texts.reserve(parameters_.size());
  for (const Parameter* parameter : parameters_) texts.push_back(parameter->text());
  return texts;
}

Result<> ParameterSet::replace(const Settings& settings) {
  const Settings before = this->settings();
  auto result = assign(settings).and_then([this] { return check(); });
  if (!result) std::ignore = assign(before);
  return result;
}

Result<> ParameterSet::assign(const Settings& settings) {
  for (Parameter* parameter : parameters_) parameter->unset();
  for (const auto& [key, value] : settings) {
    Parameter* parameter = find(key);
    if (parameter == nullptr) {
      std::vector<std::string> keys;
      keys.reserve(parameters_.size());
      for (const Parameter* known : parameters_) keys.emplace_back(known->key());
      return failure(inQuotes(key), " is not a setting of this scene. Its settings are ", joined(keys, ", "),
                     ".");
    }
    if (!parameter->assign(value)) {
      return failure(inQuotes(key), " must be ", parameter->expectation(), ", not ", inQuotes(value), ".");
    }
  }
  return {};
}

}  // namespace lab
