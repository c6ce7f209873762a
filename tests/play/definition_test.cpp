#include "motus/definition.hpp"

#include "harness/process.hpp"
#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(definition_test)

using namespace motus;
using namespace motus::test;

std::string french_page(std::string_view word) {
  const std::string site = "https://fr.wiktionary.org/";
  const std::string url = definition_url(word, Language::french, {});
  return url.starts_with(site) ? url.substr(site.size()) : url;
}

BOOST_AUTO_TEST_CASE(a_target_gets_its_accents_back_and_another_word_a_search) {
  BOOST_CHECK_EQUAL(french_page("ELEPHANT"), "wiki/%C3%A9l%C3%A9phant");
  BOOST_CHECK_EQUAL(french_page("COEUR"), "wiki/c%C5%93ur");
  BOOST_CHECK_EQUAL(french_page("foret"), "wiki/for%C3%AAt");
  BOOST_CHECK_EQUAL(french_page("BANANE"), "wiki/banane");
  BOOST_CHECK_EQUAL(french_page("eau"), "wiki/eau");
  BOOST_CHECK_EQUAL(french_page("ELEPHANTS"), "w/index.php?fulltext=1&search=elephants");
  BOOST_CHECK_EQUAL(french_page("pomme d'amour"), "w/index.php?search=pomme%20d%27amour");
  BOOST_CHECK_EQUAL(definition_url("TABLE", Language::english, {}),
                    "https://en.wiktionary.org/wiki/table#English");
}

BOOST_AUTO_TEST_CASE(every_accented_spelling_is_that_of_a_target) {
  const std::string text = read_file(source_path("data/accented_targets.txt"), kMebibyte);
  const Lexicon lexicon;
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with('#')) BOOST_CHECK_MESSAGE(lexicon.is_target(Word(line)), line);
  }
}

BOOST_FIXTURE_TEST_CASE(the_link_comes_once_the_round_is_over_and_never_in_a_script, Workspace) {
  const std::string link = "https://fr.wiktionary.org/wiki/%C3%A9l%C3%A9phant";
  for (const std::string view : {"", " --plain"}) {
    PseudoTerminal terminal(*this, "motus-play --target elephant" + view);
    REQUIRE_SHOWS(terminal, "The word starts with E");
    BOOST_CHECK(!contains(terminal.output(), "wiktionary"));
    terminal.type("elephant\r");
    REQUIRE_SHOWS(terminal, link);
    terminal.type("n\r");
    REQUIRE_SHOWS(terminal, "Save the score?");
    CHECK_CONTAINS(terminal.screen(), "Definition: " + link);
  }
  const Outcome script = run("motus-play --target elephant", "elephant\n");
  BOOST_CHECK(!contains(script.out + script.err, "wiktionary"));
}

BOOST_FIXTURE_TEST_CASE(an_english_game_links_to_the_english_wiktionary, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --for wordle --target table --lang fr");
  REQUIRE_SHOWS(terminal, "5 lettres");
  terminal.type("table\r");
  REQUIRE_SHOWS(terminal, "https://en.wiktionary.org/wiki/table#English");
}

BOOST_AUTO_TEST_SUITE_END()
