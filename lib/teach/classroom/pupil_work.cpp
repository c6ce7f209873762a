#include "classroom/pupil_work.hpp"

#include <algorithm>
#include <tuple>

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "classroom/python_tokens.hpp"
#include "motus/files.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

std::string bare_code(const WorkFile& program) {
  std::string code;
  for (const CodeLine& line : code_lines(program.source)) {
    code.append(line.indent, '\t');
    for (const Token& token : line.tokens) code.append(token.text).append(" ");
    code += '\n';
  }
  return code;
}

bool is_called_final(const WorkFile& file) {
  const std::string name = fold(file.name);
  return name.find("FINAL") != name.npos || name.find("DEFINITI") != name.npos;
}

std::string names_of(const WorkFiles& files, std::string_view folder) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (const WorkFile* file : files) {
    names.push_back(names.size() < kMostNamed ? file->name.substr(folder.size()) : "…");
    if (names.size() > kMostNamed) break;
  }
  return join(names, ", ");
}

// Names are left out: they change with the way in which the class is exported.
std::string digest_of_work(const WorkFiles& files) {
  std::vector<std::string> digests;
  for (const WorkFile* file : files) {
    if (!file->is_folder()) digests.push_back(digest_of(file->content));
  }
  std::ranges::sort(digests);
  return digests.empty() ? "" : digest_of(join(digests, ""));
}

Submission nothing_to_grade(WorkFiles files, std::string_view folder, const std::string& place) {
  Submission submission{
      .name = place, .status = Status::not_graded, .digest = digest_of_work(files)};
  for (const WorkFile* file : files) {
    if (file->problem) submission.reasons.push_back(*file->problem);
    if (!file->is_folder()) submission.others.push_back({file->name.substr(folder.size())});
  }
  std::erase_if(files, [](const WorkFile* file) { return file->is_folder(); });
  if (!submission.reasons.empty()) return submission;
  submission.reasons.push_back(files.empty()
                                   ? Remark{"class.nothing"}
                                   : Remark{"class.no_program", {names_of(files, folder)}});
  return submission;
}

// The files that go beside the main program.
void add_others(Submission& submission, const WorkFile& main, WorkFiles files,
                std::string_view folder) {
  const ImportGraph graph(files);
  WorkFiles code = graph.modules_of(&main);
  code.push_back(&main);
  const auto is_used = [&](const WorkFile* file) {
    return graph.imports(&main, file) ||
           std::ranges::any_of(code, [&](const WorkFile* part) { return part->mentions(*file); });
  };
  std::erase(files, &main);
  const auto unused = std::ranges::stable_partition(files, is_used).begin();

  const std::string_view home = folder_of(main.name);
  Names taken{submission.program.name};
  std::size_t room = limits::kPupilDataBytes;
  for (auto at = files.begin(); at != files.end(); ++at) {
    const WorkFile& file = **at;
    const bool used = at < unused;
    const bool may_be_work = file.is_program || file.is_folder() || is_archive_name(file.name);
    if (file.problem && (used || may_be_work)) add_reason(submission, Status::check, *file.problem);
    PupilFile other{file.name.substr(file.name.starts_with(home) ? home.size() : folder.size())};
    if (graph.imports(&main, &file) && !other.name.ends_with(".py")) {
      other = {module_of(other.name) + ".py", file.source};
    } else if (file.content.size() > room) {
      const std::string limit = std::to_string(limits::kPupilDataBytes / kMebibyte);
      if (used) add_reason(submission, Status::check, {"class.too_much_data", {other.name, limit}});
    } else if (used || !file.is_document()) {
      // An unused report is listed, but not carried to the sandbox.
      other.content = file.content;
      room -= file.content.size();
    }
    if (file.is_folder()) continue;
    // Files of two folders may have one name. The later one is then known by its whole path.
    if (taken.contains(other.name)) other.name = file.path;
    while (!taken.insert(other.name).second) other.name.insert(0, "_");
    submission.others.push_back(std::move(other));
  }
}

// The programs that could each be the work, the likeliest first. Copies that differ only in
// comments and blank lines count once.
WorkFiles versions_in(const WorkFiles& files) {
  const ImportGraph graph(files);
  WorkFiles versions = graph.main_programs();
  std::erase_if(versions, [](const WorkFile* file) { return file->problem.has_value(); });
  const auto has_none = [&](const WorkFile* file) { return graph.functions_of(file).empty(); };
  if (!std::ranges::all_of(versions, has_none)) std::erase_if(versions, has_none);
  std::ranges::stable_sort(versions, std::greater<>(), [&](const WorkFile* file) {
    return std::tuple(graph.functions_of(file).size(), is_called_final(*file),
                      file->name.ends_with(".py"), file->source.size());
  });
  Names seen;
  WorkFiles distinct;
  for (const WorkFile* version : versions) {
    std::string code = bare_code(*version);
    for (const WorkFile* module : graph.modules_of(version)) code += bare_code(*module);
    if (seen.insert(std::move(code)).second) distinct.push_back(version);
  }
  return distinct;
}

}  // namespace

void add_reason(Submission& submission, Status status, Remark reason) {
  submission.status = std::max(submission.status, status);
  submission.reasons.push_back(std::move(reason));
}

Submission submission_of(const WorkFiles& files, std::string_view folder,
                         const std::string& place) {
  const WorkFiles versions = versions_in(files);
  if (versions.empty()) return nothing_to_grade(files, folder, place);
  const WorkFile& main = *versions.front();
  Submission submission{.name = main.path,
                        .program = {std::string(file_name_of(main.name)), main.source},
                        .digest = digest_of_work(files)};
  if (versions.size() > 1) {
    add_reason(submission, Status::check,
               {"class.versions", {names_of(versions, folder), main.name.substr(folder.size())}});
  }
  add_others(submission, main, files, folder);
  return submission;
}

}  // namespace motus::teach
