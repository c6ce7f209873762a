#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(layers_test)

using namespace motus;
using namespace motus::test;

// Fails for each `#include "FOLDER/..."` under `folder` whose FOLDER is not allowed.
void check_includes(const std::string& folder, const std::vector<std::string>& allowed) {
  constexpr std::string_view kInclude = "#include \"";
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (!file.path().string().ends_with("pp")) continue;
    const std::string text = read_file(file.path(), limits::kListBytes);
    for (std::string_view line : split_lines(text)) {
      if (!line.starts_with(kInclude) || !contains(line, "/")) continue;
      line.remove_prefix(kInclude.size());
      BOOST_CHECK_MESSAGE(std::ranges::count(allowed, line.substr(0, line.find('/'))) > 0,
                          file.path() << " includes " << line);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_folder_of_the_library_uses_only_those_before_it) {
  std::vector<std::string> allowed{"motus", "hwy"};
  check_includes("lib/include", allowed);
  for (const char* folder :
       {"base", "words", "feedback", "game", "search", "trees", "engine", "report"}) {
    allowed.emplace_back(folder);
    check_includes("lib/" + allowed.back(), allowed);
  }
}

// The build keeps private headers off their include path; this also bars a way round by "../".
BOOST_AUTO_TEST_CASE(the_solver_and_the_evaluator_use_the_installed_headers_alone) {
  check_includes("tools/cli", {"motus", "cli"});
  check_includes("tools/solve", {"motus", "cli"});
  check_includes("tools/eval", {"motus", "cli", "eval"});
}

BOOST_AUTO_TEST_SUITE_END()
