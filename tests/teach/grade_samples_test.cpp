#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/test.hpp"
#include "samples.hpp"
#include "support/text.hpp"

BOOST_AUTO_TEST_SUITE(grade_samples_test)

using namespace motus;
using namespace motus::test;

void check_findings(const Sample& sample, const nlohmann::json& report) {
  BOOST_TEST_INFO_SCOPE(sample.name << ": " << report.dump(1));
  std::vector<std::string> to_fail;
  for (const std::string_view finding : split_on_spaces(sample.findings)) {
    const std::size_t equals = finding.find('=');
    const std::string key(finding.substr(0, equals));
    std::string value(finding.substr(equals + 1));
    if (equals == std::string_view::npos) {
      to_fail.push_back(key);
    } else if (key == "remark") {
      std::string remarks = report.at("remarks").dump();
      for (std::string* text : {&remarks, &value}) std::ranges::replace(*text, '_', ' ');
      CHECK_CONTAINS(remarks, value);
    } else {
      BOOST_CHECK_EQUAL(report.at("functions").at(to_fail.at(0)).value(key, nlohmann::json()),
                        value);
    }
  }
  const bool given_are_blamed = contains(report.at("remarks").dump(), "given function");
  BOOST_CHECK_EQUAL(given_are_blamed, sample.name == "given_function_broken.py");
  int points = report.at("out_of");
  for (const auto& [function, mark] : report.at("functions").items()) {
    const bool must_fail = std::ranges::count(to_fail, function) > 0;
    BOOST_CHECK_MESSAGE(mark.at("passed") != must_fail, function);
    if (must_fail) points -= mark.at("out_of").get<int>();
  }
  BOOST_CHECK_EQUAL(report.at("points"), points);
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

BOOST_AUTO_TEST_SUITE_END()
