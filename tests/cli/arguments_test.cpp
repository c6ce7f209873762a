#include "cli/arguments.hpp"
#include "base/text.hpp"
#include "cli/messages.hpp"
#include "cli/shared_options.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(arguments_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

Arguments parsed(std::string_view line) {
  const Command command{.options = {length_option(),
                                    tries_option(),
                                    threads_option(),
                                    {"hard", ""},
                                    format_option(),
                                    {"seed", "N"},
                                    {"time-limit", "SECONDS"}}};
  const std::vector<std::string_view> words = split_on_spaces(line);
  return {command, {words.begin(), words.end()}};
}

std::string refusal(std::string_view line) {
  try {
    const Arguments arguments = parsed(line);
    length_of(arguments);
    tries_of(arguments);
    arguments.seed("seed");
    arguments.seconds("time-limit");
    threads_of(arguments);
  } catch (const Error& error) {
    return describe(error);
  }
  return "none";
}

BOOST_AUTO_TEST_CASE(a_value_follows_a_space_or_an_equals_sign) {
  const Arguments arguments = parsed("--length=7 --tries 100 --time-limit 1,5 --hard");
  BOOST_CHECK(length_of(arguments) == 7 && tries_of(arguments) == 100 && arguments.has("hard"));
  BOOST_CHECK(arguments.seconds("time-limit") == 1.5);
  BOOST_CHECK(!arguments.seed("seed"));
}

BOOST_AUTO_TEST_CASE(a_negative_huge_or_non_numeric_value_is_refused) {
  for (const std::string option : {"--length", "--tries", "--threads", "--seed", "--time-limit"}) {
    for (const char* value : {"-1", "99999999999999999999999", "six", "6x", "nan", "inf", "0x10"}) {
      CHECK_CONTAINS(refusal(option + " " + value), option + " cannot be \"" + value + "\"");
    }
  }
  CHECK_CONTAINS(refusal("--length 21"), "from 2 to 20");
  CHECK_CONTAINS(refusal("--tries 0"), "from 1 to 100");
  CHECK_CONTAINS(refusal("--threads 257"), "from 1 to 256");
  CHECK_CONTAINS(refusal("--format xml"), "text, json, csv");
}

BOOST_AUTO_TEST_CASE(a_misspelt_option_gets_a_suggestion) {
  for (const char* line : {"--lenght 6", "--len=6", "-length 6", "--LENGTH 6", "—length 6"}) {
    CHECK_CONTAINS(refusal(line), "did you mean --length?");
  }
  CHECK_CONTAINS(refusal("--banana"), "unknown option --banana; see --help");
}

BOOST_AUTO_TEST_CASE(a_missing_extra_or_repeated_value_is_refused) {
  CHECK_CONTAINS(refusal("--length"), "--length needs a value");
  CHECK_CONTAINS(refusal("--length="), "--length needs a value");
  CHECK_CONTAINS(refusal("--length --hard"), "--length needs a value");
  CHECK_CONTAINS(refusal("--hard=yes"), "--hard takes no value");
  CHECK_CONTAINS(refusal("--length 5 --length 6"), "given twice");
  CHECK_CONTAINS(refusal("chat"), "unexpected argument");
  for (const char* line : {"--=x", "---", "-x", "-hx", "--*"})
    BOOST_CHECK_NE(refusal(line), "none");
}

BOOST_AUTO_TEST_CASE(options_that_conflict_or_have_no_effect_are_refused) {
  const Arguments both = parsed("--hard --length 6");
  BOOST_CHECK_EQUAL(error_code([&] { both.refuse_with("hard", {"length"}); }), "option.conflict");
  BOOST_CHECK_EQUAL(error_code([&] { both.refuse_with("hard", {"tries"}); }), "none");
  BOOST_CHECK_EQUAL(error_code([&] { both.require(false, "--x", {"hard"}); }), "option.needs");
  BOOST_CHECK_EQUAL(error_code([&] { both.require(true, "--x", {"hard"}); }), "none");
}

BOOST_AUTO_TEST_SUITE_END()
