#include <unistd.h>

#include <filesystem>
#include <set>
#include <utility>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "motus/error.hpp"

namespace motus {
namespace {

using FileIdentity = std::pair<dev_t, ino_t>;

FileIdentity identity_of(const struct stat& status) { return {status.st_dev, status.st_ino}; }

bool is_open_as(int descriptor, FileIdentity file) {
  struct stat status{};
  return ::fstat(descriptor, &status) == 0 && identity_of(status) == file;
}

// `entered` has the folders already seen, since links can form a loop.
bool is_or_holds(const std::string& path, FileIdentity file, std::set<FileIdentity>& entered) {
  const auto status = status_of(path);
  if (!status) return false;
  if (!S_ISDIR(status->st_mode)) return identity_of(*status) == file;
  if (!entered.insert(identity_of(*status)).second) return false;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_or_holds(entry->path(), file, entered)) return true;
  }
  return false;
}

void require_nothing_lost(const std::string& path, const struct stat& status,
                          const OutputRule& rule,
                          const std::function<bool(std::string_view)>& is_own_kind) {
  const FileIdentity file = identity_of(status);
  std::set<FileIdentity> entered;
  for (const std::string& input : rule.inputs) {
    if (input == "-" ? is_open_as(STDIN_FILENO, file) : is_or_holds(input, file, entered)) {
      throw Error("file.is_input", path, display_name(input));
    }
  }
  if (rule.force) return;
  if (is_open_as(STDOUT_FILENO, file) || is_open_as(STDERR_FILENO, file)) {
    throw Error("file.is_output", path);
  }
  if (status.st_size == 0) return;
  if (std::cmp_greater(status.st_size, limits::kReplacedFileBytes) ||
      !is_own_kind(read_file(path == "-" ? "./-" : path, limits::kReplacedFileBytes))) {
    throw Error("file.other_kind", path);
  }
}

}  // namespace

bool is_same_file(const std::string& a, const std::string& b) {
  if (const auto first = status_of(a)) {
    const auto second = status_of(b);
    return S_ISREG(first->st_mode) && second && identity_of(*first) == identity_of(*second);
  }
  const auto place_to_be = [](const std::string& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(follow_links(path), ignored),
                                             ignored);
  };
  return place_to_be(a) == place_to_be(b);
}

void require_replaceable(const std::string& path, const OutputRule& rule,
                         const std::function<bool(std::string_view bytes)>& is_own_kind) {
  const auto status = status_of(path);
  if (status && S_ISREG(status->st_mode)) require_nothing_lost(path, *status, rule, is_own_kind);
  require_writable(path);
}

}  // namespace motus
