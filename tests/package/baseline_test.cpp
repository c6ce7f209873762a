#include "base/text.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(baseline_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(it_finds_the_totals_of_motus_eval) {
  const Workspace workspace;
  run(workspace, "grep -x '[BV]A...' " + shell_word(source_path("data/guesses.txt")) + " >words");
  for (const std::string rules : {"motus", "wordle"}) {
    for (const auto& [job, strategy] : {std::pair("greedy", "entropy"), {"optimal", "optimal"}}) {
      BOOST_TEST_INFO_SCOPE(rules + " " + job);
      const Outcome plain = run(workspace, "sed -n '0~5p' words >targets && motus-baseline " +
                                               std::string(job) + " " + rules + " targets words");
      BOOST_REQUIRE_MESSAGE(plain.code == 0, plain.err);
      const Outcome ours = run(workspace,
                               "motus-eval --targets targets --guesses words --length 5 "
                               "--format json --rules " +
                                   rules + " --strategy " + strategy);
      CHECK_CONTAINS(ours.out, "\n  \"total_guesses\": " +
                                   std::string(split_on_spaces(plain.out).at(3)) + ",");
    }
  }
}

BOOST_AUTO_TEST_CASE(it_refuses_what_it_cannot_play) {
  const Workspace workspace;
  workspace.write("accents", "été\n");
  workspace.write("long", "anticonstitutionnel\n");
  for (const std::string list : {"accents", "long", "missing"}) {
    const Outcome outcome = run(workspace, "motus-baseline rank motus " + list + " " + list);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, list);
  }
  CHECK_CONTAINS(run("motus-baseline rank scrabble a b").err, "usage");
}

BOOST_AUTO_TEST_SUITE_END()
