#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/vocabulary.hpp"

BOOST_AUTO_TEST_SUITE(plain_play_test)

using namespace motus::test;

std::string blank_rows(int count) {
  std::string rows;
  for (int i = 0; i < count; ++i) rows += "B . . . . .\n";
  return rows;
}

BOOST_AUTO_TEST_CASE(motus_prints_the_assignments_transcript) {
  const Outcome game =
      run("motus-play --lang fr --target BANANE", "bravos\nbananes\nbanane\nn\no\n \nZoé\n");
  BOOST_CHECK_EQUAL(game.out,
                    "Le mot commence par B\n"
                    "Mot en 6 lettres commençant par B : bravos\n"
                    "B . a . . .\n" +
                        blank_rows(5) +
                        "Mot en 6 lettres commençant par B : bananes\n"
                        "Mauvaise longueur (6 lettres attendues)\n"
                        "Mot en 6 lettres commençant par B : banane\n"
                        "B . a . . .\n"
                        "B A N A N E\n" +
                        blank_rows(4) +
                        "Bravo !\n"
                        "Score de la manche : 500\n"
                        "Score total : 500\n"
                        "Rejouer ? (o/n) n\n"
                        "Enregistrer le score ? (o/n) o\n"
                        "Votre nom :  \n"
                        "Le nom ne peut pas être vide\n"
                        "Votre nom : Zoé\n"
                        "Meilleurs scores :\n"
                        " 1. Zoé / 500\n");
  BOOST_CHECK_EQUAL(game.err, "");
  BOOST_CHECK_EQUAL(game.code, 0);
}

BOOST_AUTO_TEST_CASE(simple_prints_the_assignments_transcript) {
  const std::string guesses = "Veste\nVoici\nVanne\nVeste\nVoici\n";
  const std::string first_two =
      "Proposer un mot : Veste\n"
      "V _ _ _ e # La lettre e est bien placée.\n"
      "Proposer un mot : Voici\n"
      "V _ _ _ _ # Aucune lettre n’est bien placée.\n";
  const std::string transcript =
      "V _ _ _ _ # On cherche un mot de 5 lettres commençant par V\n" + first_two +
      "Proposer un mot : Vanne\n"
      "V a _ _ e # Les lettres ae sont bien placées.\n" +
      first_two +
      "Vous avez atteint le nombre d’essais sans trouver le mot. Le mot mystère était : Valse\n";
  BOOST_CHECK_EQUAL(run("motus-play --lang fr --game simple --target Valse", guesses).out,
                    transcript);
  BOOST_CHECK_EQUAL(run("motus-play --lang fr --game simple", "Valse\n" + guesses).out,
                    "Mot mystère (il ne s'affiche pas) : \n" + transcript);
}

BOOST_AUTO_TEST_CASE(hangman_ends_with_the_assignments_lines) {
  const std::string command = "motus-play --lang fr --game pendu --target MAISON";
  BOOST_CHECK(
      run(command, "m\na\ni\ns\no\nn\n").out.ends_with("maison\nBravo, vous avez gagné !\n"));
  BOOST_CHECK(
      run(command, "b\nc\nd\ne\nf\ng\nh\nj\n")
          .out.ends_with("La lettre n'est pas dans le mot\n______\nPerdu ! Le mot était maison\n"));
}

BOOST_AUTO_TEST_CASE(hangman_shows_hyphens_from_a_target_or_a_list) {
  for (const std::string source : {"--target arc-en-ciel", "--dict l.txt --length 9"}) {
    const Outcome game =
        run("printf 'Arc-en-ciel\\nchat\\n' >l.txt; motus-play --game pendu " + source, "3\nc\n");
    BOOST_CHECK(game.out.starts_with("___-__-____\n"));
    CHECK_CONTAINS(game.out, "(misses: 0 of 8): c\n__c-__-c___\n");
  }
}

BOOST_AUTO_TEST_CASE(round_scores_add_up_and_a_loss_shows_the_word) {
  const Outcome game = run("motus-play --target banane --tries 2",
                           "banane\nOui\nbravos\nbravos\nyes\nbravos\nbanane\n");
  CHECK_CONTAINS(game.out, "The word was BANANE\nRound score: 0\nTotal score: 200\n");
  CHECK_CONTAINS(game.out, "Round score: 100\nTotal score: 300\n");
}

BOOST_AUTO_TEST_CASE(the_end_of_input_at_any_prompt_is_a_clean_exit) {
  for (const char* input : {"", "bravos\n", "banane\n", "banane\nn\n", "banane\nn\no\n\n"}) {
    const Outcome game = run("motus-play --target banane && ls -A", input);
    BOOST_CHECK_EQUAL(game.code, 0);
    BOOST_CHECK(game.out.ends_with(" \n"));
  }
  for (const std::string game : {"--game simple", "--game pendu", "--daily"}) {
    BOOST_CHECK_EQUAL(run("motus-play " + game).code, 0);
  }
}

BOOST_AUTO_TEST_CASE(a_ligature_in_the_list_or_the_guess_is_two_letters) {
  for (const char* typed : {"coeur\n", "CŒUR\r\n"}) {
    CHECK_CONTAINS(run("echo cœur >l.txt; motus-play --dict l.txt --length 5", typed).out,
                   "C O E U R\n");
  }
}

BOOST_AUTO_TEST_CASE(a_seed_fixes_every_round) {
  const std::string input = "?giveup\ny\n?giveup\ny\n?giveup\n";
  BOOST_CHECK_EQUAL(run("motus-play --seed 7", input).out, run("motus-play --seed 7", input).out);
  BOOST_CHECK_NE(run("motus-play --seed 7", input).out, run("motus-play --seed 8", input).out);
}

BOOST_AUTO_TEST_CASE(a_level_sets_the_length_and_the_tries) {
  const std::string command = "printf 'abc\\nabcde\\nabcdefgh\\n' >l.txt; motus-play --dict l.txt";
  CHECK_CONTAINS(run(command + " --level easy", "abcde\n").out, "Round score: 800\n");
  CHECK_CONTAINS(run(command + " --level difficult", "abcdefgh\n").out, "Round score: 500\n");
}

BOOST_AUTO_TEST_CASE(help_costs_no_try_and_only_a_hint_marks_the_round) {
  const std::string command =
      "echo 'banane\nbatave\nbateau\nbocaux' >l.txt; motus-play --dict l.txt --target bateau";
  const std::string counted = run(command, "?count\nbanane\n?RESTE\n?why\nbateau\n").out;
  CHECK_CONTAINS(counted, "4 words are still possible.\n");
  CHECK_CONTAINS(counted, "1 word is still possible.\n");
  CHECK_CONTAINS(counted, "3. N is absent: the word has no N.\n");
  CHECK_CONTAINS(counted, "Round score: 500\n");
  const std::string hinted = run(command, "banane\n?hint\nbateau\n").out;
  CHECK_CONTAINS(hinted, "Hint: try BATEAU.\n");
  CHECK_CONTAINS(hinted, "Round score: 500 (with a hint)\n");
}

BOOST_AUTO_TEST_CASE(a_hint_is_a_word_fit_for_a_class) {
  using motus::Word;
  const auto hint = [](const std::string& command) {
    const std::string out = run(command, "?hint\n").out;
    return Word(out.substr(out.find("Hint: try ") + 10, 6));
  };
  const std::vector<Word> common = offered_guesses(motus::with_familiar_words({}), {6});
  const std::string own = "echo BOUTAI >v; motus-play --target banane --vocabulary v";
  BOOST_CHECK(hint(own) == Word("BOUTAI") || motus::Lexicon().is_target(hint(own)));
  for (const std::string target : {"banane", "dragon", "enfant", "nature", "poulet"}) {
    BOOST_CHECK(std::ranges::binary_search(common, hint("motus-play --target " + target)));
  }
  // BATARD comes first in the alphabet, so it wins a tie.
  const std::string pair = "echo 'batard\nbateau' >l.txt; motus-play --dict l.txt --target ";
  BOOST_CHECK_EQUAL(hint(pair + "bateau"), Word("bateau"));
  BOOST_CHECK_EQUAL(hint(pair + "batard"), Word("bateau"));
  BOOST_CHECK_EQUAL(hint("echo batard >l.txt; motus-play --dict l.txt"), Word("batard"));
}

BOOST_AUTO_TEST_CASE(the_hint_for_the_last_try_can_win) {
  const std::string command =
      "echo 'bumpy\ndumpy\njumpy' >t.txt; echo jibed >g.txt;"
      "motus-play --rules wordle --targets t.txt --guesses g.txt --tries ";
  CHECK_CONTAINS(run(command + "2", "?hint\n").out, "Hint: try JIBED. It is not the word");
  CHECK_CONTAINS(run(command + "1", "?hint\n").out, "Hint: try BUMPY.\n");
}

BOOST_AUTO_TEST_CASE(the_game_says_why_a_second_a_is_not_marked) {
  CHECK_CONTAINS(run("motus-play --target balles", "banane\n?why\n").out,
                 "4. A is not marked: the word has only 1 A, already counted by tile 2.\n");
}

BOOST_AUTO_TEST_CASE(the_name_of_a_command_is_an_ordinary_guess) {
  CHECK_CONTAINS(run("motus-play --target indien", "indice\n").out, "I N D I . e\n");
}

BOOST_AUTO_TEST_CASE(hard_mode_names_the_clue_and_its_hint_obeys_it) {
  const std::string command =
      "echo 'cecum\ncandy\ncynic\ncrane\ncacti\ncatch\ncaput' >l.txt;"
      "motus-play --dict l.txt --rules wordle --hard --target ";
  CHECK_CONTAINS(run(command + "cynic", "cecum\ncandy\n").out, "needs at least 2 Cs\n");
  CHECK_CONTAINS(run(command + "catch", "crane\ncacti\n?hint\n").out, "Hint: try CATCH.\n");
}

BOOST_AUTO_TEST_CASE(a_target_outside_the_listed_targets_is_still_counted) {
  CHECK_CONTAINS(run("motus-play --target bravos", "?count\nbraves\n?count\n?hint\nbravos\n").out,
                 "Round score: 500 (with a hint)");
  CHECK_CONTAINS(run("motus-play --target xqz", "?hint\nxqz\n").out, "Round score: 600\n");
}

BOOST_AUTO_TEST_CASE(an_option_without_effect_or_a_bad_value_is_refused_in_one_line) {
  for (const std::string options :
       {"--carry", "--date 2027-01-01", "--daily --date 2027-02-30", "--daily --seed 1",
        "--daily --tries 3", "--game pendu --hard", "--game simple --dict x",
        "--target banane --length 5", "--target b4", "--level easy --tries 3", "--length 19",
        "--game pendu --length 15", "--best --daily", "--scores .", "--plain --keyboard qwerty",
        "--dict -"}) {
    const Outcome game = run("motus-play " + options, "banane\n");
    BOOST_CHECK_MESSAGE(game.code == 2 && game.out.empty(), options);
    BOOST_CHECK_EQUAL(game.err.find('\n'), game.err.size() - 1);
  }
}

BOOST_AUTO_TEST_CASE(a_range_of_lengths_varies_from_round_to_round) {
  std::string input;
  for (int round = 0; round < 30; ++round) input += "?giveup\ny\n";
  const std::string out = run("motus-play --length 6-9 --seed 1", input).out;
  for (int length = 4; length <= 12; ++length) {
    BOOST_CHECK_EQUAL(contains(out, "Word of " + std::to_string(length) + " letters"),
                      length >= 6 && length <= 9);
  }
  BOOST_CHECK_EQUAL(run("motus-play --length 11-20").code, 0);
  CHECK_CONTAINS(run("motus-play --length 9-6").err, "a range such as");
  CHECK_CONTAINS(run("motus-play --length 7-9 --target banane").err, "6 letters, not 7-9");
  CHECK_CONTAINS(run("motus-play --game pendu --length 15-16").err, "no target of 15-16 letters");
}

BOOST_AUTO_TEST_CASE(plain_mode_takes_a_guess_twice_and_no_whole_word_in_hangman) {
  CHECK_CONTAINS(run("motus-play --target banane --tries 2", "bravos\nbravos\n").out, "You lost!");
  CHECK_CONTAINS(run("motus-play --game pendu --target chat", "chat\n").out, "Type one letter");
}

BOOST_AUTO_TEST_CASE(hangman_draws_the_phrases_of_a_list) {
  const Workspace folder;
  folder.write("l.txt", "pomme de terre\naujourd’hui\nchemin de fer\nsac à dos\n");
  const auto mask = [&](const std::string& options) {
    const std::string out = run(folder, "motus-play --game pendu --dict l.txt " + options).out;
    return out.substr(0, out.find('\n'));
  };
  BOOST_CHECK_EQUAL(mask("--length 12"), "_____ __ _____");
  BOOST_CHECK_EQUAL(mask("--length 10"), "_______'___");
  BOOST_CHECK_EQUAL(mask("--length 7 --screen-reader"),
                    "blank, blank, blank, space, blank, space, blank, blank, blank.");
}

BOOST_AUTO_TEST_CASE(scores_are_never_saved_over_a_word_list) {
  const Workspace folder;
  const std::string win = "banane\nn\ny\nZoé\n";
  for (const auto& [list, options] : {std::pair{"banane\nbateau\n", "--target banane"},
                                      {"mot;freq\r\nbanane;3\r\n", "--daily"},
                                      {"banane\nA / 1\n", "--dict ./l.txt"}}) {
    folder.write("l.txt", list);
    const Outcome game = run(folder, std::string("motus-play --scores l.txt ") + options, win);
    BOOST_CHECK(game.code == 2 && game.out.empty());
    CHECK_CONTAINS(game.err, "another name");
    BOOST_CHECK_EQUAL(folder.read("l.txt"), list);
  }
  folder.write("s.txt", "Léa / six cents\nnote\n");
  BOOST_CHECK_EQUAL(run(folder, "motus-play --scores s.txt --target banane", win).code, 0);
  BOOST_CHECK_EQUAL(folder.read("s.txt"), "Zoé / 600\nLéa / six cents\nnote\n");
}

BOOST_AUTO_TEST_SUITE_END()
