#include "documents/typed_work.hpp"

#include <algorithm>

#include "classroom/moodle.hpp"
#include "documents/workbook_table.hpp"
#include "motus/teach/documents/class_workbook.hpp"

namespace motus::teach {
namespace {

using Record = ClassRecord;

std::optional<WorkbookMemory> memory_of(const SavedWorkbook& workbook, const std::string& path) {
  for (const SavedWorkbook::Sheet& sheet : workbook.sheets) {
    std::vector<std::string> lines;
    for (const auto& [number, row] : sheet) lines.push_back(row.begin()->second.text);
    if (std::optional<WorkbookMemory> memory = read_memory(lines, path)) return memory;
  }
  return std::nullopt;
}

bool is_mean_row(const std::string& name) {
  return name == translate(Language::french, "workbook.mean") ||
         name == translate(Language::english, "workbook.mean");
}

// A row is known by its name or, if the teacher has put another, by its files.
std::map<int, const WorkbookMemory::Row*> known_rows(const WorkbookTable& table,
                                                     const WorkbookMemory& memory) {
  std::map<int, const WorkbookMemory::Row*> known;
  std::vector<const WorkbookMemory::Row*> left;
  left.reserve(memory.rows.size());
  for (const WorkbookMemory::Row& row : memory.rows) left.push_back(&row);
  for (const ColumnKind column : {ColumnKind::pupil, ColumnKind::files}) {
    for (const int row : table.rows()) {
      const std::string text = table.text(row, column);
      const auto fits = [&](const WorkbookMemory::Row* one) {
        return trim(column == ColumnKind::pupil ? one->name : one->files) == text;
      };
      const auto is_alike = [&](int other) {
        return !known.contains(other) && table.text(other, column) == text;
      };
      if (known.contains(row) || text.empty() || std::ranges::count_if(left, fits) != 1 ||
          std::ranges::count_if(table.rows(), is_alike) != 1) {
        continue;
      }
      std::erase(left, known[row] = *std::ranges::find_if(left, fits));
    }
  }
  return known;
}

// The release wrote its headings in either language, and had two columns fewer.
std::optional<WorkbookTable> released_table(const SavedWorkbook& workbook,
                                            const Assignment& assignment, const std::string& path,
                                            Language teachers) {
  std::optional<WorkbookTable> table;
  for (const Language in : {Language::french, Language::english}) {
    std::vector<WorkbookColumn> columns = workbook_columns(assignment, in);
    std::erase_if(columns, [](const WorkbookColumn& column) {
      return column.kind == ColumnKind::settled || column.kind == ColumnKind::comment;
    });
    table = WorkbookTable::find(workbook, columns, path, teachers);
    if (table && table->has_heading(columns.front())) break;
  }
  return table;
}

// The release's workbooks remember nothing, so today's class stands in for the one of that day.
// `found` is empty before the grading.
WorkbookMemory memory_from_class(const WorkbookTable& table, const ClassResults& results) {
  WorkbookMemory memory;
  const std::vector<Owner> owners = owners_of(results.submissions);
  for (const int number : table.rows()) {
    const std::string name = table.text(number, ColumnKind::pupil);
    const auto fits = [&](const Owner& owner) {
      return folder_form(name) == folder_form(owner.name()) ||
             name == printable(owner.name() + " (" + owner.file + ")");
    };
    if (std::ranges::count_if(owners, fits) != 1) continue;
    const std::size_t pupil = std::ranges::find_if(owners, fits) - owners.begin();
    WorkbookMemory::Row& row =
        memory.rows.emplace_back(WorkbookMemory::Row{name, "", owners[pupil]});
    if (results.found.empty()) continue;
    const Report& found = results.found[pupil];
    const Decision all = table.typed(number, row, results.assignment);
    for (const Mark& mark : found.marks) {
      const std::string& function = mark.task->function;
      if (mark.points) row.written[function] = *mark.points;
      if (!all.functions.contains(function) || mark.status != Status::graded) continue;
      // Points that the grader could have given may be its own, for an earlier version.
      const double points = all.functions.at(function);
      row.is_stale = row.is_stale || (points != mark.points && (mark.task->partial || points == 0 ||
                                                                points == mark.task->points));
    }
    row.is_stale = row.is_stale || table.text(number, ColumnKind::files) != files_text(found);
  }
  return memory;
}

// Unlike the page, a workbook has no place to offer points that are set aside. So they follow their
// pupil to changed work, as stale.
void share_out(const Record& record, const std::vector<Owner>& owners, TypedWork& work) {
  work.set_aside = record.entries;
  for (const Owner& owner : owners) {
    const Record::Entry* placed = record.entry_for(owner);
    Decision& decision = work.decisions.emplace_back();
    for (const auto& [key, entry] : record.entries) {
      const bool is_earlier =
          placed == nullptr && key == entry.owner.key() && is_same_pupil(entry.owner, owner);
      if (&entry != placed && !is_earlier) continue;
      decision = entry.decision;
      if (is_earlier) {
        decision.is_settled = false;
        decision.is_stale = true;
      }
      work.set_aside.erase(key);
      break;
    }
  }
}

}  // namespace

std::optional<SavedWorkbook> read_class_workbook(std::string_view bytes) {
  std::optional<SavedWorkbook> workbook = read_xlsx(bytes);
  if (!workbook) return std::nullopt;
  for (const SavedWorkbook::Sheet& sheet : workbook->sheets) {
    for (const auto& [number, row] : sheet) {
      for (const auto& [letters, cell] : row) {
        if (cell.text.starts_with(kMemoryStart) ||
            cell.text == translate(Language::french, "workbook.comments") ||
            cell.text == translate(Language::english, "workbook.comments")) {
          return workbook;
        }
      }
    }
  }
  return std::nullopt;
}

TypedWork read_typed_work(const std::string& path, const SavedWorkbook& workbook,
                          const ClassResults& results, Language teachers) {
  std::optional<WorkbookMemory> memory = memory_of(workbook, path);
  const bool is_released = !memory;
  const std::optional<WorkbookTable> table =
      memory ? WorkbookTable::find(workbook, memory->columns, path, teachers)
             : released_table(workbook, results.assignment, path, teachers);
  TypedWork work{.is_edited = workbook.is_saved_again};
  const Record now = record_of("", results.assignment, results.submissions);
  if (!table) {
    work.decisions.resize(now.pupils.size());
    work.is_other_class = work.is_edited;
    return work;
  }
  if (is_released) memory = memory_from_class(*table, results);

  Record then{.functions = is_released ? now.functions : Strings(), .entries = memory->set_aside};
  for (const WorkbookColumn& column : memory->columns) {
    if (column.kind == ColumnKind::function) then.functions.push_back(column.name);
  }
  for (const auto& [key, entry] : then.entries) then.pupils.push_back(entry.owner);
  const std::map<int, const WorkbookMemory::Row*> known = known_rows(*table, *memory);
  for (const int number : table->rows()) {
    const std::string name = table->text(number, ColumnKind::pupil);
    if (!known.contains(number)) {
      if (name.empty() || is_mean_row(name)) continue;
      work.unplaced.push_back(name);
      then.pupils.push_back({.exported = Label{name}});
      continue;
    }
    const WorkbookMemory::Row& row = *known.at(number);
    then.pupils.push_back(row.owner);
    Decision decision = table->typed(number, row, results.assignment);
    // Nobody has typed in it, so what differs is the grader's opinion of that day.
    if (is_released && !work.is_edited && (row.is_stale || results.found.empty()))
      decision.functions.clear();
    if (!decision.is_blank()) then.entries[row.owner.key()] = {row.owner, std::move(decision)};
  }
  if (!work.is_edited) work.unplaced.clear();
  const bool has_typing = !then.entries.empty() || !work.unplaced.empty();
  work.is_other_class = has_typing && !is_same_class(then, now);

  std::vector<Record> records{std::move(then)};
  open_record(records, now);
  share_out(records.back(), now.pupils, work);
  return work;
}

}  // namespace motus::teach
