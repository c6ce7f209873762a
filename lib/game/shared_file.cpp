#include "game/shared_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <optional>
#include <tuple>
#include <utility>

#include "motus/error.hpp"
#include "support/limits.hpp"

namespace motus {
namespace {

constexpr std::chrono::seconds kLockPatience{30};
constexpr useconds_t kLockPauseMicroseconds = 5000;

std::optional<struct stat> status_of(const std::string& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

// A device or a pipe, which holds nothing to read back or to protect.
bool is_stream(const std::string& path) {
  const auto status = status_of(path);
  return status && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode);
}

struct FilePlace {
  std::string folder;  // Ends with a slash.
  std::string name;
};

FilePlace place_of_file(const std::string& path) {
  const std::string file = follow_links(path);
  const std::size_t name_start = file.rfind('/') + 1;
  return {name_start == 0 ? "./" : file.substr(0, name_start), file.substr(name_start)};
}

// On failure, errno tells why.
Descriptor open_lock_file(const std::string& path) {
  constexpr int kFlags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  int number = ::open(path.c_str(), kFlags | O_RDWR | O_CREAT | O_EXCL, 0666);
  if (number >= 0) {
    ::fchmod(number, 0666);  // Whatever the umask: over NFS a lock needs the right to write.
  } else if (errno == EEXIST) {
    number = ::open(path.c_str(), kFlags | O_RDWR);
    if (number < 0 && errno == EACCES) number = ::open(path.c_str(), kFlags | O_RDONLY);
  }
  return Descriptor(number);
}

Descriptor take_lock(const std::string& path) {
  const FilePlace place = place_of_file(path);
  const std::string lock_path = place.folder + "." + place.name + ".lock";
  if (::access(place.folder.c_str(), W_OK | X_OK) != 0) throw_write_error(path, errno);
  const auto deadline = std::chrono::steady_clock::now() + kLockPatience;
  do {
    Descriptor lock = open_lock_file(lock_path);
    if (lock && ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    // EACCES: another user has just made the lock file, and is about to open it to all.
    if (errno != EWOULDBLOCK && errno != EINTR && errno != EACCES) throw_write_error(path, errno);
    ::usleep(kLockPauseMicroseconds);
  } while (std::chrono::steady_clock::now() < deadline);
  throw Error(Error::Kind::output_failed, "stored.locked", path, lock_path);
}

// Under the usual umask, the first pupil to save would shut all the others out.
void share_as_its_folder(const std::string& path) {
  const auto folder = status_of(place_of_file(path).folder);
  const auto file = status_of(path);
  if (!folder || !file) return;
  mode_t mode = file->st_mode & 0777;
  if ((folder->st_mode & S_IWOTH) != 0) {
    mode |= S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;
  } else if ((folder->st_mode & S_IWGRP) != 0 &&
             ::chown(path.c_str(), static_cast<uid_t>(-1), folder->st_gid) == 0) {
    mode |= S_IRGRP | S_IWGRP;
  }
  ::chmod(path.c_str(), mode);
}

}  // namespace

std::string read_if_present(const std::string& path) {
  if (::access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)) return {};
  if (is_stream(path)) return {};
  return read_file(path == "-" ? "./-" : path, limits::kStoredFileBytes);
}

SharedFile::SharedFile(std::string path) : path_(std::move(path)) {
  if (!is_stream(path_)) lock_ = take_lock(path_);
  require_writable(path_);
}

bool SharedFile::can_replace() const {
  const auto folder = status_of(place_of_file(path_).folder);
  const auto file = status_of(path_);
  if (!folder || !file || (folder->st_mode & S_ISVTX) == 0) return true;
  const uid_t user = ::geteuid();
  return user == 0 || user == file->st_uid || user == folder->st_uid;
}

void SharedFile::replace(std::string_view content) const {
  const bool is_new = !status_of(path_);
  write_file(path_, content);
  if (is_new) share_as_its_folder(path_);
}

void SharedFile::append(std::string_view content) const {
  const Descriptor file(::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file) throw_write_error(path_, errno);
  const off_t old_size = ::lseek(file.get(), 0, SEEK_END);
  int error = write_all(file.get(), content);
  if (error == 0 && ::fsync(file.get()) != 0) error = errno;
  if (error == 0) return;
  std::ignore = ::ftruncate(file.get(), old_size);
  throw_write_error(path_, error);
}

}  // namespace motus
