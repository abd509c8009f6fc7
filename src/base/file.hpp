// For the desktop window and the tests. The page and the engine module have no files.
#pragma once

#include <fstream>
#include <iterator>

#include "base/archive.hpp"

namespace lab {

// Empty if it cannot be read.
inline Bytes fileBytes(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace lab
