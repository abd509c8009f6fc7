// What the page has bundled, read from the checkout and its build folder. A missing file ends the program.
#pragma once

#include "base/archive.hpp"
#include "ui/draw/theme.hpp"

namespace lab {

Bytes fontFile(std::string_view weight);
Theme lightTheme();

}  // namespace lab
