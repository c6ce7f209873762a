#include "classroom/loose_imports.hpp"

#include <algorithm>

#include "classroom/paths.hpp"
#include "classroom/work_words.hpp"
#include "motus/characters.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

const Names& words_for_a_module() {
  static const Names kWords{"FONCTION", "FONCTIONS", "FUNCTIONS", "HELPERS", "LIB",
                            "MODULE",   "OUTILS",    "TOOLS",     "UTILS",   "UTILITAIRES"};
  return kWords;
}

const Names& other_impersonal_words() {
  static const Names kWords{"AFFICHAGE", "APP",    "CONSOLE", "DE",        "DEMO",   "DU",
                            "ESSAI",     "ESSAIS", "FENETRE", "GRAPHIQUE", "GUI",    "IHM",
                            "INTERFACE", "JOUER",  "LANCE",   "LANCEMENT", "LANCER", "LANCEUR",
                            "LAUNCHER",  "MENU",   "MES",     "MON",       "PARTIE", "PLAY",
                            "RUN",       "SCRIPT", "START",   "TKINTER"};
  return kWords;
}

struct FileLabel {
  Names owner;  // The words and numbers that may stand for a pupil.
  bool names_a_work = false;
  bool names_a_module = false;
  bool names_a_test = false;
};

// TP, 3 and B for "TP3_B".
std::vector<std::string> words_and_numbers(std::string_view name) {
  std::vector<std::string> words;
  bool goes_on = false;
  for (const char c : name) {
    const bool is_part = is_capital(c) || is_digit(c) || (c & 0x80) != 0;
    if (is_part && goes_on && is_digit(c) == is_digit(words.back().back())) {
      words.back() += c;
    } else if (is_part) {
      words.emplace_back(1, c);
    }
    goes_on = is_part;
  }
  return words;
}

FileLabel label_of(const WorkFile& file, const std::string& folder) {
  FileLabel label;
  for (const std::string& word :
       words_and_numbers(fold(module_of(file.name.substr(folder.size()))))) {
    if (names_a_work(word)) {
      label.names_a_work = true;
    } else if (words_for_a_module().contains(word)) {
      label.names_a_module = true;
    } else if (word == "TEST" || word == "TESTS" || word == "TESTER") {
      label.names_a_test = true;
    } else if (!names_the_lesson(word) && !other_impersonal_words().contains(word)) {
      label.owner.emplace(word);
    }
  }
  label.names_a_work = label.names_a_work && !label.names_a_module;
  return label;
}

// A number alone may be that of the lesson.
bool name_one_pupil(const FileLabel& a, const FileLabel& b) {
  const auto is_word = [](const std::string& word) { return !is_digit(word.front()); };
  return a.owner == b.owner && std::ranges::any_of(a.owner, is_word);
}

// Nobody writes a function in two files of one work.
bool repeats_a_function(const WorkFile& program, const WorkFile& module) {
  return std::ranges::any_of(
      program.functions, [&](const std::string& name) { return module.functions.contains(name); });
}

enum class Join { firm, doubtful, apart };

class ImportJudge {
 public:
  ImportJudge(const std::string& folder, const ImportGraph& graph)
      : folder_(folder), graph_(graph), has_several_works_(graph.works().size() > 1) {
    // One file that stands apart shows that the folder is not one pupil's.
    has_several_works_ =
        has_several_works_ || std::ranges::any_of(graph.direct_imports(), [&](const auto& pair) {
          return join_of(pair.first, pair.second) == Join::apart;
        });
  }

  Join join_of(const WorkFile* program, const WorkFile* module) const {
    const std::string subfolder = subfolder_of(program->name, folder_);
    if (!subfolder.empty() && subfolder == subfolder_of(module->name, folder_)) return Join::firm;
    const FileLabel own = label_of(*program, folder_);
    const FileLabel other = label_of(*module, folder_);
    if (name_one_pupil(own, other)) return Join::firm;

    const Names brought = graph_.functions_of(module);
    // It earns no points, whoever wrote it: the teacher, perhaps.
    if (brought.empty() && !module->problem && !other.names_a_work) return Join::firm;
    const bool only_starts_it =
        program->functions.empty() && !brought.empty() && brought == graph_.functions_of(program);
    const bool repeats_it = repeats_a_function(*program, *module);
    if (has_several_works_) {
      const bool is_a_work =
          only_starts_it || other.names_a_work || (repeats_it && !other.names_a_module);
      return is_a_work ? Join::apart : Join::doubtful;
    }
    // Most likely this is one pupil's own folder.
    if (own.owner.empty() || own.names_a_test || graph_.imports(module, program) ||
        (other.names_a_module && graph_.importers_of(module).size() == 1)) {
      return Join::firm;
    }
    if (only_starts_it || repeats_it) return Join::apart;
    return other.names_a_work ? Join::doubtful : Join::firm;
  }

 private:
  const std::string& folder_;
  const ImportGraph& graph_;
  bool has_several_works_;
};

}  // namespace

LooseImports judge_loose_imports(const std::string& folder, const WorkFiles& files) {
  const ImportGraph graph(files);
  const ImportJudge judge(folder, graph);
  std::set<const WorkFile*> works_apart;
  std::vector<ImportGraph::Import> unsure;
  for (const auto& [program, module] : graph.direct_imports()) {
    const Join join = judge.join_of(program, module);
    if (join != Join::firm) unsure.emplace_back(program, module);
    if (join == Join::apart) works_apart.insert(module);
  }
  LooseImports imports;
  for (const ImportGraph::Import& pair : unsure) {
    (works_apart.contains(pair.second) ? imports.apart : imports.doubtful).insert(pair);
  }
  return imports;
}

}  // namespace motus::teach
