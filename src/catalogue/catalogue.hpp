// What is known of each scene before it opens.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "workspace/scene/scene.hpp"

namespace lab {

// Links show, hide and lock a panel by its key.
struct PanelInfo {
  const char* key;
  const char* title;
};

// Choosing a preset puts every other parameter back to its default.
struct Preset {
  const char* label;
  const char* settings;
  // Also applied, but the learner may move these without leaving the preset.
  const char* starting = "";
};

struct SceneInfo {
  const char* key;
  // One word, for the menu.
  const char* name;
  const char* title;
  // One sentence that tells a newcomer what to do first.
  const char* summary;
  std::vector<PanelInfo> panels;
  std::vector<Preset> presets;
  std::unique_ptr<Scene> (*create)();
};

template <class SceneType>
std::unique_ptr<Scene> createScene() {
  return std::make_unique<SceneType>();
}

std::span<const SceneInfo> catalogue();
Result<const SceneInfo*> findScene(std::string_view key);

}  // namespace lab
