#include "json_run.hpp"

BOOST_AUTO_TEST_SUITE(comparison_test)

using namespace motus::test;

void check_as_alone(const nlohmann::json& result, const std::string& options) {
  const auto alone = json_from("motus-eval " + options);
  for (const char* field : {"targets", "total_guesses", "worst", "failures", "histogram"}) {
    BOOST_CHECK_EQUAL(result[field], alone[field]);
  }
}

BOOST_AUTO_TEST_CASE(each_strategy_has_the_figures_that_it_has_alone) {
  const auto report =
      json_from("motus-eval --first-letter B --compare minimax,Entropy,optimal --time-limit 100");
  BOOST_REQUIRE_EQUAL(report["comparison"].size(), 3);
  for (const auto& result : report["comparison"]) {
    check_as_alone(result, "--first-letter B --strategy " + result["name"].get<std::string>());
    if (result["rank"] == 1) BOOST_CHECK_EQUAL(result["name"], report["strategy"]);
  }
  BOOST_CHECK_EQUAL(report["comparison"][2]["proven"], true);
  BOOST_CHECK_EQUAL(report["total_guesses"], report["comparison"][2]["total_guesses"]);
}

BOOST_AUTO_TEST_CASE(openers_are_compared_target_by_target) {
  const Workspace workspace;
  workspace.write("targets", "bumpy\ndumpy\njumpy\n");
  workspace.write("guesses", "jibed\ncrane\n");
  const std::string command =
      "motus-eval --rules wordle --targets targets --guesses guesses --compare 'crane, "
      "bumpy,jibed'";
  BOOST_CHECK_EQUAL(run(workspace, command + " --format csv").out,
                    "rank,strategy,opener,bits,targets,total_guesses,mean,weighted_mean,worst,"
                    "failures,quicker,slower,proven,place\n"
                    "3,entropy,CRANE,0.000000,3,9,3.000000,,3,0,0,3,false,3\n"
                    "2,entropy,BUMPY,0.918296,3,6,2.000000,,3,0,1,1,false,1\n"
                    "1,entropy,JIBED,1.584963,3,6,2.000000,,2,0,0,0,false,1\n");

  const auto sure = json_from(workspace, command + " --strategy optimal --tries 2");
  BOOST_CHECK_EQUAL(sure["comparison"][0]["name"], "JIBED");
  BOOST_CHECK_EQUAL(sure["cannot_always_win"].size(), 2);
  const Outcome none = run(workspace, command + " --strategy optimal --tries 1 --format json");
  BOOST_CHECK_EQUAL(none.code, 1);
  BOOST_CHECK_EQUAL(nlohmann::json::parse(none.out)["error"], "no_strategy");
}

BOOST_AUTO_TEST_CASE(the_table_goes_by_rank_and_shows_gaps_ties_and_those_left_out) {
  const Workspace workspace;
  workspace.write("targets", "bumpy\ndumpy\njumpy\n");
  workspace.write("guesses", "jibed\ncrane\n");
  const std::string lists = "motus-eval --rules wordle --targets targets --guesses guesses ";
  const std::string openers = lists + "--compare crane,bumpy,jibed";
  CHECK_CONTAINS(run(workspace, openers).out,
                 "   Opener   Bits    Mean  Total  Gap  Worst  Failures  Quicker  Slower\n"
                 "1  JIBED   1.585  2.0000      6    -      2         0        -       -\n"
                 "1  BUMPY   0.918  2.0000      6  tie      3         0        1       1\n"
                 "3  CRANE   0.000  3.0000      9   +3      3         0        0       3\n");
  CHECK_CONTAINS(run(workspace, openers + " --strategy optimal --tries 2").out,
                 "-  CRANE       -       -      -    -      -         -        -       -  "
                 "cannot always win\n");
  CHECK_CONTAINS(run(workspace, lists + "--compare entropy,optimal").out,
                 "tied for best: entropy, optimal\n");
  CHECK_CONTAINS(run("motus-eval --length 4 --compare minimax,optimal").out,
                 "best strategy: optimal\n");
}

BOOST_AUTO_TEST_CASE(the_hardest_words_say_how_many_ties_they_leave_out) {
  const Workspace workspace;
  workspace.write("list", "ba\nbb\nca\ncb\nda\ndb\nea\neb\nfa\nfb\nga\ngb\nha\n");
  // Six words take two guesses and seven take one, of which the list has room for four.
  CHECK_CONTAINS(run(workspace, "motus-eval --dict list --length 2").out,
                 "\nand 3 more that are as hard as the last\n");
  BOOST_CHECK(!contains(run(workspace, "motus-eval --dict list --length 2 --first-letter B").out,
                        "as hard as"));
}

BOOST_AUTO_TEST_CASE(a_ranking_orders_the_suggested_openers_by_their_real_mean) {
  const auto ranked = json_from("motus-eval --first-letter B --rank-openers 5")["comparison"];
  const std::string suggested = run("motus-solve B --prior uniform --strategy entropy --vocabulary "
                                    "clean --top 5 --format csv")
                                    .out;
  BOOST_REQUIRE_EQUAL(ranked.size(), 5);
  double mean = 0;
  for (const auto& result : ranked) {
    const std::string opener = result["opener"];
    CHECK_CONTAINS(suggested, opener);
    check_as_alone(result, "--opener " + opener);
    BOOST_CHECK_GE(result["mean"].get<double>(), mean);
    mean = result["mean"];
  }
}

BOOST_AUTO_TEST_CASE(a_ranking_of_many_classes_keeps_the_best_tree_of_each) {
  const Workspace workspace;
  const std::string command = "motus-eval --length 4 --rank-openers 3";
  const auto ranked = json_from(workspace, command + " --tree tree");
  const auto verified = json_from(workspace, "motus-eval --verify tree");
  auto classes = ranked["classes"];
  for (auto& entry : classes) entry["restricted_to"] = nullptr;
  BOOST_CHECK_EQUAL(verified["classes"], classes);
  BOOST_CHECK_LE(ranked["total_guesses"], json_from("motus-eval --length 4")["total_guesses"]);
  CHECK_CONTAINS(run(command).out, "\nZ...  ");
  check_same_on_any_threads(command + " --format json");
}

BOOST_AUTO_TEST_CASE(under_a_prior_the_weighted_mean_decides) {
  const Workspace workspace;
  workspace.write("list", "bumpy 1\ndumpy 9\n");
  const auto report = json_from(
      workspace, "motus-eval --rules wordle --dict list --prior frequency --compare bumpy,dumpy");
  BOOST_CHECK_EQUAL(report["comparison"][1]["rank"], 1);
  BOOST_CHECK_SMALL(report["weighted_mean"].get<double>() - 1.1, 1e-6);
  CHECK_CONTAINS(
      run(workspace,
          "motus-eval --rules wordle --dict list --prior frequency --compare bumpy,dumpy")
          .out,
      "  +0.8000  ");
}

BOOST_AUTO_TEST_CASE(a_list_that_cannot_be_compared_is_refused) {
  check_refused("motus-eval --compare entropy", "two names or more");
  check_refused("motus-eval --compare entropy,minmax", "\"minmax\" is no strategy");
  check_refused("motus-eval --compare entropy,entropy", "twice");
  check_refused("motus-eval --compare BRAVOS,CARIES", "do not open the same games");
  check_refused("motus-eval --compare BRAVOS,BXXXXX", "not an accepted guess");
  check_refused("motus-eval --compare BRAVOS,BALISE --opener BANANE", "do not go together");
  check_refused("motus-eval --compare entropy,minimax --strategy entropy", "do not go together");
  check_refused("motus-eval --compare entropy,minimax --rank-openers 2", "do not go together");
  check_refused("motus-eval --compare entropy,minimax --time-limit 1", "optimal");
  check_refused("motus-eval --rank-openers 0", "rank-openers");
  BOOST_CHECK_EQUAL(json_from("motus-eval --compare OPTIMAL,OPTIONS")["classes"].size(), 1);
}

BOOST_AUTO_TEST_SUITE_END()
