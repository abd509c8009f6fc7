# Lets a target include one folder by its name, without the rest of the folder's parent.
function(expose_folder target scope folder)
  get_filename_component(name "${folder}" NAME)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${folder}" "${root}/${name}" SYMBOLIC)
  target_include_directories(${target} ${ARGN} ${scope} "${root}")
endfunction()

foreach(library doctest xsimd)
  add_library(${library} INTERFACE)
  expose_folder(${library} INTERFACE "${PACKAGE_PREFIX}/include/${library}" SYSTEM)
endforeach()

if(NOT IMGUI_SOURCE)
  include(FetchContent)
  FetchContent_Declare(dear_imgui
    GIT_REPOSITORY https://github.com/ocornut/imgui.git
    GIT_TAG d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb) # v1.90.1
  FetchContent_MakeAvailable(dear_imgui)
  set(IMGUI_SOURCE "${dear_imgui_SOURCE_DIR}")
endif()

set(imgui_sources
  "${IMGUI_SOURCE}/imgui.cpp" "${IMGUI_SOURCE}/imgui_draw.cpp"
  "${IMGUI_SOURCE}/imgui_tables.cpp" "${IMGUI_SOURCE}/imgui_widgets.cpp")
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_SOURCE}" "${IMGUI_SOURCE}/backends")
# WebGL cannot offset vertices, so 16-bit indices would break a draw list past 65,536 of them.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
# Its hooks list stock widgets for the mirror: see src/ui/mirror/stock_widgets.hpp.
target_compile_definitions(imgui PUBLIC IMGUI_ENABLE_TEST_ENGINE)
# Its warnings are not ours to mend, and would bury those that are.
target_compile_options(imgui PRIVATE -w)
if(EMSCRIPTEN)
  target_compile_options(imgui PRIVATE -fno-exceptions)
endif()
