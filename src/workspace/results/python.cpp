#include "workspace/results/python.hpp"

#include "base/text.hpp"

namespace lab {
namespace {

template <class T, class Write>
std::string wrappedList(std::span<const T> items, Write write) {
  constexpr std::size_t lineWidth = 88;
  std::string text = "[";
  std::size_t lineStart = 0;
  for (const T& item : items) {
    const std::string literal = write(item);
    if (&item != items.data()) {
      const bool full = text.size() - lineStart + literal.size() > lineWidth;
      if (full) lineStart = text.size();
      text += full ? ",\n     " : ", ";
    }
    text += literal;
  }
  return text + "]";
}

}  // namespace

std::string pythonText(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string literal = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < 0x20 || byte == 0x7F) {
      literal += concat("\\x", hex[byte / 16], hex[byte % 16]);
    } else {
      literal += concat(character == '"' || character == '\\' ? "\\" : "", character);
    }
  }
  return literal + '"';
}

std::string pythonList(std::span<const std::string> texts) { return wrappedList(texts, pythonText); }
std::string pythonList(std::span<const double> numbers) { return wrappedList(numbers, exact); }
std::string pythonList(std::span<const float> numbers) { return wrappedList(numbers, exactSingle); }
std::string pythonList(std::span<const int> numbers) { return wrappedList(numbers, exact); }

}  // namespace lab
