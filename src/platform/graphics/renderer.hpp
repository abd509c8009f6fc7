// Puts a drawing on the canvas: ImGui's triangles, and our instanced layers between them.
//
// ImGui's own back end saves and restores GL's state around each frame, and in WebGL those queries
// wait for the GPU. This holds nothing but GL objects, so after a lost context it is simply made again.
#pragma once

#include <array>

#include "ui/draw/drawing.hpp"

namespace lab {

class Renderer {
 public:
  Renderer();

  void render(Drawing& drawing, const Theme& theme, bool fontsChanged);

 private:
  struct Program {
    unsigned id;
    int sizeLocation;
    int paletteLocation;
  };

  // The layers' programs, in their order, and then the one for triangles.
  void useProgram(int which, Vec2 canvasSize, const Theme& theme);
  void renderList(const ImDrawList& list, const Drawing& drawing, const Theme& theme);
  void uploadFields(std::vector<float>& values);

  std::array<Program, 4> programs_{};
  unsigned triangleArray_ = 0;
  unsigned instanceArray_ = 0;
  unsigned vertexBuffer_ = 0;
  unsigned instanceBuffer_ = 0;
  int fieldTextureRows_ = 0;
  bool hasFonts_ = false;
};

}  // namespace lab
