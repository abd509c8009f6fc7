#include "platform/desktop/assets.hpp"

#include <cstdio>
#include <cstdlib>

#include "base/file.hpp"
#include "base/text.hpp"

namespace lab {
namespace {

[[noreturn]] void lacking(const std::string& what) {
  std::fprintf(stderr, "Could not read %s.\n", what.c_str());
  std::exit(EXIT_FAILURE);
}

Bytes neededFile(const std::string& path) {
  Bytes bytes = fileBytes(path);
  if (bytes.empty()) lacking(path);
  return bytes;
}

}  // namespace

Bytes fontFile(std::string_view weight) { return neededFile(concat(FONT_FOLDER, "/", weight, ".ttf")); }

Theme lightTheme() {
  const std::string css(std::from_range, neededFile(PALETTE_FILE));
  return Theme::read([&](const std::string& name) -> Colour {
    // The light values come first.
    const std::string start = concat("--", name, ": #");
    const auto at = css.find(start);
    if (at == std::string::npos) lacking(concat("--", name, " in ", PALETTE_FILE));
    const auto channel = [&](int index) {
      return static_cast<std::uint8_t>(std::stoi(css.substr(at + start.size() + 2 * index, 2), nullptr, 16));
    };
    return {channel(0), channel(1), channel(2), 255};
  });
}

}  // namespace lab
