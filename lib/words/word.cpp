#include "motus/word.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "motus/error.hpp"
#include "support/text.hpp"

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

constexpr char32_t kLatin1End = 0x100;

// French is mostly within Latin-1, so that much is worked out once.
const std::string& folded_latin_1(char32_t character) {
  static const auto table = [] {
    std::array<std::string, kLatin1End> all;
    for (char32_t c = 0x80; c < kLatin1End; ++c) append_folded(all[c], c);
    return all;
  }();
  return table[character];
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const char32_t character = pop_character(text);
    if (character < 0x80) {
      folded += to_capital(static_cast<char>(character));
    } else if (character < kLatin1End) {
      folded += folded_latin_1(character);
    } else {
      append_folded(folded, character);
    }
  }
  return folded;
}

std::optional<Word> Word::parse(std::string_view text) {
  const auto from_ascii = [](std::string_view letters) -> std::optional<Word> {
    if (letters.size() < kMinLength || letters.size() > kMaxLength) return std::nullopt;
    Word word;
    for (const char c : letters) {
      if (!is_capital(to_capital(c))) return std::nullopt;
      word.letters_[word.size_++] = to_capital(c);
    }
    return word;
  };
  const std::optional<Word> word = from_ascii(text);
  return word ? word : from_ascii(fold(text));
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
