#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "classroom/archive.hpp"

/// What each file of a class is, and which programs use which files. No code is run.
namespace motus::teach {

using Names = std::set<std::string, std::less<>>;

struct WorkFile : ClassFile {
  std::string name;  ///< `path`, without what the platform put in front of it.
  bool is_program = false;
  std::string source;     ///< A program's Python, in UTF-8.
  Names imports;          ///< As paths without an extension: `a/b` for `import a.b`.
  Names functions;        ///< Those of the assignment that it defines.
  bool may_play = false;  ///< The assignment grades the game of a script, which this may be.

  bool is_folder() const { return path.ends_with('/'); }

  /// A report, a photograph or a screenshot.
  bool is_document() const;

  /// Whether this program has the name of `other` in one of its strings.
  bool mentions(const WorkFile& other) const;
};

using WorkFiles = std::vector<const WorkFile*>;

/// `functions` are those that the pupils must write; a class stands for its methods.
WorkFile examine(ClassFile file, std::string name, const Names& functions);

/// Who imports whom, among some files.
class ImportGraph {
 public:
  using Import = std::pair<const WorkFile*, const WorkFile*>;  ///< A program and its module.

  /// The imports of `ignored` are taken to find nothing.
  explicit ImportGraph(const WorkFiles& files, const std::set<Import>& ignored = {});

  const std::set<Import>& direct_imports() const { return direct_imports_; }

  /// What `program` imports, itself or through others.
  const WorkFiles& modules_of(const WorkFile* program) const { return modules_.at(program); }
  const WorkFiles& importers_of(const WorkFile* program) const { return importers_.at(program); }
  bool imports(const WorkFile* program, const WorkFile* other) const;

  /// The programs to grade: neither a helper module, nor a script that only starts or tests
  /// another.
  WorkFiles main_programs() const;

  /// Those of them that attempt the assignment, or may: not the scraps beside them.
  WorkFiles works() const;

  /// The assignment's functions that `program` defines or may import.
  Names functions_of(const WorkFile* program) const;

 private:
  bool only_starts_another(const WorkFile* program) const;

  WorkFiles programs_;
  std::set<Import> direct_imports_;
  std::map<const WorkFile*, WorkFiles> modules_;
  std::map<const WorkFile*, WorkFiles> importers_;
};

/// `a/b` for `a/b.py`, `a/b.py.txt` or `a/b.ipynb`.
std::string module_of(std::string_view path);

}  // namespace motus::teach
