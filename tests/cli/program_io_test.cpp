#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(program_io_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_the_program_in_silence) {
  const Outcome outcome = run("(motus-teach words --format csv; echo $? >&2) | head -n 1");
  BOOST_CHECK_EQUAL(outcome.out, "word,length\n");
  BOOST_CHECK_EQUAL(outcome.err, "1\n");
}

BOOST_AUTO_TEST_CASE(output_that_cannot_be_written_is_an_error) {
  for (const std::string command : {"--help", "verdict AB BA", "words"}) {
    const Outcome outcome = run("motus-teach " + command + " >/dev/full");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    CHECK_CONTAINS(outcome.err, "no room for the output");
  }
  BOOST_CHECK_EQUAL(run("motus-teach --version >&-").code, 1);
}

BOOST_AUTO_TEST_CASE(the_language_needs_no_installed_locale) {
  CHECK_CONTAINS(run("motus-teach --help").out, "Examples:");
  CHECK_CONTAINS(run("LC_ALL=fr_FR.UTF-8 motus-teach --help").out, "Exemples :");
  CHECK_CONTAINS(run("LC_ALL= LANG=fr_BE motus-teach --lang en --help").out, "Examples:");
  CHECK_CONTAINS(run("motus-teach words --oops --lang fr").err, "option inconnue");
  BOOST_CHECK_EQUAL(run("motus-teach verdict élève ELEVE").out, "ELEVE\n");
}

BOOST_AUTO_TEST_CASE(a_wrong_command_lists_the_right_ones) {
  for (const char* command : {"motus-teach", "motus-teach wrods"}) {
    const Outcome outcome = run(command);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, "words");
  }
}

BOOST_AUTO_TEST_CASE(input_lines_are_read_in_any_encoding_and_with_any_ending) {
  const std::string utf16("\xFF\xFE\xE9\0t\0 \0t\0e\0\r\0\n\0a\0b\0 \0a\0b\0", 26);
  for (const std::string& input :
       {std::string("\xEF\xBB\xBFét te\r\nab ab"), std::string("\xE9t te\rab ab\r"), utf16}) {
    BOOST_CHECK_EQUAL(run("motus-teach verdict", input).out, "et\nAB\n");
  }
}

BOOST_AUTO_TEST_CASE(an_endless_line_is_refused) {
  const Outcome outcome = run("motus-teach verdict </dev/zero");
  BOOST_CHECK_EQUAL(outcome.code, 2);
  CHECK_CONTAINS(outcome.err, "limit of 4096 bytes");
}

BOOST_AUTO_TEST_CASE(input_that_cannot_be_read_is_not_taken_for_empty) {
  const Outcome outcome = run("motus-teach verdict <.");
  BOOST_CHECK_EQUAL(outcome.code, 2);
  CHECK_CONTAINS(outcome.err, "is a folder");
}

BOOST_AUTO_TEST_SUITE_END()
