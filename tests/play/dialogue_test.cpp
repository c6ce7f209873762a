#include "motus/dialogue.hpp"

#include "cli/messages.hpp"
#include "harness/test.hpp"
#include "motus/round_text.hpp"

BOOST_AUTO_TEST_SUITE(dialogue_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

template <class AnyRound>
std::string french_transcript(AnyRound round, std::vector<std::string> inputs,
                              const DialogueExtras& extras = {}) {
  ScriptedConsole console(Language::french, std::move(inputs));
  converse(round, console, extras);
  return console.transcript();
}

BOOST_AUTO_TEST_CASE(help_commands_are_no_part_of_a_transcript) {
  BOOST_CHECK_EQUAL(french_transcript(MotusRound({}, {}, Word("banane")), {"?hint"}),
                    "Le mot commence par B\n"
                    "Mot en 6 lettres commençant par B : ?hint\n"
                    "Mauvaise longueur (6 lettres attendues)\n");
}

BOOST_AUTO_TEST_CASE(wordle_rules_give_no_letter_away) {
  BOOST_CHECK_EQUAL(french_transcript(MotusRound({}, {Rules::wordle, 2}, Word("table")), {"bleue"}),
                    "Le mot a 5 lettres\nMot en 5 lettres : bleue\nb l . . E\n. . . . .\n");
}

BOOST_AUTO_TEST_CASE(simple_carries_letters_on_request) {
  BOOST_CHECK_EQUAL(
      french_transcript(SimpleRound("Valse", true, {}, {}), {"Veste", "Voici", "VALSE"}),
      "V _ _ _ _ # On cherche un mot de 5 lettres commençant par V\n"
      "Proposer un mot : Veste\n"
      "V _ _ _ e # La lettre e est bien placée.\n"
      "Proposer un mot : Voici\n"
      "V _ _ _ e # Aucune lettre n’est bien placée.\n"
      "Proposer un mot : VALSE\n"
      "V a l s e # Les lettres alse sont bien placées.\n"
      "Bravo ! Vous avez trouvé le mot mystère : Valse\n");
}

BOOST_AUTO_TEST_CASE(hangman_prints_its_state_after_each_letter) {
  BOOST_CHECK_EQUAL(
      french_transcript(HangmanRound("Été", kHangmanMisses, {}), {"z", "3", "Z", "é", "e", "t"}),
      "___\n"
      "Proposer une lettre (erreurs : 0 sur 8) : z\n"
      "La lettre n'est pas dans le mot\n___\n"
      "Proposer une lettre (erreurs : 1 sur 8) : 3\n"
      "Tapez une seule lettre, de A à Z\n"
      "Proposer une lettre (erreurs : 1 sur 8) : Z\n"
      "Cette lettre a déjà été proposée\n___\n"
      "Proposer une lettre (erreurs : 1 sur 8) : é\ne_e\n"
      "Proposer une lettre (erreurs : 1 sur 8) : e\n"
      "Cette lettre est déjà affichée\ne_e\n"
      "Proposer une lettre (erreurs : 1 sur 8) : t\nete\n"
      "Bravo, vous avez gagné !\n");
}

BOOST_AUTO_TEST_CASE(a_screen_reader_hears_each_row_in_words) {
  const DialogueExtras spoken{.spoken = true};
  CHECK_CONTAINS(french_transcript(MotusRound({}, {}, Word("banane")), {"bravos"}, spoken),
                 "Essai 1 sur 6. BRAVOS : B bien placé, R absent, A mal placé, V absent, O absent, "
                 "S absent.\n");
  CHECK_CONTAINS(french_transcript(SimpleRound("chat", false, {}, {}), {"cout"}, spoken),
                 "c, vide, vide, t. La lettre t est bien placée.\n");
  CHECK_CONTAINS(french_transcript(HangmanRound("là-bas", kHangmanMisses, {}), {"a"}, spoken),
                 "vide, a, trait d'union, vide, a, vide.\n");
}

BOOST_AUTO_TEST_CASE(an_unmarked_copy_is_explained_by_the_tiles_that_took_the_letter) {
  const Word guess("semele");
  const auto lines =
      explanation_lines({guess, verdict(guess, Word("serres"))}, Language::english, {});
  BOOST_REQUIRE_EQUAL(lines.size(), 6U);
  CHECK_CONTAINS(lines[1], "2. E is placed");
  CHECK_CONTAINS(lines[2], "3. M is absent");
  CHECK_CONTAINS(lines[3], "4. E is misplaced");
  BOOST_CHECK_EQUAL(
      lines[5], "6. E is not marked: the word has only 2 Es, already counted by tiles 2 and 4.");
}

BOOST_AUTO_TEST_SUITE_END()
