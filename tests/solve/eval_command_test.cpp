#include <csignal>

#include "cli/interrupt.hpp"
#include "feedback/kernel.hpp"
#include "harness/process.hpp"
#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(eval_command_test)

using namespace motus;
using namespace motus::test;

constexpr const char* kFamily = "bac\nbal\nbar\nbol\nchat\n";

BOOST_AUTO_TEST_CASE(the_output_depends_on_neither_threads_nor_simd) {
  const std::string command = "motus-eval --length 4-5 --format csv ";
  const Outcome expected = run(command + "--threads 1");
  BOOST_CHECK_EQUAL(expected.code, 0);
  for (const SimdTarget& simd : simd_targets()) {
    BOOST_CHECK(run(command + "--threads 5 --simd " + std::string(simd.name)).out == expected.out);
  }
}

BOOST_AUTO_TEST_CASE(csv_has_a_row_for_each_target) {
  BOOST_CHECK_EQUAL(run("motus-eval --dict - --length all --format csv", kFamily).out,
                    "target,guesses,path\nBAC,1,BAC\nBAL,2,BAC BAL\nBAR,3,BAC BAL BAR\n"
                    "BOL,2,BAC BOL\nCHAT,1,CHAT\n");
}

BOOST_AUTO_TEST_CASE(a_game_goes_on_past_the_last_try_and_counts_as_a_failure) {
  const Outcome outcome = run("motus-eval --dict - --opener bol --tries 2 --format json", kFamily);
  BOOST_CHECK_EQUAL(outcome.code, 0);
  for (const char* field :
       {"\"targets\": 4", "\"total_guesses\": 8", "\"worst\": 3", "\"failures\": 1",
        "\"proven\": false", "\"opener\": \"BOL\"", "\"first_letter\": \"B\""}) {
    CHECK_CONTAINS(outcome.out, field);
  }
}

BOOST_AUTO_TEST_CASE(an_answer_of_no_is_json_too) {
  const Outcome outcome =
      run("motus-eval --dict - --length 3 --strategy optimal --tries 2 --format json", kFamily);
  BOOST_CHECK_EQUAL(outcome.code, 1);
  CHECK_CONTAINS(outcome.out, "\"error\": \"no_strategy\"");
  CHECK_CONTAINS(outcome.err, "B.. within 2 tries");
  const std::string wordle =
      "motus-eval --dict - --length 3 --strategy optimal --tries 2 --rules wordle";
  CHECK_CONTAINS(run(wordle, kFamily).err, "the game of 3 letters within 2 tries");
}

BOOST_AUTO_TEST_CASE(a_written_tree_verifies_and_a_broken_one_does_not) {
  const Workspace workspace;
  for (const std::string format : {"json", "selby", "lines"}) {
    const Outcome played =
        run(workspace, "motus-eval --length 4 --format csv --tree t --tree-format " + format);
    BOOST_CHECK(run(workspace, "motus-eval --verify t --format csv").out == played.out);
  }
  const Outcome broken = run(workspace, "sed 5d t | motus-eval --verify - --format json");
  BOOST_CHECK_EQUAL(broken.code, 1);
  CHECK_CONTAINS(broken.out, "\"valid\": false");
  CHECK_CONTAINS(broken.err, "is missing");
}

BOOST_AUTO_TEST_CASE(a_checkpoint_of_other_rules_is_refused_and_kept) {
  const Workspace workspace;
  const std::string command = "motus-eval --first-letter V --strategy optimal --checkpoint c ";
  const Outcome first = run(workspace, command);
  const std::string saved = workspace.read("c");
  BOOST_CHECK_EQUAL(run(workspace, command + "--hard").code, 2);
  BOOST_CHECK_EQUAL(workspace.read("c"), saved);
  const Outcome second = run(workspace, command);
  CHECK_CONTAINS(second.err, "Resuming");
  BOOST_CHECK_EQUAL(second.out, first.out);
}

BOOST_AUTO_TEST_CASE(bad_usage_gets_one_line_and_code_2) {
  for (const auto& [arguments, cause] :
       {std::pair{"--length 8-5", "a range"},
        {"--length 21", "a range"},
        {"--length 3", "4, 5, 6"},
        {"--first-letter BA", "one letter"},
        {"--first-letter B --rules wordle", "--rules motus"},
        {"--opener BZZZZZ", "not an accepted"},
        {"--opener BANANE --length 7", "--length"},
        {"--threads 0", "--threads"},
        {"--strategy optimal --time-limit nan", "seconds"},
        {"--strategy optimal --length 5 --rules wordle --memory 1", "MiB"},
        {"--html a --tree ./a", "overwrite"},
        {"--verify t --strategy optimal", "together"},
        {"--strategi optimal", "--strategy?"},
        {"B", "unexpected"}}) {
    const Outcome outcome = run(std::string("motus-eval ") + arguments);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    BOOST_CHECK_EQUAL(outcome.err.find('\n'), outcome.err.size() - 1);
    CHECK_CONTAINS(outcome.err, cause);
  }
}

BOOST_AUTO_TEST_CASE(a_full_disk_gives_code_1_and_leaves_the_old_file) {
  const Workspace workspace;
  workspace.write("t", "old");
  BOOST_CHECK_EQUAL(run(workspace, "ulimit -f 1; motus-eval --length 4 --tree t --force").code, 1);
  BOOST_CHECK_EQUAL(workspace.read("t"), "old");
  BOOST_CHECK_EQUAL(run("motus-eval --length 4 >/dev/full").code, 1);
}

BOOST_AUTO_TEST_CASE(a_long_run_shows_a_bar_and_stops_on_ctrl_c) {
  const Workspace workspace;
  PseudoTerminal terminal(workspace,
                          "motus-eval --all-targets --length all --strategy minimax --threads 1");
  REQUIRE_SHOWS(terminal, "% (");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
}

BOOST_AUTO_TEST_CASE(optimal_shows_its_bounds_and_gives_its_best_on_ctrl_c) {
  const Workspace workspace;
  PseudoTerminal terminal(workspace,
                          "motus-eval --rules wordle --length 4 --all-targets --tries 20 "
                          "--strategy optimal --format json >out");
  REQUIRE_SHOWS(terminal, "lower bound");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
  CHECK_CONTAINS(workspace.read("out"), "\"proven\": false");
  CHECK_CONTAINS(workspace.read("out"), "\"lower_bound\": ");
}

BOOST_AUTO_TEST_CASE(one_interrupt_delivered_twice_is_one_request_to_stop) {
  const tools::InterruptGuard guard;
  std::raise(SIGINT);
  std::raise(SIGINT);
  BOOST_CHECK(tools::InterruptGuard::flag());
}

BOOST_AUTO_TEST_SUITE_END()
