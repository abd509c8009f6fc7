// What is known of a scene before it opens.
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
  // Stands in for it, in a figure that has nothing else to show.
  const char* whenAbsent = "This panel has nothing to show for this set-up.";
};

// Choosing a preset gives the scene afresh, with these settings and no others.
struct Preset {
  const char* label;
  const char* settings;
  // Also applied, but the learner may move these without leaving the preset.
  const char* starting = "";

  bool describes(const Scene& scene) const;
};

// A part of the menu. The scenes of a folded one are one level down.
struct SceneGroup {
  const char* name;
  bool folded = false;
};

namespace groups {
constexpr SceneGroup neuron{"One neuron"};
constexpr SceneGroup network{"Networks"};
constexpr SceneGroup dendrites{"Dendrites"};
constexpr SceneGroup experiments{"Experiments", true};
}  // namespace groups

struct SceneInfo {
  const char* key;
  // One word, for the menu.
  const char* name;
  SceneGroup group;
  const char* title;
  // One sentence that tells a newcomer what to do first.
  const char* summary;
  std::vector<PanelInfo> panels;
  // The panels of a small figure, as `show` takes them. Embed starts from these.
  const char* smallFigure;
  // The same for a model that goes without its table's rows, where the scene takes a table.
  const char* figureWithoutRows = "";
  std::vector<Preset> presets;
  std::unique_ptr<Scene> (*create)();
};

template <class SceneType>
std::unique_ptr<Scene> createScene() {
  return std::make_unique<SceneType>();
}

// The scenes that can be opened. The first is the default.
using Catalogue = std::span<const SceneInfo>;

Result<const SceneInfo*> findScene(Catalogue catalogue, std::string_view key);

}  // namespace lab
