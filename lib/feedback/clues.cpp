#include "feedback/clues.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace motus {

bool meets(const Word& word, const Clue& clue) noexcept {
  const auto copies = std::ranges::count(word, clue.letter);
  switch (clue.kind) {
    case Clue::Kind::placed: return word[clue.position] == clue.letter;
    case Clue::Kind::ruled_out: return copies > 0 && word[clue.position] != clue.letter;
    case Clue::Kind::missing: return copies >= clue.copies;
    case Clue::Kind::surplus: break;
  }
  return copies == clue.copies;
}

Clues::Clues(ClueKinds kinds, std::span<const Row> rows) noexcept : kinds_(kinds) {
  for (const Row& row : rows) add(row);
}

void Clues::add(const Row& row) noexcept {
  if (!binds()) return;
  using Kind = Clue::Kind;
  first_letter_ = letter_at(0, row.guess[0]);
  std::array<std::uint8_t, kMaxSymbols> revealed{};
  for (int i = 0; i < row.guess.size(); ++i) {
    const int letter = letter_index(row.guess[i]);
    const std::uint64_t bit = std::uint64_t{1} << letter;
    const Tile tile = row.verdict[i];
    if (tile == Tile::placed && binds(Kind::placed)) placed_[i] = row.guess[i];
    if (tile != Tile::placed && binds(Kind::ruled_out)) tried_[i] |= bit;
    if (tile == Tile::absent && binds(Kind::surplus)) counted_ |= bit;
    if (tile == Tile::absent) continue;
    revealed_ |= bit;
    copies_[letter] = std::max(copies_[letter], ++revealed[letter]);
  }
}

bool Clues::imply(const Clues& other) const noexcept {
  if (((other.revealed_ & ~revealed_) | (other.counted_ & ~counted_)) != 0) return false;
  bool lacks = false;
  for (std::size_t i = 0; i < placed_.size(); ++i) {
    lacks |= other.placed_[i] != '\0' && other.placed_[i] != placed_[i];
    lacks |= (other.tried_[i] & ~tried_[i]) != 0;
  }
  for (std::size_t i = 0; i < copies_.size(); ++i) lacks |= other.copies_[i] > copies_[i];
  return !lacks;
}

// Stops when `visit` returns false.
template <class Visit>
void Clues::for_each_ignored(const Word& guess, Visit visit) const {
  using Kind = Clue::Kind;
  std::array<std::uint8_t, kMaxSymbols> used{};
  std::array<std::uint8_t, kMaxSymbols> dropped{};
  for (int i = 0; i < guess.size(); ++i) {
    const int letter = letter_index(guess[i]);
    ++used[letter];
    if (placed_[i] != '\0' && placed_[i] != guess[i]) {
      ++dropped[letter_index(placed_[i])];
      if (!visit(Clue{Kind::placed, placed_[i], i})) return;
    } else if ((tried_[i] >> letter & 1) != 0 && copies_[letter] > 0) {
      if (!visit(Clue{Kind::ruled_out, guess[i], i})) return;
    }
  }
  for (std::uint64_t rest = revealed_ | counted_; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const int copies = copies_[index];
    // A placed letter that was dropped is one clue, not two.
    const bool too_few = used[index] + dropped[index] < copies && binds(Kind::missing);
    const bool too_many = (counted_ >> index & 1) != 0 && used[index] > copies;
    if (!too_few && !too_many) continue;
    const char letter = letter_at(index, first_letter_);
    if (!visit(Clue{too_few ? Kind::missing : Kind::surplus, letter, -1, copies})) return;
  }
}

std::optional<Clue> Clues::first_ignored(const Word& guess) const noexcept {
  std::optional<Clue> first;
  for_each_ignored(guess, [&](const Clue& clue) {
    first = clue;
    return false;
  });
  return first;
}

std::vector<Clue> Clues::ignored(const Word& guess) const {
  std::vector<Clue> all;
  for_each_ignored(guess, [&](const Clue& clue) {
    all.push_back(clue);
    return true;
  });
  return all;
}

void Clues::append_key(std::vector<std::uint16_t>& key) const {
  const auto append = [&](const void* field, std::size_t bytes) {
    const std::size_t start = key.size();
    key.resize(start + bytes / sizeof(key[0]));
    std::memcpy(&key[start], field, bytes);
  };
  // The keys of A to Z stay short, since a cache holds millions.
  const bool is_wide = is_code(first_letter_);
  append(placed_.data(), kMaxLength);
  append(copies_.data(), is_wide ? kMaxSymbols : kAlphabetSize);
  for (int shift = 0; shift < (is_wide ? kMaxSymbols : kAlphabetSize); shift += 32) {
    const auto half_of = [&](std::uint64_t bits) {
      return static_cast<std::uint32_t>(bits >> shift);
    };
    const std::uint32_t counted = half_of(counted_);
    if (binds(Clue::Kind::surplus)) append(&counted, sizeof counted);
    if (!binds(Clue::Kind::ruled_out)) continue;
    std::array<std::uint32_t, kMaxLength> tried{};
    std::ranges::transform(tried_, tried.begin(), half_of);
    append(tried.data(), sizeof tried);
  }
}

}  // namespace motus
