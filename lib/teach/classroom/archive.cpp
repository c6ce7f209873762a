#include "classroom/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "motus/characters.hpp"
#include "motus/error.hpp"

namespace motus::teach {
namespace {

// libarchive converts names to the thread's locale, and loses their accents in the C one.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t before_;
};

using Handle = std::unique_ptr<archive, int (*)(archive*)>;

std::string cause_of(archive* handle) {
  const char* text = archive_error_string(handle);
  return std::string(trim(text != nullptr ? text : "?"));
}

// Without `..` or a leading `/`, a name cannot lead out of the archive.
std::string path_of(archive_entry* entry) {
  const char* stored = archive_entry_pathname(entry);
  std::string name = stored != nullptr ? stored : "_";
  if (!is_utf8(name)) name = decode_text(name, "CP850");  // As a French Windows writes them.
  std::ranges::replace(name, '\\', '/');
  std::vector<std::string> parts;
  for (const std::string_view part : parts_of(name)) {
    if (part != "." && part != "..") parts.emplace_back(part);
  }
  const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || name.ends_with('/');
  return join(parts, "/") + (is_folder && !parts.empty() ? "/" : "");
}

class ArchiveReader {
 public:
  ArchiveReader(const std::string& name, std::string_view bytes, Allowance& allowance)
      : name_(name), allowance_(allowance) {
    archive* const in = handle_.get();
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_format_tar, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
      support(in);
    }
    if (archive_read_open_memory(in, bytes.data(), bytes.size()) != ARCHIVE_OK) fail();
  }

  // Null at the end.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(handle_.get(), &entry);
    if (result == ARCHIVE_EOF) return nullptr;
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) fail();
    if (archive_entry_is_encrypted(entry) != 0) throw Error("class.archive_locked", name_);
    spend(allowance_.bytes, kHeaderBytes);
    // Only a plain zip can pass over an entry without unpacking it.
    is_paid_ = (archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_ZIP ||
               archive_filter_code(handle_.get(), 0) != ARCHIVE_FILTER_NONE;
    is_paid_ = is_paid_ && archive_entry_size_is_set(entry) != 0;
    if (is_paid_) spend(allowance_.bytes, static_cast<std::size_t>(archive_entry_size(entry)));
    return entry;
  }

  void read(archive_entry* entry, std::size_t limit, ClassFile& file) {
    spend(allowance_.entries, 1);
    if (file.path.ends_with('/')) return;
    const Remark too_large{"class.too_large", {file.path, std::to_string(limit / kMebibyte)}};
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
      file.problem = {"class.link", {file.path}};
    } else if (static_cast<std::size_t>(archive_entry_size(entry)) > limit) {
      file.problem = too_large;
    }
    std::array<char, 1 << 14> block{};
    while (!file.problem) {
      const la_ssize_t size = archive_read_data(handle_.get(), block.data(), block.size());
      if (size == 0) return;
      if (size < 0) {
        file.problem = {"class.entry_damaged", {file.path, cause_of(handle_.get())}};
        break;
      }
      if (!is_paid_) spend(allowance_.bytes, size);
      file.content.append(block.data(), size);
      if (file.content.size() > limit) file.problem = too_large;  // Its stated size was false.
    }
    std::string().swap(file.content);
  }

 private:
  [[noreturn]] void fail() const {
    throw Error("class.archive_damaged", name_, cause_of(handle_.get()));
  }

  void spend(std::size_t& left, std::size_t amount) const {
    if (amount > left) {
      left = 0;
      throw Error("class.archive_too_large", name_, limits::kArchiveBytes / kMebibyte,
                  limits::kArchiveEntries);
    }
    left -= amount;
  }

  static constexpr std::size_t kHeaderBytes = 512;  // So that empty entries cannot go on for ever.

  Utf8Locale locale_;
  Handle handle_{archive_read_new(), archive_read_free};
  const std::string& name_;
  Allowance& allowance_;
  bool is_paid_ = false;  // Whether the current entry's size is already off the allowance.
};

la_ssize_t append_block(archive* /*unused*/, void* bytes, const void* block, std::size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(block), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

bool is_archive_name(std::string_view path) {
  return has_extension(path, {"zip", "7z", "rar", "tar", "tgz"}) ||
         (has_extension(path, {"gz", "bz2", "xz"}) &&
          has_extension(without_extension(path), {"tar"}));
}

std::vector<ClassFile> read_archive(const std::string& name, std::string_view bytes,
                                    const std::function<std::size_t(std::string_view)>& size_limit,
                                    Allowance& allowance) {
  ArchiveReader reader(name, bytes, allowance);
  std::vector<ClassFile> files;
  while (archive_entry* entry = reader.next()) {
    ClassFile file{path_of(entry)};
    const std::size_t limit = file.path.empty() ? 0 : size_limit(file.path);
    if (limit == 0) continue;
    if (file.path.size() > limits::kPathBytes) {
      throw Error("class.path_too_long", name, limits::kPathBytes);
    }
    reader.read(entry, limit, file);
    files.push_back(std::move(file));
  }
  return files;
}

std::string write_zip(const std::vector<PupilFile>& files) {
  const Utf8Locale locale;
  std::string bytes;
  const Handle handle(archive_write_new(), archive_write_free);
  archive* const out = handle.get();
  const auto check = [&](la_ssize_t result) {
    if (result >= 0) return;
    throw Error(Error::Kind::output_failed, "class.zip_failed", cause_of(out));
  };
  check(archive_write_set_format_zip(out));
  check(archive_write_set_bytes_in_last_block(out, 1));
  check(archive_write_open(out, &bytes, nullptr, append_block, nullptr));
  for (const PupilFile& file : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.content.size()));
    check(archive_write_header(out, entry.get()));
    check(archive_write_data(out, file.content.data(), file.content.size()));
  }
  check(archive_write_close(out));
  return bytes;
}

}  // namespace motus::teach
