#pragma once

#include <set>
#include <string>

#include "classroom/work_file.hpp"

namespace motus::teach {

/// In a folder that may hold several pupils' files, `import motus` finds whichever pupil's file has
/// that name. These are the imports that may have found another's; the rest are taken as they are.
struct LooseImports {
  std::set<ImportGraph::Import> apart;     ///< The module is a work of its own, and gets its row.
  std::set<ImportGraph::Import> doubtful;  ///< The module is joined to the program, to be checked.
};

/// `files` are all those under `folder`. docs/classe.md has the rules.
LooseImports judge_loose_imports(const std::string& folder, const WorkFiles& files);

}  // namespace motus::teach
