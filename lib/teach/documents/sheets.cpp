#include "motus/teach/documents/sheets.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "classroom/moodle.hpp"
#include "classroom/paths.hpp"
#include "motus/characters.hpp"
#include "motus/files.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

constexpr std::string_view kSealStart = "-- motus ";

struct Sheet {
  std::string stem;  // Its path, without `kSheetEnd`.
  std::string text;
};

// One flat name for each sheet, distinct even where the disk ignores case.
std::string sheet_stem(std::string_view wanted, std::set<std::string>& taken) {
  constexpr std::size_t kLongestStem = 200;
  std::string stem = safe_file_name(wanted, '_');
  while (stem.size() > kLongestStem || !is_utf8(stem)) stem.pop_back();
  if (stem.empty() || stem.front() == '.') stem.insert(0, "_");
  std::string name = stem;
  for (int copy = 2; !taken.insert(fold(name)).second; ++copy) {
    name = stem + "-" + std::to_string(copy);
  }
  return name;
}

std::string sheet_text(const ClassResults& results, const Report& report, Language in) {
  return report_text(results.assignment, report, Detail::whole_sheet, in);
}

std::vector<Sheet> sheets_for_folder(const ClassResults& results, Language in) {
  std::vector<Sheet> sheets;
  std::set<std::string> taken;
  for (std::size_t i = 0; i < results.reports.size(); ++i) {
    const Submission& work = results.submissions[i];
    const bool is_file = !work.program.name.empty() || work.name.ends_with(".py");
    std::string name(is_file ? without_extension(work.name) : work.name);
    // Numbered in the rows' order, the members' sheets would change hands when one joins.
    if (work.is_member) name.insert(0, work.pupil + " - ");
    sheets.push_back({sheet_stem(name, taken), sheet_text(results, results.reports[i], in)});
  }
  return sheets;
}

// Moodle gives a group's sheet to all its members, so it holds nothing that is for one of them.
std::vector<Sheet> sheets_for_moodle(const ClassResults& results, Language in,
                                     std::vector<std::string>& without_number) {
  std::vector<Sheet> sheets;
  std::map<std::string, std::size_t> places;  // In `sheets`, by stem.
  std::set<std::string> taken;
  for (std::size_t i = 0; i < results.reports.size(); ++i) {
    const Submission& work = results.submissions[i];
    const auto text_of_sheet = [&](Report report) {
      if (work.is_member && work.return_to) report.pupil = work.return_to->name;
      return sheet_text(results, report, in);
    };
    const std::string text = text_of_sheet(results.reports[i]);
    if (!work.return_to) {
      sheets.push_back({sheet_stem(work.pupil, taken), text});
      without_number.push_back(work.pupil);
      continue;
    }
    const std::string stem = moodle_folder(*work.return_to) + "fiche";
    const auto [place, is_new] = places.emplace(stem, sheets.size());
    if (is_new) {
      sheets.push_back({stem, text});
    } else if (sheets[place->second].text != text) {
      sheets[place->second].text =
          translate(in, "class.group_differs") + "\n\n" + text_of_sheet(results.found[i]);
    }
  }
  return sheets;
}

std::string seal_of(std::string_view text) { return std::string(kSealStart) + digest_of(text); }

// A sheet as it is found, whatever encoding and line endings an editor gave it.
struct SavedSheet {
  explicit SavedSheet(const std::string& bytes) {
    const std::string decoded = decode_text(bytes);
    for (const std::string_view line : split_lines(decoded)) {
      if (line.starts_with(kSealStart) && seal.empty()) {
        seal = line;
        if (text.ends_with("\n\n")) text.pop_back();
      } else {
        text.append(line) += '\n';
      }
    }
  }

  std::string text;
  std::string seal;
};

using Lookup = std::function<std::optional<std::string>(const std::string& name)>;

// The name to write the sheet under. Nothing if the teacher has edited this very sheet.
std::optional<std::string> free_name(const Sheet& sheet, const Lookup& bytes_of,
                                     std::vector<std::string>& kept) {
  for (int version = 1;; ++version) {
    std::string name =
        sheet.stem + (version > 1 ? "-v" + std::to_string(version) : "") + std::string(kSheetEnd);
    const std::optional<std::string> bytes = bytes_of(name);
    if (!bytes || bytes->empty()) return name;
    const SavedSheet saved(*bytes);
    if (saved.seal == seal_of(saved.text) || saved.text == sheet.text) return name;
    kept.push_back(name);
    if (saved.seal == seal_of(sheet.text)) return std::nullopt;
  }
}

std::vector<ClassFile> files_in_zip(std::string_view bytes) {
  Allowance allowance;
  std::vector<ClassFile> files = read_archive("", bytes, size_limit_of, allowance);
  std::erase_if(files, [](const ClassFile& file) { return file.path.ends_with('/'); });
  return files;
}

// The sheets that were edited, whoever they are for.
std::map<std::string, std::string> edited_in_zip(const std::string& path,
                                                 const std::vector<Sheet>& sheets) {
  std::map<std::string, std::string> edited;
  const std::optional<std::string> bytes = read_if_present(path, limits::kArchiveBytes);
  if (!bytes || !holds_only_sheets(*bytes)) return edited;
  for (ClassFile& file : files_in_zip(*bytes)) {
    const SavedSheet saved(file.content);
    if (saved.seal != seal_of(saved.text) &&
        std::ranges::count(sheets, saved.text, &Sheet::text) == 0)
      edited[file.path] = std::move(file.content);
  }
  return edited;
}

}  // namespace

bool is_zip_of_sheets(const std::string& path) {
  std::error_code ignored;
  return has_extension(path, {"zip"}) && !std::filesystem::is_directory(path, ignored);
}

bool holds_only_sheets(std::string_view bytes) {
  try {
    const std::vector<ClassFile> files = files_in_zip(bytes);
    return !files.empty() && std::ranges::all_of(files, [](const ClassFile& file) {
      return file.path.ends_with(kSheetEnd) && !file.problem;
    });
  } catch (const Error&) {
    return false;
  }
}

void prepare_sheet_folder(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all, error);
  if (error) throw_write_error(path, error.value());
  require_writable(path + "/retour.txt");
}

std::vector<std::string> write_sheets(const std::string& path, const ClassResults& results,
                                      Languages in, bool force) {
  const bool is_zip = is_zip_of_sheets(path);
  std::vector<std::string> without_number;
  const std::vector<Sheet> sheets = is_zip ? sheets_for_moodle(results, in.pupils, without_number)
                                           : sheets_for_folder(results, in.pupils);
  std::map<std::string, std::string> zipped;
  if (is_zip && !force) zipped = edited_in_zip(path, sheets);
  const Lookup bytes_of = [&](const std::string& name) -> std::optional<std::string> {
    if (!is_zip && !force) return read_if_present(path + "/" + name, limits::kArchiveBytes);
    return zipped.contains(name) ? std::optional(zipped.at(name)) : std::nullopt;
  };

  std::vector<std::string> notes;
  std::size_t written = 0;
  for (const Sheet& sheet : sheets) {
    std::vector<std::string> kept;
    const std::optional<std::string> name = free_name(sheet, bytes_of, kept);
    if (!kept.empty()) {
      notes.push_back(name ? translate(in.teacher, "class.sheet_beside", kept.back(), *name)
                           : translate(in.teacher, "class.sheet_kept", kept.back()));
    }
    if (!name) continue;
    ++written;
    const std::string text = sheet.text + "\n" + seal_of(sheet.text) + "\n";
    // Without the byte order mark, a browser shows Moodle's text files with broken accents.
    if (is_zip) zipped[*name] = "\xEF\xBB\xBF" + text;
    if (!is_zip) write_file(path + "/" + *name, text, Readers::owner);
  }
  if (is_zip) {
    std::vector<PupilFile> files;
    files.reserve(zipped.size());
    for (auto& [name, content] : zipped) files.push_back({name, std::move(content)});
    write_file(path, write_zip(files), Readers::owner);
  }
  notes.insert(notes.begin(), translate(in.teacher, "grade.sheets_written", written, path));
  if (!without_number.empty()) {
    notes.push_back(
        translate(in.teacher, "class.no_number", shorten(join(without_number, ", "), 300)));
  }
  return notes;
}

}  // namespace motus::teach
