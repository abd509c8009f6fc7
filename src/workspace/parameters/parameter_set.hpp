// The parameters of one scene or figure, changed by key and all at once.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "workspace/parameters/parameter.hpp"

namespace lab {

// One pair of a link.
struct Setting {
  std::string key;
  std::string value;
  bool operator==(const Setting&) const = default;
};
using Settings = std::vector<Setting>;

// Splits "a=1&b=2". For text in our own source only: it does not undo a link's escapes.
Settings settingsFrom(std::string_view pairs);
// Removes a key, and gives the last value that it had.
std::optional<std::string> takeSetting(Settings& settings, std::string_view key);
// The bytes of their text.
std::size_t sizeOf(const Settings& settings);
void archiveSettings(Archive& archive, std::string_view name, Settings& settings);

class ParameterSet {
 public:
  ParameterSet() = default;
  ParameterSet(const ParameterSet&) = delete;
  ParameterSet& operator=(const ParameterSet&) = delete;

  std::span<Parameter* const> parameters() const { return parameters_; }
  Parameter* find(std::string_view key) const;
  // The parameters that have been set. The rest follow their defaults.
  Settings settings() const;
  // Every parameter's value as text, in order.
  std::vector<std::string> texts() const;
  // Makes these the only parameters that are set; a later pair wins. Nothing changes on failure.
  Result<> replace(const Settings& settings);

 protected:
  ~ParameterSet() = default;
  // Refuses values that are each in range but do not fit together. Name the keys.
  virtual Result<> check() const { return {}; }

 private:
  friend class Parameter;
  Result<> assign(const Settings& settings);

  std::vector<Parameter*> parameters_;
};

}  // namespace lab
