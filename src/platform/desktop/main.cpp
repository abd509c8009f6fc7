// The views in a native window, for a debugger and the sanitizers. It has no lessons or dialogs.
// Usage: desktop ['scene=dendrite&autoplay=1']
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>
#include <sanitizer/lsan_interface.h>

#include <cstdio>
#include <cstdlib>

#include "catalogue/catalogue.hpp"
#include "platform/desktop/assets.hpp"
#include "platform/desktop/input_popup.hpp"
#include "platform/graphics/renderer.hpp"
#include "ui/app/app.hpp"

namespace {

using namespace lab;

// ImGui takes a frame or two to settle after input.
constexpr int settlingFrames = 2;

void report(const std::string& message) {
  if (!message.empty()) std::fprintf(stderr, "%s\n", message.c_str());
}

// What the page's mirror would hold: a line for each node, and then an empty one.
void printNodes(const std::vector<Node>& nodes) {
  for (const Node& node : nodes) {
    std::printf("%s\t%.0f %.0f %.0f %.0f\t%s\t%s\n", roleNames[static_cast<int>(node.role)], node.rect.x,
                node.rect.y, node.rect.width, node.rect.height, node.label.c_str(), node.value.c_str());
  }
  std::puts("");
  std::fflush(stdout);
}

struct Shortcuts {
  Workspace& workspace;
  const Frame& frame;
};

// ImGui knows only whether Ctrl is down at each frame, and so misses a quick chord between slow frames.
void onKey(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
  if (action != GLFW_PRESS || (modifiers & GLFW_MOD_CONTROL) == 0) return;
  const auto& [workspace, frame] = *static_cast<Shortcuts*>(glfwGetWindowUserPointer(window));
  const char* name = glfwGetKeyName(key, scancode);
  const std::string_view letter = name != nullptr ? name : "";
  if (letter == "p") printNodes(frame.nodes);
  if (letter == "q") glfwSetWindowShouldClose(window, GLFW_TRUE);
  if (ImGui::GetIO().WantTextInput) return;
  if (letter == "z") report(workspace.undo().error_or(""));
  if (letter == "y") report(workspace.redo().error_or(""));
}

Surroundings surroundingsOf(const ImGuiIO& io, const Theme& theme) {
  // A minimised window has no size.
  const Rect rect{0, 0, std::max(io.DisplaySize.x, 1.0F), std::max(io.DisplaySize.y, 1.0F)};
  return {.width = rect.width,
          .roomHeight = rect.height,
          .viewport = {rect, io.DisplayFramebufferScale.x},
          .theme = theme,
          .seconds = io.DeltaTime,
          .inWindow = true};
}

void run(GLFWwindow* window, Workspace& workspace) {
  const Theme theme = lightTheme();
  App app(workspace, fontFile("regular"), fontFile("bold"));
  Renderer renderer;
  InputPopup popup;
  Frame frame;
  Shortcuts shortcuts{workspace, frame};
  glfwSetWindowUserPointer(window, &shortcuts);
  // The back end passes keys on to a callback that was there before it.
  glfwSetKeyCallback(window, onKey);
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  if (workspace.figure().autoplay()) app.player().play();

  for (int quietFrames = 0; !glfwWindowShouldClose(window);) {
    ImGui_ImplGlfw_NewFrame();
    const Surroundings surroundings = surroundingsOf(ImGui::GetIO(), theme);
    std::optional<Event> event;
    app.advance(surroundings.seconds);
    frame = app.draw(surroundings, [&] { event = popup.draw(frame.nodes); });
    renderer.render(app.drawing(), theme, frame.fontsChanged);
    glfwSwapBuffers(window);
    report(frame.refusal);

    quietFrames = frame.needsAnother || !GImGui->InputEventsTrail.empty() ? 0 : quietFrames + 1;
    if (event) report(app.handle(*event, surroundings).error_or(""));
    if (quietFrames > settlingFrames) {
      glfwWaitEvents();
      quietFrames = 0;
    }
    glfwPollEvents();
  }
  ImGui_ImplGlfw_Shutdown();
  glfwSetKeyCallback(window, nullptr);
}

}  // namespace

int main(int count, char** arguments) {
  Workspace workspace(catalogue());
  if (const auto opened = workspace.open({settingsFrom(count > 1 ? arguments[1] : "")}); !opened) {
    report(opened.error());
    return EXIT_FAILURE;
  }
  workspace.forgetHistory();

  glfwSetErrorCallback([](int, const char* message) { report(message); });
  if (!glfwInit()) return EXIT_FAILURE;
  glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  GLFWwindow* window = glfwCreateWindow(1280, 900, "Neuron Lab", nullptr, nullptr);
  if (window != nullptr) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    run(window, workspace);
  }
  // Once the driver is unloaded, what its globals held would count as leaked.
  __lsan_do_leak_check();
  glfwTerminate();
  return window != nullptr ? EXIT_SUCCESS : EXIT_FAILURE;
}
