#include "game/shared_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>
#include <utility>

#include "base/limits.hpp"

namespace motus {
namespace {

// Under the usual umask, the first pupil to save would shut all the others out.
void share_as_its_folder(const std::string& path) {
  const auto folder = status_of(real_folder_of(path));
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

SharedFile::SharedFile(std::string path) : path_(std::move(path)), lock_(path_) {
  require_writable(path_);
}

bool SharedFile::can_replace() const {
  const auto folder = status_of(real_folder_of(path_));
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
