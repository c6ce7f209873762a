#include "motus/teach/classroom/class_files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "motus/error.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kEnvironmentMark = "pyvenv.cfg";

bool is_clutter_name(std::string_view name) {
  static const std::set<std::string> kNames{"__MACOSX", "__PYCACHE__", "SITE-PACKAGES", "THUMBS.DB",
                                            "DESKTOP.INI"};
  const bool is_hidden =
      name.starts_with('.') && (name.starts_with("._") || !name.ends_with(".py"));
  return is_hidden || kNames.contains(fold(name)) || name.starts_with("~$");
}

// `path` starts in the folder of a virtual environment, which a pupil may also work in.
bool is_part_of_environment(std::string_view path) {
  static const std::set<std::string> kNames{"BIN",   "CACHEDIR.TAG", "ETC",     "INCLUDE", "LIB",
                                            "LIB64", "MAN",          "SCRIPTS", "SHARE",   "TCL"};
  return path.empty() || kNames.contains(fold(path.substr(0, path.find('/'))));
}

// `a/b` for `a/b.py`, `a/b.py~`, `a/b.bak` and `a/b.py.bak`.
std::string_view without_endings(std::string_view path) {
  return path.substr(0, path.find_first_of(".~", folder_of(path).size()));
}

void count_bytes(std::size_t& total, std::size_t more) {
  total += more;
  if (total > limits::kClassBytes) throw Error("class.too_much", limits::kClassBytes / kMebibyte);
}

// Virtual environments, the sheets of an earlier run with the folders that they were put in, and
// the backups of files that are there.
void drop_generated(std::vector<ClassFile>& files) {
  std::set<std::string> environments;
  std::set<std::string, std::less<>> sheet_folders;
  std::set<std::string, std::less<>> originals;
  for (const ClassFile& file : files) {
    const std::string_view folder = folder_of(file.path);
    if (file_name_of(file.path) == kEnvironmentMark) environments.emplace(folder);
    if (!is_backup(file.path)) originals.emplace(without_endings(file.path));
    if (!file.path.ends_with(kSheetEnd)) continue;
    for (std::string_view above = folder; !above.empty();) {
      sheet_folders.emplace(above);
      above = folder_of(above.substr(0, above.size() - 1));
    }
  }
  std::erase_if(files, [&](const ClassFile& file) {
    const auto holds_it = [&](const std::string& folder) {
      return file.path.starts_with(folder) &&
             is_part_of_environment(file.path.substr(folder.size()));
    };
    return file.path.ends_with(kSheetEnd) || sheet_folders.contains(file.path) ||
           file_name_of(file.path) == kEnvironmentMark ||
           std::ranges::any_of(environments, holds_it) ||
           (is_backup(file.path) && originals.contains(without_endings(file.path)));
  });
}

class Unpacker {
 public:
  // `depth` archives are around these files.
  std::vector<ClassFile> unpack(std::vector<ClassFile> files, int depth) {
    for (ClassFile& file : files) {
      // Each outermost archive has its own allowance, so that one pupil cannot use up another's.
      Allowance allowance;
      add(std::move(file), depth, allowance);
    }
    drop_generated(found_);
    std::ranges::stable_sort(found_, {}, &ClassFile::path);
    return std::move(found_);
  }

 private:
  void add(ClassFile file, int depth, Allowance& allowance) {
    if (size_limit_of(file.path) == 0) return;
    std::vector<ClassFile> inside;
    if (is_archive_name(file.path) && !file.problem) inside = open(file, depth, allowance);
    count_bytes(bytes_, file.content.size() + file.path.size());
    const std::string path = file.path;
    found_.push_back(std::move(file));
    for (ClassFile& inner : inside) {
      inner.path.insert(0, path);
      add(std::move(inner), depth + 1, allowance);
    }
  }

  // Turns the archive into a folder, or gives it a problem.
  static std::vector<ClassFile> open(ClassFile& archive, int depth, Allowance& allowance) {
    const std::string bytes = std::exchange(archive.content, {});
    const std::string name(file_name_of(archive.path));
    try {
      if (depth >= limits::kArchiveDepth) {
        throw Error("class.archive_too_deep", name, limits::kArchiveDepth);
      }
      std::vector<ClassFile> inside = read_archive(name, bytes, size_limit_of, allowance);
      archive.path += '/';
      return inside;
    } catch (const Error& error) {
      archive.problem = {error.code(), error.values()};
      return {};
    }
  }

  std::vector<ClassFile> found_;
  std::size_t bytes_ = 0;
};

ClassFile read_from_disk(const fs::path& path, const std::string& name, std::size_t limit) {
  try {
    return {name, read_file(path, limit)};
  } catch (const Error& error) {
    Remark problem{error.code(), error.values()};
    problem.values.front() = name;  // The pupil reads it: the teacher's folders stay out of it.
    if (problem.key == "file.too_large") problem.key = "class.too_large";
    return {name, "", problem};
  }
}

void read_folder(const fs::path& folder, const std::string& prefix, std::vector<ClassFile>& files,
                 std::size_t& bytes) {
  std::error_code error;
  std::error_code ignored;
  const bool is_environment = fs::exists(folder / kEnvironmentMark, ignored);
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = prefix + entry->path().filename().string();
    const std::size_t limit = size_limit_of(name);
    if (limit == 0 || (is_environment && is_part_of_environment(file_name_of(name)))) continue;
    const fs::file_status status = entry->symlink_status(ignored);
    if (fs::is_directory(status)) {
      read_folder(entry->path(), name + "/", files, bytes);
    } else if (fs::is_regular_file(status)) {
      files.push_back(read_from_disk(entry->path(), name, limit));
      count_bytes(bytes, files.back().content.size());
    } else {
      files.push_back({name, "", Remark{"class.link", {name}}});
    }
  }
  if (error && prefix.empty()) throw Error("file.read_failed", folder.string(), error.message());
  if (!prefix.empty()) files.push_back({prefix});
  if (error) files.back().problem = {"file.read_failed", {prefix, error.message()}};
}

}  // namespace

bool is_backup(std::string_view path) {
  return std::ranges::any_of(parts_of(path), [](std::string_view name) {
    return name.ends_with('~') || has_extension(name, {"bak"});
  });
}

std::size_t size_limit_of(std::string_view path) {
  if (std::ranges::any_of(parts_of(path), is_clutter_name)) return 0;
  return is_archive_name(path) ? limits::kArchiveBytes : limits::kPupilDataBytes;
}

std::vector<ClassFile> unpack(std::vector<ClassFile> files) {
  return Unpacker().unpack(std::move(files), 0);
}

std::vector<ClassFile> unpack_class(const std::string& name, std::string_view bytes) {
  Allowance allowance;
  return Unpacker().unpack(read_archive(name, bytes, size_limit_of, allowance), 1);
}

std::vector<ClassFile> read_class(const std::string& path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) throw Error("file.missing", path);
  if (fs::is_directory(path, ignored)) {
    std::vector<ClassFile> files;
    std::size_t bytes = 0;
    read_folder(path, "", files, bytes);
    return unpack(std::move(files));
  }
  if (is_archive_name(path)) return unpack_class(path, read_file(path, limits::kArchiveBytes));
  return {read_from_disk(path, fs::path(path).filename(), limits::kPupilDataBytes)};
}

}  // namespace motus::teach
