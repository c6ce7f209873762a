#include "words/reader/file_kind.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "motus/error.hpp"
#include "motus/word.hpp"
#include "support/text.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kBytesExamined = 4096;

bool starts_with_any(std::string_view bytes, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view s) { return bytes.starts_with(s); });
}

void refuse_known_kinds(std::string_view start, const std::string& name) {
  if (starts_with_any(start, {"PK\x03\x04", "\xD0\xCF\x11\xE0"})) throw Error("list.office", name);
  if (start.starts_with("%PDF-")) throw Error("list.document", name, "PDF");
  if (start.starts_with("{\\rtf")) throw Error("list.document", name, "RTF");
  if (starts_with_any(start,
                      {"\x1F\x8B", "\xFD\x37zXZ", "BZh9", "7z\xBC\xAF", "\x28\xB5\x2F\xFD"})) {
    throw Error("list.archive", name);
  }
}

// A tenth of random bytes are control characters, and half of UTF-16 without its mark. A stray
// one, or a colour code, does not make a text binary.
void refuse_other_kinds(std::string_view start, const std::string& name) {
  const std::size_t controls = std::ranges::count_if(start, [](unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1B;
  });
  if (controls > 2 && controls * 25 > start.size()) throw Error("list.binary", name);
  constexpr std::size_t kTagBytes = 16;
  if (starts_with_any(fold(trim(start).substr(0, kTagBytes)), {"<!DOCTYPE", "<HTML", "<?XML"})) {
    throw Error("list.markup", name);
  }
}

}  // namespace

std::string plain_text_of(std::string bytes, const std::string& name) {
  refuse_known_kinds(bytes, name);
  refuse_other_kinds(decode_text(bytes.substr(0, kBytesExamined)), name);
  return decode_text(std::move(bytes));
}

}  // namespace motus::reader
