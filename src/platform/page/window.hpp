// The canvas as a GLFW window.
#pragma once

namespace lab {

// Gives the canvas a WebGL 2 context, once. Returns false if the browser has none.
bool openWindow();

}  // namespace lab
