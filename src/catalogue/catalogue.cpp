#include "catalogue/catalogue.hpp"

namespace lab {

#define LAB_SCENE(name) SceneInfo name##Scene();
#include "catalogue/scene_list.inc"
#undef LAB_SCENE

Catalogue catalogue() {
  static const std::vector<SceneInfo> scenes{
#define LAB_SCENE(name) name##Scene(),
#include "catalogue/scene_list.inc"
#undef LAB_SCENE
  };
  return scenes;
}

}  // namespace lab
