#include "motus/teach/classroom/submissions.hpp"

#include <algorithm>
#include <map>

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "classroom/loose_imports.hpp"
#include "classroom/moodle.hpp"
#include "classroom/paths.hpp"
#include "classroom/pupil_work.hpp"
#include "motus/error.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

// A folder with more programs than this is a group's, whatever else is true of it.
constexpr std::size_t kMostProgramsOfOnePupil = 5;

using FileSet = std::set<const WorkFile*>;  // In the order of the one list that they point into.
using Subfolders = std::map<std::string, WorkFiles>;

// MOTUS for "motus v1.py" and for "Motus_final.py".
std::string first_word_of(const WorkFile* file) {
  const std::string name = fold(file_name_of(file->name));
  return name.substr(0, name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

struct Neighbours {
  std::size_t with_one_work = 0;
  std::size_t with_several = 0;
};

// Several works in a subfolder are a pupil's versions or a group's. The subfolders around tell
// which.
bool are_one_pupils(const WorkFiles& works, bool is_archive, const Neighbours& neighbours) {
  if (works.size() <= 1 || neighbours.with_one_work > neighbours.with_several) return true;
  const auto is_named_alike = [&](const WorkFile* file) {
    return first_word_of(file) == first_word_of(works.front());
  };
  return (is_archive || neighbours.with_one_work > 0) && std::ranges::all_of(works, is_named_alike);
}

// A main program, the scripts that start it, and the modules of both.
FileSet code_of(const WorkFile* main, const WorkFiles& mains, const ImportGraph& graph) {
  WorkFiles roots = graph.importers_of(main);
  roots.push_back(main);
  FileSet code;
  for (const WorkFile* root : roots) {
    code.insert(root);
    code.insert(graph.modules_of(root).begin(), graph.modules_of(root).end());
  }
  for (const WorkFile* other : mains) {
    if (other != main) code.erase(other);
  }
  return code;
}

// The files that are no program, outside the subfolders that hold another pupil's.
WorkFiles loose_data(const std::string& folder, const WorkFiles& files, const FileSet& loose_code) {
  std::set<std::string> closed;
  for (const WorkFile* file : files) {
    if (file->is_program && !loose_code.contains(file))
      closed.insert(subfolder_of(file->name, folder));
  }
  WorkFiles data = files;
  std::erase_if(data, [&](const WorkFile* file) {
    return file->is_program || file->is_folder() ||
           closed.contains(subfolder_of(file->name, folder));
  });
  return data;
}

// `code` is that of a loose program.
void add_doubts(Submission& submission, const FileSet& code, const LooseImports& imports) {
  for (const auto& [program, module] : imports.apart) {
    if (!code.contains(program) || code.contains(module)) continue;
    add_reason(submission, Status::check, {"reason.import_apart", {program->name, module->name}});
  }
  for (const auto& [program, module] : imports.doubtful) {
    if (!code.contains(program)) continue;
    add_reason(submission, Status::check, {"reason.import_joined", {program->name, module->name}});
  }
}

// The files that no platform has labelled with a pupil's name.
class FolderSorter {
 public:
  explicit FolderSorter(ClassFolder& found) : found_(found) {}

  // `folder` holds the work of several pupils.
  void sort(const std::string& folder, const WorkFiles& files) {
    const FileSet taken = take_loose_programs(folder, files);
    Subfolders subfolders;
    std::set<std::string> drawn_on;
    for (const WorkFile* file : files) {
      const std::string subfolder = subfolder_of(file->name, folder);
      if (taken.contains(file)) {
        drawn_on.insert(subfolder);
      } else if (!subfolder.empty()) {
        subfolders[subfolder].push_back(file);
      } else if (file->name != folder || file->problem) {
        take_loose_file(folder, *file);
      }
    }
    // What is left of a folder that a loose program draws on is no pupil's work.
    for (const std::string& name : drawn_on) {
      const WorkFiles& rest = subfolders[name];
      if (std::ranges::any_of(rest, [](auto* file) { return !file->functions.empty(); })) continue;
      for (const WorkFile* file : rest) {
        if (!file->is_folder()) found_.left_out.push_back(file->path);
      }
      subfolders.erase(name);
    }
    sort_subfolders(subfolders, taken.empty());
  }

 private:
  void add(const WorkFiles& files, std::string_view folder, const std::string& place,
           std::string pupil) {
    found_.submissions.push_back(submission_of(files, folder, place));
    found_.submissions.back().exported = Label{pupil};
    found_.submissions.back().pupil = std::move(pupil);
  }

  // Each takes the modules that it imports and the data that it names, which others may share.
  FileSet take_loose_programs(const std::string& folder, const WorkFiles& files) {
    const LooseImports imports = judge_loose_imports(folder, files);
    const ImportGraph whole(files, imports.apart);
    FileSet in_reach;
    for (const WorkFile* file : files) {
      if (!file->is_program || folder_of(file->name) != folder) continue;
      in_reach.insert(file);
      in_reach.insert(whole.modules_of(file).begin(), whole.modules_of(file).end());
    }
    const ImportGraph graph({in_reach.begin(), in_reach.end()}, imports.apart);
    const WorkFiles mains = graph.main_programs();
    const WorkFiles data = loose_data(folder, files, in_reach);
    const bool is_alone = mains.size() == 1 && std::ranges::all_of(files, [&](auto* file) {
                            return !file->is_program || in_reach.contains(file);
                          });
    FileSet taken;
    for (const WorkFile* main : mains) {
      FileSet own = code_of(main, mains, graph);
      const FileSet code = own;
      for (const WorkFile* file : data) {
        const auto names_it = [&](const WorkFile* part) { return part->mentions(*file); };
        // A document, or an archive that did not open, may be all that another pupil handed in.
        const bool is_its = file->is_document() ? module_of(file->name) == module_of(main->name)
                                                : is_alone && !file->problem;
        if (is_its || std::ranges::any_of(code, names_it)) own.insert(file);
      }
      taken.insert(own.begin(), own.end());
      add({own.begin(), own.end()}, folder, main->path, module_of(file_name_of(main->name)));
      add_doubts(found_.submissions.back(), code, imports);
    }
    return taken;
  }

  void take_loose_file(const std::string& folder, const WorkFile& file) {
    if (file.is_program || file.is_document() || file.is_folder() || is_archive_name(file.name)) {
      add({&file}, folder, file.path, module_of(parts_of(file.name).back()));
    } else {
      found_.left_out.push_back(file.path);
    }
  }

  void sort_subfolders(const Subfolders& subfolders, bool has_no_loose_program) {
    std::map<std::string, WorkFiles> works;
    Neighbours neighbours;
    for (const auto& [name, files] : subfolders) {
      const std::size_t count = (works[name] = ImportGraph(files).works()).size();
      neighbours.with_one_work += count == 1 ? 1 : 0;
      neighbours.with_several += count > 1 ? 1 : 0;
    }
    const bool is_wrapper = has_no_loose_program && subfolders.size() == 1;
    for (const auto& [name, files] : subfolders) {
      const std::string place = name.substr(0, name.size() - 1);
      const bool is_archive = is_archive_name(place);
      // With no pupil's folder around, files that import each other may be those of a group.
      const bool may_be_loose = is_wrapper || (!is_archive && neighbours.with_one_work == 1 &&
                                               neighbours.with_several > 0);
      const bool has_work_apart = may_be_loose && !judge_loose_imports(name, files).apart.empty();
      const std::size_t programs = ImportGraph(files).main_programs().size();
      if (!has_work_apart &&
          (programs <= 1 || (!is_wrapper && programs <= kMostProgramsOfOnePupil &&
                             are_one_pupils(works[name], is_archive, neighbours)))) {
        const std::string_view own_name = file_name_of(place);
        add(files, name, place, is_archive ? module_of(own_name) : std::string(own_name));
      } else {
        sort(name, files);
      }
    }
  }

  ClassFolder& found_;
};

}  // namespace

ClassFolder find_submissions(std::vector<ClassFile> files, const Assignment& assignment) {
  Names functions;
  for (const Task& task : assignment.tasks) {
    if (!task.is_given()) functions.insert(task.function.substr(0, task.function.find('.')));
  }
  std::vector<WorkFile> examined;
  examined.reserve(files.size());  // The lists below point into it.
  struct Labelled {
    std::string place;
    WorkFiles files;
  };
  std::map<std::pair<std::string, std::string>, Labelled> by_participant;
  WorkFiles unlabelled;
  std::vector<std::string> places;
  ClassFolder found;
  for (ClassFile& file : files) {
    const std::optional<MoodlePath> moodle = read_moodle_path(file.path);
    std::string name = moodle ? moodle->rest : file.path;
    examined.push_back(examine(std::move(file), std::move(name), functions));
    const WorkFile& work = examined.back();
    const bool is_left_out =
        files.size() > 1 && (work.source.starts_with(kHandOutFirstLine) || is_backup(work.path));
    if (is_left_out && !work.is_folder()) found.left_out.push_back(work.path);
    if (moodle) {
      Labelled& labelled = by_participant[{moodle->pupil, moodle->participant}];
      labelled.place = moodle->place;
      if (!is_left_out) labelled.files.push_back(&work);
      places.push_back(moodle->place);
    } else if (!is_left_out) {
      unlabelled.push_back(&work);
    }
  }
  // The folders around Moodle's are not empty, though nothing is left in them.
  std::erase_if(unlabelled, [&](const WorkFile* file) {
    const auto is_inside = [&](const std::string& place) { return place.starts_with(file->path); };
    return file->is_folder() && std::ranges::any_of(places, is_inside);
  });

  for (const auto& [who, labelled] : by_participant) {
    Submission& submission =
        found.submissions.emplace_back(submission_of(labelled.files, "", labelled.place));
    submission.pupil = who.first;
    submission.exported = Label{who.first, who.second};
    if (!who.second.empty()) submission.return_to = submission.exported;
  }
  FolderSorter(found).sort("", unlabelled);
  std::ranges::sort(found.submissions, {}, [](const Submission& submission) {
    return std::pair(fold(submission.name), submission.name);
  });
  return found;
}

ClassFolder load_class(const std::string& path, const Assignment& assignment) {
  ClassFolder found = find_submissions(read_class(path), assignment);
  // With no program anywhere and no pupil named by Moodle, it is most likely the wrong folder.
  const auto is_no_pupil = [](const Submission& submission) {
    const std::string key = submission.reasons.empty() ? "" : submission.reasons.front().key;
    return !submission.return_to && (key == "class.nothing" || key == "class.no_program");
  };
  if (std::ranges::all_of(found.submissions, is_no_pupil)) throw Error("grade.no_files", path);
  found.path = path;
  return found;
}

}  // namespace motus::teach
