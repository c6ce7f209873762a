#include "harness/test.hpp"
#include "harness/workspace.hpp"
#include "motus/evaluation.hpp"
#include "motus/list_reader.hpp"
#include "solve/plain_solver.hpp"
#include "trees/checkpoint.hpp"

BOOST_AUTO_TEST_SUITE(tree_files_test)

using namespace motus;
using namespace motus::test;

Lexicon small_lexicon() {
  return {WordList{words_of("BAC BAL BAR BOL")}, WordList{words_of("BLC BOA")}};
}

std::string fault_of(const std::string& text, HardMode mode = HardMode::off) {
  return error_code([&] { verify_tree(text, "", small_lexicon(), {.hard_mode = mode}); });
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string stored(std::string_view name) {
  return read_file(source_path("tests/solve/stored/" + std::string(name)), kMaxTreeBytes);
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
    const Evaluation played = game.engine().evaluate(game.scope());
    for (const TreeFormat format : {TreeFormat::json, TreeFormat::lines, TreeFormat::selby}) {
      const Evaluation read = verify_tree(write_tree(played, format), "", game.lexicon(),
                                          {game.options.rules, 6, game.options.hard_mode});
      BOOST_REQUIRE(read.classes.at(0).root == played.classes[0].root);
    }
  }
}

BOOST_AUTO_TEST_CASE(selbys_format_is_written_in_its_columns) {
  BOOST_CHECK_EQUAL(write_tree(verify_tree(kLines, "", small_lexicon()), TreeFormat::selby),
                    kSelby);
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
  BOOST_CHECK_EQUAL(fault_of(replaced(kLines, "bal,bol", "bal,boa,bol"), HardMode::hard),
                    "verify.not_hard");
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
  BOOST_CHECK_EQUAL(fault_of(replaced(stored("tree-1.json"), "\"version\":1", "\"version\":3")),
                    "tree.newer_version");
  BOOST_CHECK_EQUAL(fault_of(replaced(stored("tree-1.json"), "\"BOL\"", "7")), "tree.bad_field");
}

BOOST_AUTO_TEST_CASE(a_whole_class_cannot_go_missing_unseen) {
  const Lexicon lexicon(WordList{words_of("BAL COL DOS")});
  BOOST_CHECK_EQUAL(error_code([&] { verify_tree("bal\ncol\n", "", lexicon, {}); }),
                    "verify.missing");
  BOOST_CHECK_EQUAL(verify_tree("bal\n", "", lexicon, {}).classes.size(), 1U);
}

BOOST_AUTO_TEST_CASE(a_stored_tree_of_version_1_opens) {
  const Evaluation read = verify_tree(stored("tree-1.json"), "", small_lexicon(), {});
  BOOST_CHECK_EQUAL(read.statistics.total_guesses, 8);
  BOOST_CHECK(!read.other_lists);
  const Lexicon other(WordList{words_of("BAC BAL BAR BOL")});
  BOOST_CHECK(verify_tree(stored("tree-1.json"), "", other, {}).other_lists);
}

BOOST_AUTO_TEST_CASE(a_stored_checkpoint_of_version_1_resumes_only_its_own_search) {
  const std::string text = stored("checkpoint-1.json");
  const Lexicon lexicon(read_list(source_path("tests/solve/stored/words.txt")).list);
  PlanRequest request{{.strategy = Strategy::optimal}, {{5, 'V'}}};
  const Engine engine(lexicon, request.options);
  const Scope scope{{{5, 5}}, 'V'};
  const exact::SearchStates states = read_checkpoint(text, "", lexicon, request);
  BOOST_CHECK(!states.at(0).finished && !states[0].openers.empty());
  const Workspace workspace;
  int resumptions = 0;
  const Evaluation resumed = engine.evaluate(
      scope, {.checkpoint = workspace.write("saved", text), .on_resume = [&] { ++resumptions; }});
  BOOST_CHECK(resumed.proven() && resumptions == 1);
  BOOST_CHECK_EQUAL(resumed.statistics.total_guesses,
                    engine.evaluate(scope).statistics.total_guesses);

  const auto refusal = [&](const std::string& bytes, const Lexicon& words) {
    return error_code([&] { read_checkpoint(bytes, "", words, request); });
  };
  BOOST_CHECK_EQUAL(refusal(replaced(text, "\"floors\":[", "\"floors\":[1"), lexicon),
                    "tree.bad_field");
  BOOST_CHECK_EQUAL(refusal(text, small_lexicon()), "tree.other_search");
  request.options.hard_mode = HardMode::hard;
  BOOST_CHECK_EQUAL(refusal(text, lexicon), "tree.other_search");
}

BOOST_AUTO_TEST_SUITE_END()
