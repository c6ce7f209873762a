#pragma once

#include <string>
#include <string_view>

#include "support/files.hpp"

namespace motus {

/// The bytes of a stored file; none where it does not exist yet.
std::string read_if_present(const std::string& path);

/// The sole right to change a file, among processes and among the users who share its folder.
///
/// The lock is on `.NAME.lock` beside the file, because replacing the file would drop a lock on
/// the file itself. The system frees it when its holder dies, so it is never stale.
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
  Descriptor lock_;
};

}  // namespace motus
