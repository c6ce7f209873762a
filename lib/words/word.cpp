#include "words/word.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/alphabet.hpp"

namespace motus {
namespace {

char to_capital(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

// Letters that Unicode does not decompose.
std::string_view spelled_out(char32_t character) {
  switch (utf8proc_tolower(static_cast<utf8proc_int32_t>(character))) {
    case U'œ': return "OE";
    case U'æ': return "AE";
    case U'ß': return "SS";
    default: return {};
  }
}

void append_folded(std::string& folded, char32_t character) {
  const auto code = static_cast<utf8proc_int32_t>(character);
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_MN) return;
  // Only letters are decomposed: ™ and ª must not turn into words.
  if (category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LU) {
    std::array<utf8proc_int32_t, 8> pieces{};
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
    const auto count = utf8proc_decompose_char(code, pieces.data(), 8, options, nullptr);
    std::string letters;
    for (int i = 0; i < count && i < 8; ++i) {
      if (pieces[i] < 0x80) letters += to_capital(static_cast<char>(pieces[i]));
      letters += spelled_out(static_cast<char32_t>(pieces[i]));
    }
    if (!letters.empty()) {
      folded += letters;
      return;
    }
  }
  append_utf8(folded, character);
}

// UTF-8 writes U+00C0 to U+00FF as this byte and another.
constexpr char kLatin1Lead = '\xC3';

// By the second byte: the capital that a French letter folds to, or else a space.
std::string french_capitals() {
  std::string capitals;
  for (char32_t character = 0xC0; character <= 0xFF; ++character) {
    std::string letter;
    append_utf8(letter, character);
    capitals += fold(letter).size() == 1 && !has_other_letter(letter) ? fold(letter) : " ";
  }
  return capitals;
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const char32_t character = pop_character(text);
    if (character < 0x80) {
      folded += to_capital(static_cast<char>(character));
    } else {
      append_folded(folded, character);
    }
  }
  return folded;
}

std::optional<Word> plain_french_word(std::string_view text) {
  std::array<char, kMaxLength> letters;  // Read only up to `size`.
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    char capital = to_capital(text[at]);
    if (capital == kLatin1Lead && at + 1 < text.size() && (text[at + 1] & 0xC0) == 0x80) {
      static const std::string capitals = french_capitals();
      capital = capitals[text[++at] & 0x3F];
    }
    if (!is_capital(capital) || size == kMaxLength) return std::nullopt;
    letters[size++] = capital;
  }
  return size < kMinLength ? std::nullopt : std::optional(Word::unchecked({letters.data(), size}));
}

std::optional<Word> Word::parse(std::string_view text) {
  const std::optional<Word> word = plain_french_word(text);
  return word ? word : plain_french_word(fold(text));
}

Word::Word(std::string_view text) {
  if (const std::optional<Word> word = parse(text)) {
    *this = *word;
  } else if (std::ranges::all_of(fold(text), is_capital)) {
    throw Error("word.bad_length", shorten(text), kMinLength, kMaxLength);
  } else {
    throw Error("word.not_letters", shorten(text));
  }
}

}  // namespace motus
