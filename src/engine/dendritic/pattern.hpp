// What the dendritic neuron is shown: a row of inputs that are each on or off.
//
//   Bits inputs(64, {0, 1, 2});
//   inputs.forEach([&](int input) { ... });  // those that are on, in order
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace lab {

class Archive;

// A fixed number of yes/no values. Two that are combined must have the same size.
class Bits {
 public:
  Bits() = default;
  explicit Bits(int size) : size_(size), words_((size + wordSize - 1) / wordSize) {}
  Bits(int size, std::span<const int> on);
  Bits(int size, std::initializer_list<int> on) : Bits(size, std::span(on)) {}

  int size() const { return size_; }
  bool operator[](int index) const { return (words_[word(index)] & bit(index)) != 0; }
  void set(int index, bool on = true) {
    words_[word(index)] = (words_[word(index)] & ~bit(index)) | (on ? bit(index) : 0);
  }
  // Asks for each value in order.
  template <class IsOn>
  void setEach(IsOn isOn) {
    int first = 0;
    for (auto& stored : words_) {
      const int count = std::min(size_ - first, wordSize);
      std::uint64_t word = 0;
#pragma clang loop vectorize(disable) unroll(disable)
      for (int i = 0; i < count; ++i) word |= std::uint64_t{isOn(first + i)} << i;
      stored = word;
      first += wordSize;
    }
  }
  // Turns everything off, and takes a new size.
  void reset(int size) {
    size_ = size;
    words_.resize((size + wordSize - 1) / wordSize);
    for (auto& word : words_) word = 0;
  }

  int count() const {
    int count = 0;
    for (const auto word : words_) count += std::popcount(word);
    return count;
  }
  bool any() const { return count() > 0; }
  // How many are on in both.
  int overlap(const Bits& other) const;
  std::vector<int> indices() const;
  // The same into the start of a buffer that can be used again. Returns how many.
  int listIndices(std::vector<int>& buffer) const;
  template <class Visit>
  void forEach(Visit visit) const {
    int first = 0;
    for (auto word : words_) {
      for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
      first += wordSize;
    }
  }
  // The values in fours, each as a number below 16 whose lowest bit is the first. Past the end they are off.
  template <class Visit>
  void forEachFour(Visit visit) const {
    for (const auto word : words_)
      for (int shift = 0; shift < wordSize; shift += 4) visit(static_cast<int>(word >> shift & 15));
  }
  int fourCount() const { return static_cast<int>(words_.size()) * wordSize / 4; }

  Bits& operator|=(const Bits& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
    return *this;
  }
  bool operator==(const Bits&) const = default;

  // The size is not stored: it must be known already.
  void archive(Archive& archive);
  // Stores up to `most` rows of `size` values each, as one entry.
  friend void archiveRows(Archive& archive, std::string_view name, std::vector<Bits>& rows, int size,
                          int most);

 private:
  static constexpr int wordSize = 64;
  static unsigned word(int index) { return static_cast<unsigned>(index) / wordSize; }
  static std::uint64_t bit(int index) { return std::uint64_t{1} << static_cast<unsigned>(index) % wordSize; }
  bool endsCleanly() const;

  int size_ = 0;
  std::vector<std::uint64_t> words_;
};

struct Pattern {
  Bits inputs;
  // Which of the task's features went into it. The neuron never sees these.
  Bits features;
  // The answer to reward, if the task has one.
  std::optional<bool> target;
  // The row it came from, or -1 if it was made afresh.
  int row = -1;

  // The inputs and features must already have their sizes.
  void archive(Archive& archive);
};

}  // namespace lab
