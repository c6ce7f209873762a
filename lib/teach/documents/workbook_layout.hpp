#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/teach/classroom/class_record.hpp"

/// What the writer and the reader of a class's workbook agree on.
namespace motus::teach {

/// `points` and `total` are sums, without and with the items. Stored workbooks hold these numbers.
enum class ColumnKind {
  pupil,
  status,
  function,
  item,
  points,
  total,
  settled,
  comment,
  causes,
  similar,
  files
};

struct WorkbookColumn {
  ColumnKind kind = ColumnKind::pupil;
  std::string heading;
  std::string name;     ///< Of a function or an item.
  double most = 0;      ///< Of a column of numbers.
  std::string formula;  ///< Of a sum, with `#` for the row's number.
};

std::vector<WorkbookColumn> workbook_columns(const Assignment& assignment, Language in);

/// What a hidden sheet remembers, so that the teacher's typing can be told from the rest.
struct WorkbookMemory {
  struct Row {
    std::string name;  ///< As the cell shows it; so does `files`.
    std::string files;
    Owner owner;
    std::map<std::string, double> written;  ///< The functions' numbers that are not the teacher's.
    std::set<std::string> unsure;           ///< The functions for which the grader has none.
    bool has_sum = false;                   ///< The teacher typed over a sum.
    bool is_stale = false;
  };

  std::vector<WorkbookColumn> columns;
  std::vector<Row> rows;
  std::map<std::string, ClassRecord::Entry> set_aside;
};

inline constexpr std::string_view kMemoryStart = "motus-workbook ";

/// `kMemoryStart` and the version, then lines of JSON.
std::vector<std::string> memory_lines(const WorkbookMemory& memory);

/// Nothing if these are other lines. Throws `Error`, which names `path`, if they cannot be read.
std::optional<WorkbookMemory> read_memory(const std::vector<std::string>& lines,
                                          const std::string& path);

}  // namespace motus::teach
