// The encodings from before Unicode, for the languages that Windows-1252 cannot write.

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/text.hpp"
#include "words/alphabet.hpp"

namespace motus {
namespace {

struct CodePages {
  std::string_view language;
  std::array<const char*, 2> names;
  std::string_view telltales;  // Letters that the other code page turns into rarer ones, or signs.
};

constexpr CodePages kCodePages[] = {{"pl", {"WINDOWS-1250", "ISO-8859-2"}, "ĄŚŹ"},
                                    {"tr", {"WINDOWS-1254", "ISO-8859-9"}, ""},
                                    {"ru", {"WINDOWS-1251", "KOI8-R"}, "АЕИО"},
                                    {"el", {"WINDOWS-1253", "ISO-8859-7"}, "Α"}};

using ByteTexts = std::array<std::string, 256>;

// Each byte as UTF-8.
ByteTexts texts_of(const char* code_page) {
  iconv_t converter = iconv_open("UTF-8", code_page);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error("list.code_page", code_page);
  ByteTexts texts;
  for (std::size_t value = 0; value < texts.size(); ++value) {
    auto byte = static_cast<char>(value);
    std::array<char, 8> text{};
    char* from = &byte;
    char* to = text.data();
    std::size_t unread = 1;
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    texts[value] = unread == 0 ? std::string(text.data(), to) : "\uFFFD";
  }
  iconv_close(converter);
  return texts;
}

// A stray byte, or a character cut in two, does not take a whole file out of UTF-8.
bool is_mostly_utf8(std::string_view bytes) {
  std::ptrdiff_t lead = 0;
  while (!bytes.empty()) {
    const char32_t character = pop_character(bytes);
    if (character >= 0x80) lead += character == kReplacementCharacter ? -1 : 1;
  }
  return lead >= 0;
}

}  // namespace

std::string decode_text(std::string bytes, const Alphabet& alphabet) {
  const auto* pages = std::ranges::find(kCodePages, alphabet.name(), &CodePages::language);
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (pages == std::end(kCodePages) || is_utf16 || is_mostly_utf8(bytes)) {
    return decode_text(std::move(bytes));
  }
  std::array<std::size_t, 256> counts{};
  for (const unsigned char byte : bytes) ++counts[byte];
  const std::string telltales = alphabet.encode(pages->telltales);
  const auto score = [&](const ByteTexts& texts) {
    std::size_t found = 0;
    for (std::size_t byte = 0; byte < texts.size(); ++byte) {
      if (alphabet.encode(texts[byte]).find_first_of(telltales) == 0) found += counts[byte];
    }
    return found;
  };
  const ByteTexts texts =
      std::ranges::max({texts_of(pages->names[0]), texts_of(pages->names[1])}, {}, score);
  std::string text;
  for (const unsigned char byte : bytes) text += texts[byte];
  return text;
}

}  // namespace motus
