#include "platform/page/window.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/em_asm.h>

#include <initializer_list>

namespace lab {

bool openWindow() {
  if (glfwGetCurrentContext() != nullptr) return true;
  glfwInit();
  // GLFW would take Tab and Backspace from the whole page, and resize the canvas behind our back.
  // clang-format off
  EM_ASM({
    window.removeEventListener('keydown', GLFW.onKeydown, true);
    window.removeEventListener('keypress', GLFW.onKeyPress, true);
    window.removeEventListener('keyup', GLFW.onKeyup, true);
    window.removeEventListener('blur', GLFW.onBlur, true);
    GLFW.devicePixelRatioMQL.removeEventListener('change', GLFW.onDevicePixelRatioChange);
  });
  // clang-format on
  for (const int unused : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) glfwWindowHint(unused, 0);
  GLFWwindow* window = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  if (window != nullptr) glfwMakeContextCurrent(window);
  return window != nullptr;
}

}  // namespace lab
