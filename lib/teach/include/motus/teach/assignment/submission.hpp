#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/files.hpp"

/// What one pupil handed in, held in memory: what the grader is given.
namespace motus::teach {

inline constexpr std::size_t kProgramBytes = kMebibyte;

enum class Status {
  graded,
  check,       ///< The teacher must look. The points are those that are certain.
  not_graded,  ///< There are no points.
};

/// As JSON and CSV have it.
constexpr std::string_view name_of(Status status) {
  if (status == Status::graded) return "graded";
  return status == Status::check ? "check" : "not_graded";
}

/// A sentence yet to be worded. `key` is in the catalogue, or is the code of an `Error`.
struct Remark {
  std::string key;
  std::vector<std::string> values;

  bool operator==(const Remark&) const = default;
};

struct PupilFile {
  std::string name;  ///< Relative to the main program's folder, with `/` and without `..`.
  std::string content;
};

/// A pupil or a group, as an export or a worksheet names them.
struct Label {
  std::string name;
  std::string number;  ///< In Moodle; empty elsewhere.

  bool operator==(const Label&) const = default;
};

struct Submission {
  std::string name;   ///< The main program's path in the class's folder: the `file` of the tables.
  std::string pupil;  ///< The name that is shown: that of `listed`, or else of `exported`.
  PupilFile program;  ///< Python, in UTF-8.
  std::vector<PupilFile> others;  ///< Helper modules and data, as they were saved.

  /// What is known before any code runs. `check` is still graded; `not_graded` is not run.
  Status status = Status::graded;
  std::vector<Remark> reasons;  ///< For a status other than `graded`.

  std::optional<Label> exported;  ///< Nothing for a pupil who is only in the worksheet.
  std::optional<Label> listed;    ///< The row of Moodle's worksheet.
  bool is_member = false;         ///< `exported` is the pupil's group.
  std::string digest;             ///< Of the bytes handed in, whatever their names; empty for none.

  /// Where Moodle takes the sheet from in a zip of feedback files. Nothing if that is not known.
  std::optional<Label> return_to;
};

}  // namespace motus::teach
