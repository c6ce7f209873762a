#include "cli/arguments.hpp"
#include "base/text.hpp"
#include "cli/messages.hpp"
#include "cli/program.hpp"
#include "cli/shared_options.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(arguments_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

Arguments parsed(std::string_view line) {
  const Command command{.options = {option_named("length"),
                                    option_named("tries"),
                                    option_named("threads"),
                                    {"hard", ""},
                                    format_option(),
                                    reworded("seed", ""),
                                    reworded("time-limit", "")}};
  const std::vector<std::string_view> words = split_on_spaces(line);
  return {command, {words.begin(), words.end()}};
}

std::string refusal(std::string_view line) {
  set_option_wording(as_flag);
  try {
    const Arguments arguments = parsed(line);
    arguments.check();
  } catch (const Error& error) {
    return describe(error);
  }
  return "none";
}

BOOST_AUTO_TEST_CASE(a_value_follows_a_space_or_an_equals_sign) {
  const Arguments arguments = parsed("--length=7 --tries 100 --time-limit 1,5 --hard");
  BOOST_CHECK(arguments.integer("length") == 7 && arguments.integer("tries") == 100 &&
              arguments.has("hard"));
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
  BOOST_CHECK_EQUAL(error_code([&] { both.require(false, {"x"}, {"hard"}); }), "option.needs");
  BOOST_CHECK_EQUAL(error_code([&] { both.require(true, {"x"}, {"hard"}); }), "none");
}

BOOST_AUTO_TEST_CASE(help_comes_in_groups_with_the_everyday_options_first) {
  const std::string help = run("motus-eval --help").out;
  std::size_t at = 0;
  for (const char* part : {"\nOptions", "\n  --for ", "\nRules", "\n  --hard", "\nProofs",
                           "\n  --shard ", "\nGeneral"}) {
    at = help.find(part, at);
    BOOST_REQUIRE_MESSAGE(at != std::string::npos, part << " is out of place in:\n" << help);
  }
}

BOOST_AUTO_TEST_CASE(an_option_needs_and_excludes_only_options_that_exist) {
  for (const Task task : {Task::advise, Task::review, Task::evaluate}) {
    for (const Option& option : options_for(task)) {
      for (const Option::Need& need : option.needs) BOOST_CHECK_NO_THROW(option_named(need.option));
      for (const std::string_view other : option.excludes)
        BOOST_CHECK_NO_THROW(option_named(other));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
