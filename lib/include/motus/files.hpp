#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Files, with an `Error` that names the cause of each failure.
namespace motus {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

namespace limits {
inline constexpr std::size_t kListBytes = 128 * kMebibyte;  ///< Of a word list, once unpacked.
}

/// What stands for a path in messages.
std::string display_name(const std::string& path);

/// The bytes of a file, a pipe, or standard input for "-". Refuses more than `max_bytes` as soon
/// as it sees them, so an endless stream ends too.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// The same for a file that is about to be written: nothing if it is missing, a device or a pipe.
std::optional<std::string> read_if_present(const std::string& path, std::size_t max_bytes);

/// With `owner`, nobody else can read the file or its draft, even if it replaces a more open one.
enum class Readers { usual, owner };

/// Replaces the file in one step: after a crash or a full disk it is the old one or the new one,
/// whole. Keeps the file's permissions, and follows a symbolic link. A device or a pipe is simply
/// written to. Removes the temporary files that a killed call left in the folder.
void write_file(const std::string& path, std::string_view content,
                Readers readers = Readers::usual);

/// Throws what `write_file` would for a missing or read-only folder. Call it before long work.
void require_writable(const std::string& path);

/// Whether two paths lead to one file, which need not exist yet. A device or a pipe is no file.
bool is_same_file(const std::string& a, const std::string& b);

/// What a run must leave as it is.
struct OutputRule {
  /// Each is a path, "-" for standard input, or a folder, which covers every existing file under
  /// it. Symbolic and hard links are seen through.
  std::vector<std::string> inputs;
  bool force = false;  ///< Any file may be replaced, but for an input.
};

/// The rule for every file that a tool writes: it replaces only an empty file or one of its own
/// kind, and never an input. Nor does it replace the file that standard output or error goes to.
/// Includes `require_writable`. Call it before any work.
void require_replaceable(const std::string& path, const OutputRule& rule,
                         const std::function<bool(std::string_view bytes)>& is_own_kind);

/// The sole right to read a file and then write it, among processes and among the users who share
/// its folder. The file need not exist yet.
///
/// The lock is on `.NAME.lock` beside the file, because replacing the file would drop a lock on
/// the file itself. The system frees it when its holder dies, so it is never stale.
class FileLock {
 public:
  /// Waits for its turn. Throws `Error` if the folder cannot be written, or the file stays locked.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

/// FNV-1a on 64 bits, as 16 hexadecimal digits. It tells files apart, and is no signature. Stored
/// files hold these values, so they must never change.
std::string digest_of(std::string_view bytes);

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) noexcept : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int get() const noexcept { return number_; }
  int release() noexcept { return std::exchange(number_, -1); }
  explicit operator bool() const noexcept { return number_ >= 0; }

 private:
  int number_;
};

/// Writes all of `content` to a file descriptor. Returns 0, or the `errno` that stopped it.
int write_all(int descriptor, std::string_view content) noexcept;

/// Throws the `bad_input` error that fits an `errno`.
[[noreturn]] void throw_read_error(const std::string& path, int error_number);

/// Throws the `output_failed` error that fits an `errno`.
[[noreturn]] void throw_write_error(const std::string& path, int error_number);

}  // namespace motus
