#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace motus {

inline constexpr int kMinLength = 2;
inline constexpr int kMaxLength = 20;
inline constexpr int kAlphabetSize = 26;

/// Under Motus rules the first letter is given and every guess starts with it.
enum class Rules { motus, wordle };

/// UTF-8 text in upper case without accents, with œ as OE and æ as AE. Whatever is no Latin letter
/// is kept as it is.
std::string fold(std::string_view text);

/// 2 to 20 letters from A to Z, unless another `Alphabet` made it. Words sort by length, then by
/// the alphabet. It does not convert to a string: `Alphabet::spell` makes the text that people
/// read.
class Word {
 public:
  /// The empty word, which stands for "none".
  Word() = default;

  /// Folds `text`. Throws `Error` unless the result is a word.
  explicit Word(std::string_view text);

  /// Folds `text`, and gives nothing unless the result is a word.
  static std::optional<Word> parse(std::string_view text);

  /// For letters already known to be a folded word.
  static Word unchecked(std::string_view letters) noexcept {
    Word word;
    word.size_ = static_cast<std::uint8_t>(letters.size());
    letters.copy(word.letters_.data(), kMaxLength);
    return word;
  }

  int size() const noexcept { return size_; }
  bool empty() const noexcept { return size_ == 0; }
  char operator[](int position) const noexcept { return letters_[position]; }
  const char* begin() const noexcept { return letters_.data(); }
  const char* end() const noexcept { return letters_.data() + size_; }
  std::string_view view() const noexcept { return {letters_.data(), size_}; }
  std::string str() const { return std::string(view()); }

  friend bool operator==(const Word& a, const Word& b) noexcept {
    return a.size_ == b.size_ && std::memcmp(a.begin(), b.begin(), kMaxLength) == 0;
  }
  friend std::strong_ordering operator<=>(const Word& a, const Word& b) noexcept {
    if (a.size_ != b.size_) return a.size_ <=> b.size_;
    return std::memcmp(a.begin(), b.begin(), kMaxLength) <=> 0;
  }

 private:
  std::array<char, kMaxLength> letters_{};
  std::uint8_t size_ = 0;
};

/// The words that one game can be about: a length and, under Motus rules, a first letter.
struct ClassKey {
  int length = 0;
  char first_letter = '\0';  ///< '\0' where none is given.

  static ClassKey of(const Word& word, Rules rules) noexcept {
    return {word.size(), rules == Rules::motus ? word[0] : '\0'};
  }
  bool holds(const Word& word) const noexcept {
    return word.size() == length && (first_letter == '\0' || word[0] == first_letter);
  }
  friend auto operator<=>(const ClassKey&, const ClassKey&) = default;
};

}  // namespace motus
