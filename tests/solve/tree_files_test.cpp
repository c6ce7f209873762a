#include "analysis/checkpoint.hpp"
#include "analysis/tree_file.hpp"
#include "analysis/verify.hpp"
#include "harness/test.hpp"
#include "solve/plain_solver.hpp"
#include "support/limits.hpp"

BOOST_AUTO_TEST_SUITE(tree_files_test)

using namespace motus;
using namespace motus::test;

Lexicon small_lexicon() {
  return {WordList{words_of("BAC BAL BAR BOL")}, WordList{words_of("BLC BOA")}};
}

std::string fault_of(const std::string& text, bool hard = false) {
  return error_code([&] { verify_tree(text, "", small_lexicon(), {.hard = hard}); });
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string stored(std::string_view name) {
  return read_file(source_path("tests/solve/stored/" + std::string(name)), limits::kTreeBytes);
}

constexpr const char* kLines = "bal\nbal,bol\nbal,bac\nbal,bac,bar\n";
constexpr const char* kSelby =
    "bal GBG1 bol GGG2\n"
    "    GGB1 bac GGB2 bar GGG3\n"
    "             GGG2\n"
    "    GGG1\n";

BOOST_AUTO_TEST_CASE(every_format_reads_back_as_the_same_tree) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const SmallGame game = random_game(random, 2 + round % 19, 26, 30, 10);
    const Settings& settings = game.settings;
    const Plans plans = make_plans(game.lexicon(), {settings, {game.key()}});
    for (const std::string& text :
         {write_json_tree(plans, {settings.rules, settings.hard, false, 6}),
          write_tree_lines(plans), write_selby_tree(plans)}) {
      const Verified read =
          verify_tree(text, "", game.lexicon(), {settings.rules, 6, settings.hard});
      BOOST_REQUIRE(read.plans.classes.at(0).root == plans.classes[0].root);
    }
  }
}

BOOST_AUTO_TEST_CASE(selbys_format_is_written_in_its_columns) {
  BOOST_CHECK_EQUAL(write_selby_tree(verify_tree(kLines, "", small_lexicon(), {}).plans), kSelby);
}

BOOST_AUTO_TEST_CASE(a_tree_is_read_as_people_save_it) {
  BOOST_CHECK_EQUAL(
      fault_of("\xEF\xBB\xBF# mine\r\nBAL;;\r\n\"BAL\"; BOL;\r\n\r\nBAL\tBAC\rBal Bac Bar"),
      "none");
  BOOST_CHECK_EQUAL(fault_of("bal RBR1 bol RRR2\nRRB1 bac RRB2 bar RRR3\nbal RRB1 bac RRR2\nRRR1"),
                    "none");
}

BOOST_AUTO_TEST_CASE(each_fault_of_a_strategy_is_named) {
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,bof,bol")), "verify.not_accepted");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,col,bol")), "verify.other_class");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,boa,bol")), "none");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,boa,bol"), true), "verify.not_hard");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,bol,bol")), "verify.after_win");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,boa")), "verify.not_target");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol\n", "")), "verify.missing");
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bac,bar", "bal,bar")), "verify.two_guesses");
  BOOST_CHECK_EQUAL(fault_of(replaced(kSelby, "GBG1", "GYG1")), "verify.wrong_verdict");
  BOOST_CHECK_EQUAL(fault_of(replaced(stored("tree-1.json"), "\"202\"", "\"212\"")),
                    "verify.wrong_verdict");
}

BOOST_AUTO_TEST_CASE(what_is_no_tree_is_bad_input) {
  BOOST_CHECK_EQUAL(fault_of("\n"), "tree.empty");
  BOOST_CHECK_EQUAL(fault_of("bal,b4l"), "tree.bad_token");
  BOOST_CHECK_EQUAL(fault_of("GGG7"), "tree.bad_token");
  BOOST_CHECK_EQUAL(fault_of("bal GGG0"), "tree.bad_token");
  BOOST_CHECK_EQUAL(fault_of("{\"a\":" + std::string(100'000, '[')), "tree.too_deep");
  BOOST_CHECK_EQUAL(fault_of(stored("tree-1.json").substr(0, 200)), "tree.not_json");
  BOOST_CHECK_EQUAL(fault_of(stored("checkpoint-1.json")), "tree.other_format");
  BOOST_CHECK_EQUAL(fault_of(replaced(stored("tree-1.json"), "\"version\":1", "\"version\":2")),
                    "tree.newer_version");
  BOOST_CHECK_EQUAL(fault_of(replaced(stored("tree-1.json"), "\"BOL\"", "7")), "tree.bad_field");
}

BOOST_AUTO_TEST_CASE(a_whole_class_cannot_go_missing_unseen) {
  const Lexicon lexicon(WordList{words_of("BAL COL DOS")});
  BOOST_CHECK_EQUAL(error_code([&] { verify_tree("bal\ncol\n", "", lexicon, {}); }),
                    "verify.missing");
  BOOST_CHECK_EQUAL(verify_tree("bal\n", "", lexicon, {}).plans.classes.size(), 1U);
}

BOOST_AUTO_TEST_CASE(a_stored_tree_of_version_1_opens) {
  const Verified read = verify_tree(stored("tree-1.json"), "", small_lexicon(), {});
  BOOST_CHECK_EQUAL(read.plans.statistics().total_guesses, 8);
  BOOST_CHECK(!read.other_lists);
  const Lexicon other(WordList{words_of("BAC BAL BAR BOL")});
  BOOST_CHECK(verify_tree(stored("tree-1.json"), "", other, {}).other_lists);
}

BOOST_AUTO_TEST_CASE(a_stored_checkpoint_of_version_1_resumes_only_its_own_search) {
  const std::string text = stored("checkpoint-1.json");
  const Lexicon lexicon(read_word_list(source_path("tests/solve/stored/words.txt")));
  PlanRequest request{{.strategy = Strategy::optimal}, {{5, 'V'}}};
  const std::int64_t optimum = make_plans(lexicon, request).statistics().total_guesses;
  Ledger ledger = read_checkpoint(text, "", lexicon, request);
  BOOST_CHECK(!ledger.at(0).finished && !ledger[0].openers.empty());
  request.ledger = &ledger;
  const Plans resumed = make_plans(lexicon, request);
  BOOST_CHECK(resumed.proven());
  BOOST_CHECK_EQUAL(resumed.statistics().total_guesses, optimum);

  const auto refusal = [&](const std::string& bytes, const Lexicon& words) {
    return error_code([&] { read_checkpoint(bytes, "", words, request); });
  };
  BOOST_CHECK_EQUAL(refusal(replaced(text, "\"floors\":[", "\"floors\":[1"), lexicon),
                    "tree.bad_field");
  BOOST_CHECK_EQUAL(refusal(text, small_lexicon()), "tree.other_search");
  request.settings.hard = true;
  BOOST_CHECK_EQUAL(refusal(text, lexicon), "tree.other_search");
}

BOOST_AUTO_TEST_SUITE_END()
