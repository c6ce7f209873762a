#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(status_line_test)

using namespace motus::test;

// The list comes from a pipe that nobody has written to, so the run lasts as long as a test needs.
BOOST_FIXTURE_TEST_CASE(every_tool_counts_the_seconds_of_a_silence, Workspace) {
  for (const std::string tool : {"motus-solve B", "motus-eval", "motus-teach words"}) {
    PseudoTerminal terminal(*this, "rm -f list; mkfifo list; " + tool + " --dict list");
    REQUIRE_SHOWS(terminal, " s: working");
    motus::write_file(path("list"), "banane\nbateau\n");
    BOOST_CHECK_EQUAL(terminal.exit_code(), 0);
    BOOST_CHECK_MESSAGE(!contains(terminal.screen(), "working"), terminal.screen());
  }
}

BOOST_FIXTURE_TEST_CASE(ctrl_c_erases_the_line, Workspace) {
  PseudoTerminal terminal(*this, "mkfifo list; motus-play --lang fr --dict list");
  REQUIRE_SHOWS(terminal, " s : travail en cours");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
  BOOST_CHECK(!contains(terminal.screen(), "travail"));
}

BOOST_FIXTURE_TEST_CASE(a_wait_for_the_user_or_a_job_in_the_background_shows_none, Workspace) {
  PseudoTerminal prompt(*this, "motus-play --plain");
  PseudoTerminal editor(*this, "motus-solve --interactive");
  PseudoTerminal screen(*this, "motus-play");
  PseudoTerminal list(*this, "motus-solve --dict - B");
  PseudoTerminal behind(*this, "mkfifo a; motus-solve --dict a B & wait");
  PseudoTerminal witness(*this, "mkfifo b; motus-solve --dict b B");
  REQUIRE_SHOWS(witness, "1 s: working");
  motus::write_file(path("a"), "banane\n");
  for (PseudoTerminal* terminal : {&prompt, &editor, &screen, &list, &behind}) {
    terminal->wait_until([] { return true; });
    BOOST_CHECK_MESSAGE(!contains(terminal->output(), "working"), terminal->screen());
  }
}

BOOST_FIXTURE_TEST_CASE(the_rest_of_a_paste_never_reaches_the_shell, Workspace) {
  struct Case {
    std::string command;
    std::string prompt;
    std::string lines;
  };
  for (const auto& [command, prompt, lines] :
       {Case{"motus-play --game simple --target banane", "6 letters", "banane\r"},
        Case{"motus-play --game simple --target banane --plain", "Your guess", "banane\r"},
        Case{"motus-solve --interactive B", "BRULEE", "banane=222222\r"}}) {
    PseudoTerminal terminal(*this, command + "; echo in the shell; read -r x; echo \"got <$x>\"");
    REQUIRE_SHOWS(terminal, prompt);
    terminal.type(lines + "bateau\rbravos\rbal");
    REQUIRE_SHOWS(terminal, "in the shell");
    BOOST_CHECK(terminal.is_in_line_mode());
    terminal.type("next\r");
    REQUIRE_SHOWS(terminal, "got <next>");
  }
}

BOOST_FIXTURE_TEST_CASE(a_tool_that_reads_nothing_leaves_the_shell_its_input, Workspace) {
  PseudoTerminal terminal(*this, "read -r _; motus-solve B; read -r x; echo \"got <$x>\"");
  terminal.type("\rnext\r");
  REQUIRE_SHOWS(terminal, "got <next>");
}

BOOST_AUTO_TEST_SUITE_END()
