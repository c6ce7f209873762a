#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/teach/assignment/submission.hpp"

/// From a platform's export to a flat list of files in memory. Nothing is written.
namespace motus::teach {

/// A file of a class's folder or archive.
struct ClassFile {
  std::string path;  ///< With `/`, and without `.` or `..`. That of a folder ends in `/`.
  std::string content;
  std::optional<Remark> problem;  ///< Why there is no content.
};

/// How the name of a pupil's sheet ends, by which it is not taken for a pupil's work.
inline constexpr std::string_view kSheetEnd = "-retour.txt";

/// An editor's backup, or a file in a folder named as one. `unpack` keeps only one whose original
/// is missing.
bool is_backup(std::string_view path);

/// The most bytes that are read of this file of a class; 0 for one that is not wanted.
std::size_t size_limit_of(std::string_view path);

/// Sorted, and without what archivers, editors and Python leave behind. The archive `a.zip` gives
/// way to its files, under `a.zip/`, or else gets a `problem`. Throws `Error` for too large a
/// class.
std::vector<ClassFile> unpack(std::vector<ClassFile> files);

/// The same for the one archive that holds a class. Throws `Error` if it cannot be read.
std::vector<ClassFile> unpack_class(const std::string& name, std::string_view bytes);

/// The same for a folder, an archive or a single file on disk. Links inside are not followed.
std::vector<ClassFile> read_class(const std::string& path);

}  // namespace motus::teach
