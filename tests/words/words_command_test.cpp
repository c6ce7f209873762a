#include "cli/shared_options.hpp"
#include "harness/process.hpp"
#include "motus/list_reader.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(words_command_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

Outcome words(const std::string& options, std::string_view input = {}) {
  return run("motus-teach words " + options, input);
}

void check_refusal(const Outcome& outcome, std::string_view cause) {
  BOOST_CHECK_EQUAL(outcome.code, 2);
  BOOST_CHECK_EQUAL(outcome.out, "");
  CHECK_CONTAINS(outcome.err, cause);
}

BOOST_AUTO_TEST_CASE(a_clean_list_is_printed_in_alphabetical_order_without_a_note) {
  const Outcome outcome = words("--dict -", "zoo\nélève\nchat\n");
  BOOST_CHECK_EQUAL(outcome.out, "CHAT\nELEVE\nZOO\n");
  BOOST_CHECK_EQUAL(outcome.err, "");
  BOOST_CHECK_EQUAL(words("--dict /dev/stdin --length 4", "zoo\nchat\n").out, "CHAT\n");
}

BOOST_AUTO_TEST_CASE(the_built_in_lists_are_the_default) {
  const std::string targets = words("--length 6").out;
  BOOST_CHECK(contains(targets, "\nBANANE\n") && !contains(targets, "ALLONS"));
  BOOST_CHECK(contains(words("--length 6 --all-targets").out, "\nALLONS\n"));
}

BOOST_AUTO_TEST_CASE(the_full_account_names_every_line_left_out) {
  const std::string list = "Liste de mots\nmot;freq\nchat;2\nx-y;9\nCHAT;5\n\x1B[2J;4\n";
  BOOST_CHECK_EQUAL(words("--dict -", list).err,
                    "line 1: \"Liste de mots\" skipped (title or text around the list)\n"
                    "line 2: \"mot | freq\" skipped (header)\n"
                    "line 4: \"x-y\" skipped (hyphen)\n"
                    "line 6: \"\\x1B[2J\" skipped (digit)\n"
                    "column of words: mot\ncolumn of frequencies: freq\n"
                    "stdin: 1 word, 1 duplicate merged, 2 entries skipped (hyphen: 1, digit: 1)\n");
  CHECK_CONTAINS(words("--dict - --lang fr", list).err, "2 entrées ignorées");
}

BOOST_AUTO_TEST_CASE(the_other_tools_get_one_short_note) {
  BOOST_CHECK_EQUAL(short_account("a.txt", account_of("chat\nx-y\nl'eau\n"), Language::english),
                    "a.txt: 2 entries skipped (hyphen: 1, apostrophe: 1), such as \"x-y\" on line "
                    "2; motus-teach words gives the full account");
  CHECK_CONTAINS(short_account("a.txt", account_of("Animaux :\nchat\nchien\n"), Language::english),
                 "\"Animaux :\"");
  CHECK_CONTAINS(
      short_account("a.txt", account_of("chat;12\nchien;7\nrat;n/a\n"), Language::english),
      "1 unreadable frequency taken as unknown, such as \"n/a\" on line 3");
  BOOST_CHECK_EQUAL(
      short_account("a.txt", account_of("mot;freq\nchat;12\nchat;7\n"), Language::english), "");
}

BOOST_AUTO_TEST_CASE(csv_and_json_carry_the_weights) {
  const std::string list = "chat;0,1\nchat;0,2\nx-y;4\n";
  BOOST_CHECK_EQUAL(words("--dict - --format csv", list).out, "word,length,weight\nCHAT,4,0.3\n");
  const Outcome json = words(
      "--dict - --format json | python3 -c 'import json, sys; j = json.load(sys.stdin); "
      "print(j[\"words\"], round(j[\"weights\"][0], 3), j[\"skipped\"])'",
      list);
  BOOST_CHECK_EQUAL(json.out, "['CHAT'] 0.3 [{'line': 3, 'text': 'x-y', 'reason': 'hyphen'}]\n");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_cause_and_the_remedy) {
  check_refusal(words("--dict - --length 6", "chat\nchien\n"), "that it holds: 4, 5");
  check_refusal(words("--dict -", "chat,cat\nchien,dog\n"),
                "1 (chat), 2 (cat); name one with --column");
  check_refusal(words("--dict - --column 2", "chat\n"), "--column has no effect");
  check_refusal(words("--column 2"), "without --dict");
  check_refusal(words("--dict a --targets b"), "do not go together");
  check_refusal(words("--dict ."), "is a folder");
  check_refusal(words("--dict absent"), "does not exist");
  check_refusal(run("yes chat | motus-teach words --dict -"), "stdin is over the limit of 128 MiB");
}

BOOST_AUTO_TEST_CASE(a_column_may_serve_one_list_of_two) {
  const Workspace folder;
  const Arguments arguments({.options = with_lists({})},
                            {"--targets", folder.write("a", "chat,cat\nchien,dog\n"), "--guesses",
                             folder.write("b", "fox\n"), "--column", "2"});
  BOOST_CHECK_EQUAL(spaced(lexicon_of(arguments).guesses({3})), "CAT DOG FOX");
}

BOOST_AUTO_TEST_SUITE_END()
