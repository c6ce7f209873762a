#include "words/reader/packed_words.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>

namespace motus::reader {
namespace {

constexpr std::size_t kGrowth = 4096;
constexpr std::size_t kBlock = 16;
// A line is given up once it passes kMaxLength letters of two bytes each.
constexpr std::size_t kLookAhead = 2 * kMaxLength + 2 * kBlock;

// Copies eight bytes in upper case, and returns how many letters they start with.
std::size_t copy_eight(const char* from, char* to) {
  constexpr std::uint64_t kEach = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, from, sizeof bytes);
  const std::uint64_t upper = bytes & kEach * 0x5F;
  std::memcpy(to, &upper, sizeof upper);
  // Each sum carries into a byte's top bit from its bound upwards.
  const std::uint64_t from_a = upper + kEach * (0x80 - 'A');
  const std::uint64_t past_z = upper + kEach * (0x7F - 'Z');
  const std::uint64_t others = (~from_a | past_z | bytes) & kEach * 0x80;
  constexpr bool kLittleEndian = std::endian::native == std::endian::little;
  return (kLittleEndian ? std::countr_zero(others) : std::countl_zero(others)) / 8;
}

// The capital for a French letter from U+00C0 to U+00FF that folds to one, or else a space.
char unaccented(const char* at) {
  constexpr std::string_view kCapitals = "A A    CEEEE  II    O    U UU   ";
  const bool is_latin_1 = at[0] == '\xC3' && (at[1] & 0xC0) == 0x80;
  return is_latin_1 ? kCapitals[at[1] & 0x1F] : ' ';
}

// Folds the letters at `from`, and moves it past them. Returns their number.
inline std::size_t copy_letters(const char*& from, char* to) {
  std::size_t length = 0;
  while (length <= kMaxLength) {
    // Both halves are always copied: a branch on the length would be mispredicted on most lines.
    const std::size_t first = copy_eight(from, to + length);
    const std::size_t plain = first + (copy_eight(from + 8, to + length + 8) & -(first / 8));
    from += plain;
    length += plain;
    if (*from == '\n') break;
    if (plain == kBlock) continue;
    const char capital = unaccented(from);
    if (capital == ' ') break;
    to[length++] = capital;
    from += 2;
  }
  return length;
}

}  // namespace

PackedWords::PackedWords(std::size_t expected_bytes) { bytes_.reserve(expected_bytes + kGrowth); }

char* PackedWords::room_for_a_word() {
  if (bytes_.size() < used_ + kLookAhead) bytes_.resize(used_ + kGrowth);
  return &bytes_[used_ + 1];
}

void PackedWords::keep(std::size_t length) {
  bytes_[used_] = static_cast<char>(length);
  used_ += length + 1;
  ++counts_[length];
  ++size_;
}

void PackedWords::add(const Word& word, double weight) {
  if (weight > 0) weights_.resize(size_);
  if (weight > 0) weights_.push_back(weight);
  std::memcpy(room_for_a_word(), word.begin(), kMaxLength);
  keep(word.size());
}

std::size_t PackedWords::take_clean_lines(std::string_view& text, std::size_t most) {
  std::string_view rest = text;
  std::size_t taken = 0;
  for (; rest.size() > kLookAhead && taken < most; ++taken) {
    const char* end = rest.data();
    const std::size_t length = copy_letters(end, room_for_a_word());
    if (length < kMinLength || length > kMaxLength) break;
    if (*end != '\n') {
      if (end[0] != '\r' || end[1] != '\n') break;
      ++end;
    }
    keep(length);
    rest.remove_prefix(end + 1 - rest.data());
  }
  text = rest;
  return taken;
}

WordList PackedWords::by_length() const {
  std::array<std::size_t, kMaxLength + 1> next{};
  std::exclusive_scan(counts_.begin(), counts_.end(), next.begin(), std::size_t{0});
  WordList list{std::vector<Word>(size_), std::vector<double>(weights_.empty() ? 0 : size_)};
  // A copy of fixed size, masked, is several times faster than one of each word's own length.
  const std::string ones(kMaxLength, '\xFF');
  std::array<Word, kMaxLength + 1> masks;
  for (std::size_t i = 0; i <= kMaxLength; ++i) masks[i] = Word::unchecked({ones.data(), i});
  const char* at = bytes_.data();
  for (std::size_t i = 0; i < size_; ++i) {
    const std::size_t length = static_cast<unsigned char>(*at);
    const std::size_t place = next[length]++;
    std::array<char, kMaxLength> letters{};
    for (int j = 0; j < kMaxLength; ++j)
      letters[j] = static_cast<char>(at[j + 1] & masks[length][j]);
    list.words[place] = masks[length];
    std::memcpy(const_cast<char*>(list.words[place].begin()), letters.data(), kMaxLength);
    if (i < weights_.size()) list.weights[place] = weights_[i];
    at += length + 1;
  }
  return list;
}

}  // namespace motus::reader
