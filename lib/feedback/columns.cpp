#include "feedback/columns.hpp"

#include <array>

namespace motus {

Columns::Columns(std::span<const Word> words, std::span<const WordId> chosen, int skip)
    : size_(chosen.size()),
      width_(words.empty() ? 0 : words.front().size() - skip),
      bytes_(blocks_for(size_) * block_bytes()) {
  for (std::size_t i = 0; i < size_; ++i) {
    std::int8_t* lane = bytes_.data() + i / kBlock * block_bytes() + i % kBlock;
    const char* letters = words[chosen[i]].begin() + skip;
    for (int position = 0; position < width_; ++position) {
      const int letter = letters[position] - 'A';
      lane[position * kBlock] = static_cast<std::int8_t>(letter);
      ++lane[(width_ + letter) * kBlock];
    }
  }
}

void spell_for_kernel(const Word& word, int skip, GuessLetter* out) noexcept {
  std::array<std::uint8_t, kAlphabetSize> last;  // Read only for the letters in `seen`.
  std::uint32_t seen = 0;
  for (int position = 0; position < word.size() - skip; ++position) {
    const auto letter = static_cast<std::uint8_t>(word[skip + position] - 'A');
    out[position] = {letter, 0, 0};
    if ((seen >> letter & 1) != 0) {
      out[last[letter]].next = static_cast<std::uint8_t>(position);
      out[position].earlier = out[last[letter]].earlier + 1;
    }
    last[letter] = static_cast<std::uint8_t>(position);
    seen |= 1U << letter;
  }
}

}  // namespace motus
