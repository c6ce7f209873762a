#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(layers_test)

using namespace motus;
using namespace motus::test;

// Whether an included path is under one of these folders. "motus" is only the installed headers.
bool is_under(std::string_view path, const std::vector<std::string>& folders) {
  return !contains(path, "..") && std::ranges::any_of(folders, [&](const std::string& folder) {
    return path.starts_with(folder + "/") &&
           (folder != "motus" || !path.starts_with("motus/teach/"));
  });
}

// Fails for each `#include "FOLDER/..."` under `folder` whose FOLDER is not allowed.
void check_includes(const std::string& folder, const std::vector<std::string>& allowed) {
  constexpr std::string_view kInclude = "#include \"";
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (!file.path().string().ends_with("pp")) continue;
    const std::string text = read_file(file.path(), limits::kListBytes);
    for (std::string_view line : split_lines(text)) {
      if (!line.starts_with(kInclude) || !contains(line, "/")) continue;
      line.remove_prefix(kInclude.size());
      BOOST_CHECK_MESSAGE(is_under(line, allowed), file.path() << " includes " << line);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_folder_of_the_library_uses_only_those_before_it) {
  std::vector<std::string> allowed{"motus", "hwy"};
  check_includes("lib/include", {"motus"});
  for (const char* folder :
       {"base", "words", "feedback", "game", "search", "trees", "engine", "report"}) {
    allowed.emplace_back(folder);
    check_includes("lib/" + allowed.back(), allowed);
  }
}

BOOST_AUTO_TEST_CASE(each_folder_of_the_teaching_library_uses_the_public_api_and_those_before_it) {
  std::vector<std::string> of_headers{"motus"};
  std::vector<std::string> of_sources{"motus"};
  for (const std::string folder : {"assignment", "grader", "classroom", "documents"}) {
    of_headers.push_back("motus/teach/" + folder);
    of_sources.insert(of_sources.end(), {folder, of_headers.back()});
    check_includes("lib/teach/include/" + of_headers.back(), of_headers);
    check_includes("lib/teach/" + folder, of_sources);
  }
}

// The build keeps private headers off their include path; this also bars a way round by "../".
BOOST_AUTO_TEST_CASE(the_front_ends_use_public_headers_alone) {
  check_includes("tools/cli", {"motus", "cli"});
  check_includes("tools/solve", {"motus", "cli"});
  check_includes("tools/eval", {"motus", "cli", "eval"});
  check_includes("tools/play", {"motus", "cli", "play"});
  check_includes("tools/teach", {"motus", "motus/teach", "cli", "teach"});
  check_includes("tools/python", {"motus"});
  check_includes("tools/web/bridge", {"motus", "web/bridge"});
  check_includes("tools/web/motus", {"motus", "web/bridge", "web/motus"});
  check_includes("tools/web/teach", {"motus", "motus/teach", "web/bridge", "web/teach"});
}

BOOST_AUTO_TEST_SUITE_END()
