#include "workspace/scene/scene_info.hpp"

#include <algorithm>

namespace lab {

bool Preset::describes(const Scene& scene) const {
  return !scene.dataIsEdited() && std::ranges::all_of(settingsFrom(settings), [&](const Setting& setting) {
    return scene.find(setting.key)->text() == setting.value;
  });
}

Result<const SceneInfo*> findScene(Catalogue catalogue, std::string_view key) {
  std::vector<std::string> keys;
  for (const SceneInfo& info : catalogue) {
    if (lowerCase(key) == info.key) return &info;
    keys.emplace_back(info.key);
  }
  return failure("“scene” must be one of ", joined(keys, ", "), ", not ", inQuotes(key), ".");
}

}  // namespace lab
