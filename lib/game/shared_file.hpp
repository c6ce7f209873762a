#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/limits.hpp"

namespace motus {

/// The bytes of a stored file; none where it does not exist yet.
inline std::string read_stored(const std::string& path) {
  return read_if_present(path, limits::kStoredFileBytes).value_or("");
}

/// A file that the users of a folder all change, held under its lock.
class SharedFile {
 public:
  /// Waits for its turn. Throws `Error` if the file cannot be written, or stays locked.
  explicit SharedFile(std::string path);

  /// False in a sticky folder, such as /tmp, where only its owner may replace a file.
  bool can_replace() const;

  /// As `write_file`. Whoever may write in the folder may write a new file too.
  void replace(std::string_view content) const;

  /// Adds all of `content` to the end, or nothing.
  void append(std::string_view content) const;

 private:
  std::string path_;
  FileLock lock_;
};

}  // namespace motus
