#include "catalogue/catalogue.hpp"

namespace lab {

#define LAB_SCENE(name) SceneInfo name##Scene();
#include "catalogue/scene_list.inc"
#undef LAB_SCENE

std::span<const SceneInfo> catalogue() {
  static const std::vector<SceneInfo> scenes{
#define LAB_SCENE(name) name##Scene(),
#include "catalogue/scene_list.inc"
#undef LAB_SCENE
  };
  return scenes;
}

Result<const SceneInfo*> findScene(std::string_view key) {
  std::vector<std::string> keys;
  for (const SceneInfo& info : catalogue()) {
    if (lowerCase(key) == info.key) return &info;
    keys.emplace_back(info.key);
  }
  return failure("“scene” must be one of ", joined(keys, ", "), ", not ", inQuotes(key), ".");
}

}  // namespace lab
