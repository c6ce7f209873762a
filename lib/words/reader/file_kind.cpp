#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "motus/word.hpp"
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

void refuse_other_kinds(const std::string& start, const std::string& name) {
  if (mark_size(start, {"PK\x03\x04", "\xD0\xCF\x11\xE0"}) > 0) throw Error("list.office", name);
  if (start.starts_with("%PDF-")) throw Error("list.document", name, "PDF");
  if (start.starts_with("{\\rtf")) throw Error("list.document", name, "RTF");
  constexpr std::size_t kTarMarkAt = 257;
  const bool is_tar = start.find('\0') < kTarMarkAt && start.find("ustar") == kTarMarkAt;
  const bool is_packed =
      mark_size(start, {kGzipMark, "\xFD\x37zXZ", "BZh9", "7z\xBC\xAF", "\x28\xB5\x2F\xFD"}) > 0;
  if (is_tar || is_packed) throw Error("list.archive", name);

  // A tenth of random bytes are control characters, and half of UTF-16 without its mark. A stray
  // one, or a colour code, does not make a text binary.
  const std::string text = decode_text(start);
  const std::size_t controls = std::ranges::count_if(text, [](unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1B;
  });
  if (controls > 2 && controls * 25 > text.size()) throw Error("list.binary", name);
  if (mark_size(fold(trim(text)), {"<!DOCTYPE", "<HTML", "<?XML"}) > 0)
    throw Error("list.markup", name);
}

}  // namespace

std::string plain_text_of(std::string bytes, const std::string& name, const Alphabet& alphabet) {
  if (bytes.starts_with(kGzipMark)) bytes = gunzip(bytes, name);
  refuse_other_kinds(bytes.substr(0, kBytesExamined), name);
  return decode_text(std::move(bytes), alphabet);
}

}  // namespace motus::reader
