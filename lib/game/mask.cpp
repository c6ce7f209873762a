#include "game/mask.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "motus/word.hpp"

namespace motus {

std::vector<TypedLetter> read_mask(std::string_view text, const Alphabet& alphabet,
                                   bool case_tells) {
  std::vector<TypedLetter> mask = typed_letters(with_plain_dots(without_spaces(text)), alphabet);
  case_tells = case_tells || std::ranges::any_of(mask, &TypedLetter::is_upper);
  std::string letters;
  for (auto& [letter, is_upper, written] : mask) {
    is_upper = is_upper || !case_tells || !has_case({&letter, 1}, alphabet);
    const bool is_blank = std::string_view("_-?*").find(letter) != std::string_view::npos;
    if (is_blank || written == '.') letter = '.';
    letters += letter;
  }
  const auto length = mask.empty() ? std::nullopt : read_number<int>(letters.substr(1));
  if (length >= kMinLength && length <= kMaxLength && alphabet.has(letters[0])) {
    mask.resize(1);
    mask.resize(*length, {'.', true});
    return mask;
  }
  const bool is_readable =
      std::ranges::all_of(letters, [&](char c) { return c == '.' || alphabet.has(c); });
  require_no_other_letter(text, alphabet);
  if (!is_readable || letters.empty() || letters == "." || letters.size() > kMaxLength) {
    throw Error("solve.bad_mask", shorten(text));
  }
  return mask;
}

std::string read_letters(std::string_view text, const Alphabet& alphabet) {
  std::string letters = alphabet.encode(without_spaces(text));
  std::erase(letters, ',');
  require_no_other_letter(text, alphabet);
  if (letters.empty() || !std::ranges::all_of(letters, [&](char c) { return alphabet.has(c); })) {
    throw Error("solve.bad_letters", shorten(text));
  }
  return letters;
}

}  // namespace motus
