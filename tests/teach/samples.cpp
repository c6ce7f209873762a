#include "samples.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "harness/test.hpp"

namespace motus::test {

std::vector<Sample> samples_of(const std::string& game) {
  const std::string folder = source_path("tests/teach/submissions/" + game);
  const std::string plain = read_file(folder + "/correct/plain.py", kMebibyte);
  std::vector<Sample> samples;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".py") continue;
    Sample sample{file.path().filename(), read_file(file.path(), kMebibyte)};
    if (file.path().parent_path().filename() == "changes") {
      sample.findings = sample.text.substr(1, sample.text.find('\n') - 1);
      sample.text = sample.name.starts_with("top_") ? sample.text + plain : plain + sample.text;
    }
    samples.push_back(std::move(sample));
  }
  return samples;
}

std::string sample_text(const std::string& game, const std::string& name) {
  const std::vector<Sample> samples = samples_of(game);
  const auto found = std::ranges::find(samples, name, &Sample::name);
  BOOST_REQUIRE(found != samples.end());
  return found->text;
}

bool bubblewrap_runs() {
#ifdef MOTUS_NO_SANDBOX
  return false;
#else
  static const bool runs = run("bwrap --unshare-all --ro-bind / / --dev /dev true").code == 0;
  return runs;
#endif
}

std::string grade_command_line(const std::string& arguments) {
  return "motus-teach grade " + arguments + (bubblewrap_runs() ? "" : " --no-sandbox");
}

nlohmann::json graded(const Workspace& workspace, const std::string& arguments) {
  const Outcome outcome = run(workspace, grade_command_line(arguments + " --format json"));
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
  return nlohmann::json::parse(outcome.out).at("submissions");
}

}  // namespace motus::test
