#include "base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <optional>
#include <utility>

#include "motus/error.hpp"
#include "motus/text.hpp"

namespace motus {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

void write_in_place(const std::string& path, std::string_view content) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (const int error = file ? write_all(file.get(), content) : errno) {
    throw_write_error(path, error);
  }
}

// A draft is named .motus-PROCESS-SERIAL.tmp, and its writer holds a lock on it.
constexpr std::string_view kDraftStart = ".motus-";
constexpr std::string_view kDraftEnd = ".tmp";

bool is_draft(std::string_view name) {
  if (!name.starts_with(kDraftStart) || !name.ends_with(kDraftEnd)) return false;
  name.remove_prefix(kDraftStart.size());
  name.remove_suffix(kDraftEnd.size());
  const std::size_t dash = name.find('-');
  return dash != name.npos && read_number<unsigned>(name.substr(0, dash)) &&
         read_number<unsigned>(name.substr(dash + 1));
}

void remove_if_abandoned(const std::filesystem::path& draft) {
  const Descriptor file(::open(draft.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  struct stat status{};
  if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return;
  if (::flock(file.get(), LOCK_SH | LOCK_NB) == 0) ::unlink(draft.c_str());
}

void remove_abandoned_drafts(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_draft(entry->path().filename().native())) remove_if_abandoned(entry->path());
  }
}

// False if another writer took the draft for abandoned just before.
bool lock_draft(const Descriptor& draft, const std::filesystem::path& path) {
  if (::flock(draft.get(), LOCK_EX | LOCK_NB) != 0) return errno != EWOULDBLOCK;
  return ::access(path.c_str(), F_OK) == 0 || errno != ENOENT;
}

// Returns 0 or an errno. `old` describes the file being replaced, if there is one.
int write_and_rename(const std::filesystem::path& file, std::string_view content,
                     const struct stat* old, Readers readers) {
  static std::atomic<unsigned> serial;
  std::filesystem::path draft;
  Descriptor out;
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  remove_abandoned_drafts(folder_of(file));  // First, since they may be what fills the disk.
  do {
    draft = folder_of(file) / (std::string(kDraftStart) + std::to_string(::getpid()) + "-" +
                               std::to_string(serial++) + std::string(kDraftEnd));
    out = Descriptor(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  } while (out ? !lock_draft(out, draft) : errno == EEXIST);
  if (!out) return errno;

  if (old != nullptr) {
    // A file shared by a group stays shared. Only root may give a file away, so this may fail.
    if (::fchown(out.get(), old->st_uid, old->st_gid) != 0) {
      std::ignore = ::fchown(out.get(), static_cast<uid_t>(-1), old->st_gid);
    }
    if (readers == Readers::usual) ::fchmod(out.get(), old->st_mode & 0777);
  }
  int error = write_all(out.get(), content);
  if (error == 0 && (::fsync(out.get()) != 0 || ::rename(draft.c_str(), file.c_str()) != 0)) {
    error = errno;
  }
  if (error != 0) ::unlink(draft.c_str());
  return error;
}

}  // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

std::string digest_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

std::string display_name(const std::string& path) { return path == "-" ? "stdin" : path; }

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO)
                                    : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || ::fstat(file.get(), &status) != 0) throw_read_error(display_name(path), errno);
  const auto refuse_above_limit = [&](std::size_t size) {
    if (size > max_bytes) throw Error("file.too_large", display_name(path), max_bytes / kMebibyte);
  };
  const auto known_size = static_cast<std::size_t>(S_ISREG(status.st_mode) ? status.st_size : 0);
  refuse_above_limit(known_size);

  constexpr std::size_t kFirstChunk = 4096;
  std::string bytes(std::max(known_size + 1, kFirstChunk), '\0');
  std::size_t size = 0;
  while (const ssize_t got = ::read(file.get(), bytes.data() + size, bytes.size() - size)) {
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) throw_read_error(display_name(path), errno);
    size += got;
    refuse_above_limit(size);
    if (size < bytes.size()) continue;
    // Room that is only reserved costs nothing, and spares a long stream its copies.
    if (size >= kMebibyte) bytes.reserve(max_bytes + 1);
    bytes.resize(std::min(size + std::min(size, kMebibyte), max_bytes + 1));
  }
  bytes.resize(size);
  return bytes;
}

// By hand, because the last link may point at a file that is yet to be made.
std::string follow_links(const std::string& path) {
  constexpr int kMaxLinks = 40;
  std::filesystem::path file = path;
  std::error_code error;
  for (int hop = 0; hop < kMaxLinks && std::filesystem::is_symlink(file, error); ++hop) {
    file = file.parent_path() / std::filesystem::read_symlink(file, error);
  }
  return file;
}

std::string real_folder_of(const std::string& path) { return folder_of(follow_links(path)); }

std::optional<struct stat> status_of(const std::string& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

std::optional<std::string> read_if_present(const std::string& path, std::size_t max_bytes) {
  const bool is_missing =
      ::access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
  if (is_missing || is_stream(path)) return std::nullopt;
  return read_file(path == "-" ? "./-" : path, max_bytes);
}

bool is_stream(const std::string& path) {
  const auto status = status_of(path);
  return status && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode);
}

void require_writable(const std::string& path) {
  if (path.empty()) throw_write_error(path, ENOENT);
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) throw_write_error(path, EISDIR);
    // A rename would get round the file's own write protection.
    if (::access(path.c_str(), W_OK) != 0) throw_write_error(path, errno);
    if (!S_ISREG(status.st_mode)) return;
  } else if (errno != ENOENT) {
    throw_write_error(path, errno);
  }
  if (::access((real_folder_of(path) + "/").c_str(), W_OK | X_OK) != 0) {
    throw_write_error(path, errno);
  }
}

void write_file(const std::string& path, std::string_view content, Readers readers) {
  require_writable(path);
  struct stat status{};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    write_in_place(path, content);
  } else if (const int error = write_and_rename(follow_links(path), content,
                                                exists ? &status : nullptr, readers)) {
    throw_write_error(path, error);
  }
}

int write_all(int descriptor, std::string_view content) noexcept {
  while (!content.empty()) {
    const ssize_t written = ::write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) content.remove_prefix(written);
  }
  return 0;
}

void throw_read_error(const std::string& path, int error_number) {
  switch (error_number) {
    case ENOENT:
    case ENOTDIR: throw Error("file.missing", path);
    case EISDIR: throw Error("file.is_folder", path);
    case EACCES: throw Error("file.unreadable", path);
    default: throw Error("file.read_failed", path, std::strerror(error_number));
  }
}

void throw_write_error(const std::string& path, int error_number) {
  constexpr auto kKind = Error::Kind::output_failed;
  switch (error_number) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG: throw Error(kKind, "file.disk_full", path);
    case EACCES:
    case EPERM:
    case EROFS: throw Error(kKind, "file.read_only", path);
    case ENOENT:
    case ENOTDIR: throw Error(kKind, "file.no_folder", path);
    case EISDIR: throw Error(kKind, "file.is_folder", path);
    default: throw Error(kKind, "file.write_failed", path, std::strerror(error_number));
  }
}

}  // namespace motus
