#include "harness/pseudo_terminal.hpp"

#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(pseudo_terminal_test)

using namespace motus::test;

// The tests of the terminal game lean on these, which would prove nothing if they were always true.
BOOST_AUTO_TEST_CASE(the_harness_sees_modes_erased_text_and_the_exit_code) {
  const Workspace home;
  PseudoTerminal terminal(home, R"(stty -echo; printf 'gone\033[2J'; stty size; read c; exit $c)",
                          50, 10);
  REQUIRE_SHOWS(terminal, "10 50");
  terminal.type("7\r");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 7);
  BOOST_CHECK(!terminal.is_in_line_mode());
  BOOST_CHECK(!terminal.shows("gone"));
  CHECK_CONTAINS(terminal.output(), "gone");
}

BOOST_AUTO_TEST_SUITE_END()
