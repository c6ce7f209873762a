#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>

#include "base/files.hpp"
#include "motus/error.hpp"

namespace motus {
namespace {

constexpr std::chrono::seconds kLockPatience{30};
constexpr useconds_t kLockPauseMicroseconds = 5000;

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
  const std::string folder = real_folder_of(path) + "/";
  const std::string name = std::filesystem::path(follow_links(path)).filename();
  const std::string lock_path = folder + "." + name + ".lock";
  if (::access(folder.c_str(), W_OK | X_OK) != 0) throw_write_error(path, errno);
  const auto deadline = std::chrono::steady_clock::now() + kLockPatience;
  do {
    Descriptor lock = open_lock_file(lock_path);
    if (lock && ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    // Some clusters' file systems have no locks, and must still take a checkpoint.
    if (lock && (errno == ENOSYS || errno == EOPNOTSUPP)) return lock;
    // EACCES: another user has just made the lock file, and is about to open it to all.
    if (errno != EWOULDBLOCK && errno != EINTR && errno != EACCES) throw_write_error(path, errno);
    ::usleep(kLockPauseMicroseconds);
  } while (std::chrono::steady_clock::now() < deadline);
  throw Error(Error::Kind::output_failed, "stored.locked", path, lock_path);
}

}  // namespace

FileLock::FileLock(const std::string& path)
    : descriptor_(is_stream(path) ? -1 : take_lock(path).release()) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace motus
