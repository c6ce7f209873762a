#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "motus/lexicon.hpp"

namespace motus::reader {

/// Words in the order read, each as a length byte and its letters: half the room of a `Word`, and
/// touching fresh memory is most of the time that loading takes.
class PackedWords {
 public:
  explicit PackedWords(std::size_t expected_bytes = 0);

  std::size_t size() const { return size_; }
  void add(const Word& word, double weight = 0);
  void drop_weights() { weights_ = {}; }

  /// The fast path. Takes lines from the front of `text` for as long as each is a word of plain or
  /// French letters and nothing else, and returns how many. It leaves the last few bytes.
  std::size_t take_clean_lines(std::string_view& text, std::size_t most);

  /// By length, then in the order read, so that an alphabetical file needs no sorting.
  WordList by_length() const;

 private:
  char* room_for_a_word();
  void keep(std::size_t length);

  std::string bytes_;
  std::vector<double> weights_;  // Up to the last word that has one.
  std::size_t used_ = 0;
  std::size_t size_ = 0;
  std::array<std::size_t, kMaxLength + 1> counts_{};
};

}  // namespace motus::reader
