#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "harness/test.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(grade_samples_test)

using namespace motus;
using namespace motus::test;

void check_findings(const Sample& sample, const nlohmann::json& report) {
  BOOST_TEST_INFO_SCOPE(sample.name << ": " << report.dump(1));
  std::vector<std::string> to_fail;
  std::string status = "graded";
  for (std::string_view finding : split_on_spaces(sample.findings)) {
    const std::size_t equals = finding.find('=');
    const std::string key(finding.substr(0, equals));
    std::string value(finding.substr(equals + 1));
    if (equals == std::string_view::npos) {
      if (finding.ends_with('?')) status = "check";
      to_fail.emplace_back(finding.substr(0, finding.find('?')));
    } else if (key == "remark" || key == "says") {
      std::string text = key == "says"
                             ? report.at("functions").at(to_fail.at(0)).at("message").dump()
                             : report.at("remarks").dump();
      for (std::string* each : {&text, &value}) std::ranges::replace(*each, '_', ' ');
      CHECK_CONTAINS(text, value);
      // What cost points is not also said to cost none.
      if (key == "says") BOOST_CHECK(!contains(report.at("remarks").dump(), value));
    } else {
      BOOST_CHECK_EQUAL(report.at("functions").at(to_fail.at(0)).value(key, nlohmann::json()),
                        value);
    }
  }
  BOOST_CHECK_EQUAL(report.at("status"), status);
  int points = report.at("out_of");
  for (const auto& [function, mark] : report.at("functions").items()) {
    const bool must_fail = std::ranges::count(to_fail, function) > 0;
    BOOST_CHECK_MESSAGE(mark.at("passed") != must_fail, function);
    BOOST_CHECK_EQUAL(mark.at("status") == "check", contains(sample.findings, function + "?"));
    if (must_fail) points -= mark.at("out_of").get<int>();
  }
  BOOST_CHECK_EQUAL(report.at("points"), points);
}

// A folder of whole submissions, with their right marks in expected.tsv.
void check_folder(const std::string& name) {
  const Workspace workspace;
  workspace.write("list.txt", "banane\nbateau\nchat\nmaison\njardin\ncheval\nfenetre\n");
  const std::string folder = source_path("tests/teach/submissions/" + name);
  const std::string table = read_file(folder + "/expected.tsv", kMebibyte);
  for (const std::string game : {"motus", "simple", "pendu"}) {
    const nlohmann::json reports =
        graded(workspace, shell_word(folder) + "/" + game +
                              " --dict list.txt --time-limit 0.4 --game " + game);
    std::size_t rows = 0;
    for (const std::string_view line : split_lines(table)) {
      if (!line.starts_with(game + "\t")) continue;
      const std::string_view rest = line.substr(game.size() + 1);
      const std::string_view findings = rest.substr(rest.find('\t') + 1);
      const Sample sample{std::string(rest.substr(0, rest.find('\t'))), "",
                          std::string(findings.substr(0, findings.find('\t')))};
      const auto report = std::ranges::find_if(reports, [&](const nlohmann::json& one) {
        return one.at("file").get<std::string>().starts_with(sample.name);
      });
      BOOST_REQUIRE_MESSAGE(report != reports.end(), sample.name);
      check_findings(sample, *report);
      ++rows;
    }
    BOOST_CHECK_EQUAL(reports.size(), rows);
  }
}

void check_class(const std::string& game, int out_of) {
  const Workspace workspace;
  const std::vector<Sample> samples = samples_of(game);
  for (const Sample& sample : samples) workspace.write("class/" + sample.name, sample.text);
  // Marks do not depend on the list, which every sample reads many times.
  workspace.write("list.txt", "banane\nbateau\nchat\nmaison\n");
  const nlohmann::json reports =
      graded(workspace, "class --dict list.txt --time-limit 0.4 --game " + game);
  BOOST_REQUIRE_EQUAL(reports.size(), samples.size());
  for (const nlohmann::json& report : reports) {
    BOOST_CHECK_EQUAL(report.at("out_of"), out_of);
    BOOST_CHECK_EQUAL(contains(report.at("remarks").dump(), "given function"),
                      report.at("file") == "given_function_broken.py");
    check_findings(*std::ranges::find(samples, report.at("file").get<std::string>(), &Sample::name),
                   report);
  }
}

BOOST_AUTO_TEST_CASE(each_motus_sample_loses_the_points_of_its_fault_alone) {
  check_class("motus", 17);
}
BOOST_AUTO_TEST_CASE(each_simple_sample_loses_the_points_of_its_fault_alone) {
  check_class("simple", 20);
}
BOOST_AUTO_TEST_CASE(each_pendu_sample_loses_the_points_of_its_fault_alone) {
  check_class("pendu", 20);
}

BOOST_AUTO_TEST_CASE(programs_that_were_once_marked_wrongly) { check_folder("cases"); }
BOOST_AUTO_TEST_CASE(programs_written_without_sight_of_the_grader) { check_folder("independent"); }

BOOST_AUTO_TEST_SUITE_END()
