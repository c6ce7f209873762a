#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kBytesExamined = 4096;
constexpr std::string_view kGzipMark = "\x1F\x8B";

std::string gunzip(std::string& packed, const std::string& name) {
  constexpr int kGzipOnly = 16;
  constexpr std::size_t kStep = 1 << 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + kGzipOnly) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  for (std::string bytes;;) {
    bytes.resize(bytes.size() + kStep);
    stream.next_out = reinterpret_cast<Bytef*>(&bytes[bytes.size() - kStep]);
    stream.avail_out = kStep;
    const int status = inflate(&stream, Z_NO_FLUSH);
    bytes.resize(bytes.size() - stream.avail_out);
    if (bytes.size() > limits::kListBytes) {
      throw Error("list.unpacks_too_large", name, limits::kListBytes / kMebibyte);
    }
    if (status == Z_OK) continue;
    if (status != Z_STREAM_END) throw Error("list.bad_gzip", name);
    // Files put end to end are one, and zeros may pad the last.
    const std::size_t used = packed.size() - stream.avail_in;
    if (packed.find_first_not_of('\0', used) == packed.npos) return bytes;
    inflateReset(&stream);
  }
}

void refuse_other_kinds(std::string_view start, const std::string& name) {
  if (mark_size(start, {"PK\x03\x04", "\xD0\xCF\x11\xE0"}) > 0) throw Error("list.office", name);
  if (start.starts_with("%PDF-")) throw Error("list.document", name, "PDF");
  if (start.starts_with("{\\rtf")) throw Error("list.document", name, "RTF");
  constexpr std::size_t kTarMarkAt = 257;
  const bool is_tar = start.find('\0') < kTarMarkAt && start.find("ustar") == kTarMarkAt;
  const bool is_packed =
      mark_size(start, {kGzipMark, "\xFD\x37zXZ", "BZh9", "7z\xBC\xAF", "\x28\xB5\x2F\xFD"}) > 0;
  if (is_tar || is_packed) throw Error("list.archive", name);
}

void refuse_other_texts(std::string_view text, const std::string& name) {
  text = text.substr(0, kBytesExamined);
  // A tenth of random bytes are control characters, and half of UTF-16 without its mark. A stray
  // one, or a colour code, does not make a text binary.
  const std::size_t controls = std::ranges::count_if(text, [](unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1B;
  });
  if (controls > 2 && controls * 25 > text.size()) throw Error("list.binary", name);
  if (mark_size(in_lower_case(trim(text)), {"<!doctype", "<html", "<?xml"}) > 0)
    throw Error("list.markup", name);
}

// Windows-1252 gives some text for any bytes. This refuses those that it would surely misread.
void require_windows_1252(std::string_view bytes, const std::string& name,
                          const Alphabet& alphabet) {
  const auto is_utf8_accent = [](char a, char b) { return a == '\xC3' && (b & 0xC0) == 0x80; };
  const auto is_high_letter = [](unsigned char byte) {
    return byte >= 0xC0 && byte != U'×' && byte != U'÷';
  };
  const std::string_view code_pages = code_pages_of(alphabet);
  const bool is_latin = code_pages.empty() && std::ranges::count_if(bytes, is_high_letter) <=
                                                  2 * std::ranges::count_if(bytes, is_ascii_letter);
  if (is_latin && std::ranges::adjacent_find(bytes, is_utf8_accent) == bytes.end()) return;
  Lines lines{bytes};
  for (Lines next = lines; is_utf8(next.pop());) lines = next;
  if (is_latin) throw Error("list.mixed_encodings", name, lines.number);
  throw Error("list.needs_encoding", name, lines.number,
              code_pages.empty() ? "windows-1251, koi8-r, windows-1253" : code_pages);
}

}  // namespace

PlainText plain_text_of(std::string bytes, const std::string& name, const ListOptions& options) {
  if (bytes.starts_with(kGzipMark)) bytes = gunzip(bytes, name);
  refuse_other_kinds(std::string_view(bytes).substr(0, kBytesExamined), name);
  if (!options.encoding.empty()) bytes = decode_text(std::move(bytes), options.encoding);
  const bool is_known = !options.encoding.empty() || decode_unicode(bytes);
  refuse_other_texts(bytes, name);
  if (is_known) return {std::move(bytes)};
  require_windows_1252(bytes, name, options.alphabet);
  return {decode_text(std::move(bytes)), true};
}

}  // namespace motus::reader
