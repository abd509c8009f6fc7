# The views in a native window. build.sh fetches its libraries only for the commands that open one.
set(WINDOW_PREFIX "" CACHE PATH "The conda prefix that holds GLFW and OpenGL ES; without it there is no desktop target")

# Also declared for wasm, where it is never built, so that clang-tidy reads it with Emscripten's headers.
if(NOT WINDOW_PREFIX AND NOT EMSCRIPTEN)
  return()
endif()

file(GLOB desktop_sources CONFIGURE_DEPENDS src/platform/desktop/*.cpp src/platform/graphics/*.cpp)
add_executable(desktop EXCLUDE_FROM_ALL ${desktop_sources} "${IMGUI_SOURCE}/backends/imgui_impl_glfw.cpp")
expose_folder(desktop PRIVATE "${PROJECT_SOURCE_DIR}/src/platform")
target_link_libraries(desktop PRIVATE ui)
target_compile_options(desktop PRIVATE "--embed-dir=${PROJECT_SOURCE_DIR}/shaders")
target_compile_definitions(desktop PRIVATE GLFW_INCLUDE_NONE "FONT_FOLDER=\"${generated}\""
  "PALETTE_FILE=\"${PROJECT_SOURCE_DIR}/web/page/theme/palette.css\"")
add_dependencies(desktop typeface)
if(NOT EMSCRIPTEN)
  target_include_directories(desktop SYSTEM PRIVATE "${WINDOW_PREFIX}/include")
  target_link_directories(desktop PRIVATE "${WINDOW_PREFIX}/lib")
  target_link_libraries(desktop PRIVATE glfw GLESv2)
endif()
