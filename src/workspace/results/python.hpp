// Python literals for exported scripts. Users' text goes into a script only through pythonText,
// never into a comment or a name.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lab {

std::string pythonText(std::string_view text);
std::string pythonList(std::span<const std::string> texts);
// Numbers read back exactly, and a long list wraps.
std::string pythonList(std::span<const double> numbers);
std::string pythonList(std::span<const float> numbers);
std::string pythonList(std::span<const int> numbers);

// A list of lists, one to a line, from numbers stored row after row.
template <class T>
std::string pythonRows(std::span<const T> numbers, std::size_t columns) {
  std::string text = "[\n";
  for (std::size_t first = 0; first < numbers.size(); first += columns) {
    text += "    " + pythonList(numbers.subspan(first, columns)) + ",\n";
  }
  return text + "]";
}

}  // namespace lab
