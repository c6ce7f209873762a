#include "classroom/work_file.hpp"

#include <algorithm>

#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "classroom/python_tokens.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/text.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

bool is_python_name(std::string_view path) {
  return has_extension(path, {"py", "pyw"}) ||
         (has_extension(path, {"txt"}) && has_extension(without_extension(path), {"py"}));
}

bool is_plain_text(std::string_view text) {
  return text.find('\0') == text.npos && !text.starts_with("{\\rtf") && !text.starts_with("%PDF");
}

bool looks_like_python(std::string_view text) {
  return std::ranges::any_of(code_lines(text), [](const CodeLine& line) {
    const bool is_import = (line[0] == "import" && line.tokens.size() == 2) ||
                           (line[0] == "from" && line[2] == "import");
    return !line.defined_function().empty() || is_import || (line[0] == "print" && line[1] == "(");
  });
}

// A file of any other name is a program if it reads as one.
void read_program(WorkFile& file) {
  const bool is_notebook = has_extension(file.name, {"ipynb"});
  const bool is_named = is_notebook || is_python_name(file.name);
  file.is_program = is_named;
  const Remark too_large{"class.too_large", {file.name, std::to_string(kProgramBytes / kMebibyte)}};
  if (is_python_name(file.name) && file.problem && file.problem->key == too_large.key) {
    file.problem = too_large;  // The limit to state is that of a program.
  }
  if (file.problem || file.is_folder() || file.is_document() ||
      has_extension(file.name, {"md", "rst", "tex", "html", "htm", "csv", "tsv", "toml"})) {
    return;
  }
  std::string text = decode_text(file.content);
  if (std::optional<std::string> code = notebook_code(text)) {
    text = std::move(*code);
  } else if (!is_plain_text(text)) {
    if (is_named) file.problem = {"class.not_text", {file.name}};
    return;
  } else if (is_notebook && (trim(text).starts_with('{') || !looks_like_python(text))) {
    file.problem = {"class.notebook_damaged", {file.name}};
    return;
  } else if (!is_named && !looks_like_python(text.substr(0, kProgramBytes))) {
    return;
  }
  file.is_program = true;
  if (text.size() <= kProgramBytes) {
    file.source = std::move(text);
  } else {
    file.problem = too_large;
  }
}

// Reads `a.b.c` from `at`, as `a/b/c`.
std::string take_dotted_name(const CodeLine& line, std::size_t& at) {
  std::string path;
  while (line[at] == ".") ++at;
  while (!line[at].empty() && line[at] != "import") {
    path += line[at++];
    if (line[at] != ".") break;
    path += '/';
    ++at;
  }
  return path;
}

void add_imports(const CodeLine& line, Names& imports) {
  std::string package;
  for (std::size_t at = 0; at < line.tokens.size();) {
    const std::string_view word = line[at++];
    if (word == ";") package.clear();
    if (word == "from") package = take_dotted_name(line, at);
    if (word != "import") continue;
    if (!package.empty()) imports.insert(package);
    for (bool more = true; more; at += more ? 1 : 0) {
      if (line[at] == "(") ++at;
      const std::string path = (package.empty() ? "" : package + "/") + take_dotted_name(line, at);
      imports.insert({path, path.substr(0, path.find('/'))});
      if (line[at] == "as") at += 2;
      more = line[at] == ",";
    }
  }
}

// A pupil who names a file random.py has not written everyone else's helper module.
bool is_standard_module(std::string_view name) {
  static const Names kModules{"collections", "copy",   "csv",  "doctest", "json",
                              "math",        "os",     "re",   "sys",     "random",
                              "secrets",     "string", "time", "tkinter", "turtle"};
  return kModules.contains(name);
}

// Enough for any pupil's own modules. A library copied in with them would take long to follow.
constexpr std::size_t kMostModules = 100;

using Modules = std::map<std::string, const WorkFile*>;

// Beside the program, or in a folder above it.
const WorkFile* find_module(const Modules& modules, std::string_view folder,
                            const std::string& module) {
  if (is_standard_module(module)) return nullptr;
  for (;; folder = folder_of(folder.substr(0, folder.size() - 1))) {
    for (const char* end : {"", "/__init__"}) {
      const auto found = modules.find(std::string(folder) + module + end);
      if (found != modules.end()) return found->second;
    }
    if (folder.empty()) return nullptr;
  }
}

}  // namespace

std::string module_of(std::string_view path) {
  const std::string_view stem = without_extension(path);
  return std::string(has_extension(stem, {"py", "ipynb", "tar"}) ? without_extension(stem) : stem);
}

bool WorkFile::is_document() const {
  return has_extension(name, {"pdf", "doc", "docx", "odt", "rtf", "pages", "pptx", "odp", "png",
                              "jpg", "jpeg", "heic"});
}

bool WorkFile::mentions(const WorkFile& other) const {
  // The extension may be added apart, as in theme + ".txt".
  const std::string_view whole = file_name_of(other.name);
  if (whole.empty()) return false;
  const std::string stem(without_extension(whole));
  const std::string_view extension = whole.substr(stem.size());
  if (source.find(stem) == source.npos || source.find(extension) == source.npos) return false;
  for (const CodeLine& line : code_lines(source)) {
    for (const auto& [kind, text] : line.tokens) {
      if (kind != Token::Kind::string || text.size() < 2) continue;
      const std::string_view inside = text.substr(0, text.size() - 1);
      const std::string_view last = inside.substr(inside.find_last_of("/\\\"'") + 1);
      if (last == whole || last == stem) return true;
    }
  }
  return false;
}

WorkFile examine(ClassFile file, std::string name, const Names& functions) {
  WorkFile work{std::move(file), std::move(name)};
  read_program(work);
  work.may_play =
      functions.contains("__main__") && !fold(file_name_of(work.name)).starts_with("TEST");
  for (const CodeLine& line : code_lines(work.source)) {
    add_imports(line, work.imports);
    const std::string_view defined = line[0] == "class" ? line[1] : line.defined_function();
    if (functions.contains(defined)) work.functions.emplace(defined);
  }
  return work;
}

ImportGraph::ImportGraph(const WorkFiles& files, const std::set<Import>& ignored) {
  Modules by_name;
  for (const WorkFile* file : files) {
    if (!file->is_program) continue;
    programs_.push_back(file);
    importers_[file];
    const WorkFile*& known = by_name[module_of(file->name)];
    if (known == nullptr || file->name.ends_with(".py")) known = file;
  }
  std::map<const WorkFile*, WorkFiles> direct;
  for (const WorkFile* program : programs_) {
    for (const std::string& module : program->imports) {
      const WorkFile* found = find_module(by_name, folder_of(program->name), module);
      if (found == nullptr || found == program || ignored.contains({program, found})) continue;
      direct[program].push_back(found);
      direct_imports_.emplace(program, found);
    }
  }
  for (const WorkFile* program : programs_) {
    WorkFiles reached{program};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const WorkFile* module : direct[reached[i]]) {
        if (reached.size() > kMostModules || std::ranges::count(reached, module) > 0) continue;
        reached.push_back(module);
        importers_[module].push_back(program);
      }
    }
    modules_[program].assign(reached.begin() + 1, reached.end());
  }
}

bool ImportGraph::imports(const WorkFile* program, const WorkFile* other) const {
  return std::ranges::count(modules_of(program), other) > 0;
}

Names ImportGraph::functions_of(const WorkFile* program) const {
  Names all = program->functions;
  for (const WorkFile* module : modules_of(program)) {
    all.insert(module->functions.begin(), module->functions.end());
  }
  return all;
}

// A script that has no function of its own is still the program if it alone brings them together,
// or if its own game is graded.
bool ImportGraph::only_starts_another(const WorkFile* program) const {
  const Names all = functions_of(program);
  const auto has_all = [&](const WorkFile* module) {
    return !module->functions.empty() && functions_of(module) == all;
  };
  return program->functions.empty() && !program->may_play &&
         std::ranges::any_of(modules_of(program), has_all);
}

WorkFiles ImportGraph::main_programs() const {
  std::set<const WorkFile*> starters;
  for (const WorkFile* program : programs_) {
    if (only_starts_another(program)) starters.insert(program);
  }
  const auto rank = [](const WorkFile* file) { return std::pair(file->functions.size(), file); };
  WorkFiles mains = programs_;
  std::erase_if(mains, [&](const WorkFile* file) {
    const auto is_above = [&](const WorkFile* importer) {
      if (starters.contains(importer)) return functions_of(file).empty();
      return !imports(file, importer) || rank(importer) > rank(file);
    };
    return starters.contains(file) || std::ranges::any_of(importers_of(file), is_above);
  });
  return mains;
}

WorkFiles ImportGraph::works() const {
  WorkFiles mains = main_programs();
  const auto is_scrap = [&](const WorkFile* file) {
    return !file->problem && functions_of(file).empty();
  };
  if (!std::ranges::all_of(mains, is_scrap)) std::erase_if(mains, is_scrap);
  return mains;
}

}  // namespace motus::teach
