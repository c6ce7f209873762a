// Files and messages as players and teachers have them, each of which stands for a kind.

#include <nlohmann/json.hpp>

#include "harness/process.hpp"
#include "motus/batch.hpp"
#include "motus/hangman.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(reading_cases_test)

using namespace motus;
using namespace motus::test;

Outcome on_cases(const std::string& command, std::string_view input = {}) {
  return run("cd " + shell_word(source_path("tests/words/reading_cases")) + " && " + command,
             input);
}

// "CHAT,4 CHIEN,5", with a third figure if there are frequencies.
std::string listed(const std::string& options) {
  const std::string csv = on_cases("motus-teach words --format csv --dict " + options).out;
  const std::vector<std::string_view> lines = split_lines(csv);
  return lines.empty() ? "" : join({lines.begin() + 1, lines.end()}, " ");
}

nlohmann::json solved(const std::string& options, std::string_view input = {}) {
  const Outcome outcome = on_cases("motus-solve --format json " + options, input);
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, options << ": " << outcome.err);
  return nlohmann::json::parse(outcome.out);
}

std::string left_by(const std::string& options, std::string_view input = {}) {
  return join(solved(options, input)["candidates"].get<std::vector<std::string>>(), " ");
}

void check_stops(const std::string& command, std::string_view reason, std::string_view input = {}) {
  const Outcome outcome = on_cases(command, input);
  BOOST_CHECK_MESSAGE(outcome.code == 2 && outcome.out.empty(), command);
  CHECK_CONTAINS(outcome.err, reason);
}

BOOST_AUTO_TEST_CASE(a_file_with_one_sensible_reading_gets_it) {
  for (const char* file : {"log_day_of_month.txt", "log_week.csv", "hash_separated.txt"}) {
    BOOST_CHECK_EQUAL(listed(file), "BAGAGE,6 BALADE,6 BANANE,6 BATEAU,6");
  }
  for (const char* file :
       {"hash_header.csv", "hash_header.csv --column mot", "keys_with_dates.json"}) {
    BOOST_CHECK_EQUAL(listed(file), "BAGAGE,6 BALADE,6 BANANE,6");
  }
  BOOST_CHECK_EQUAL(listed("articles.csv"), "CERISE,6 CHEVAL,6 DEMAIN,6 ECOLE,5 MAISON,6");
  BOOST_CHECK_EQUAL(listed("log_week.csv --weights-column semaine"),
                    "BAGAGE,6,1 BALADE,6,2 BANANE,6,1 BATEAU,6,30");
  check_stops("motus-teach words --dict log_week.csv --weights-column mot", "holds no frequencies");
  check_stops("motus-teach words --dict sums.txt --alphabet auto --weights-column 2",
              "has no effect");
  check_stops("motus-teach words --dict -", "signs stand in or between", "banane+bagage+balade");
}

BOOST_AUTO_TEST_CASE(a_file_with_two_gets_a_question_whose_answer_works) {
  const std::string words = "motus-teach words --dict ";
  check_stops(words + "bilingual.csv",
              "allemand (schnell), francais (très vite); name one with --column");
  BOOST_CHECK_EQUAL(listed("bilingual.csv --column allemand --length 3"), "OFT,3");
  check_stops(words + "first_word.txt", "--first-line title or --first-line words");
  BOOST_CHECK_EQUAL(listed("first_word.txt --first-line words"),
                    "BREST,5 LILLE,5 LYON,4 NANTES,6 PARIS,5");
  check_stops(words + "czech.txt", "--alphabet cs");
  BOOST_CHECK_EQUAL(listed("czech.txt --alphabet cs"),
                    "KUZE,4 KŮŽE,4 SALEK,5 ŠÁLEK,5 VERNY,5 VĚRNÝ,5");
  check_stops(words + "swedish.txt", "--alphabet sv");
  BOOST_CHECK_EQUAL(split_on_spaces(listed("swedish.txt --alphabet sv")).size(), 7);
  BOOST_CHECK_EQUAL(split_on_spaces(listed("swedish.txt --alphabet fr")).size(), 4);
}

BOOST_AUTO_TEST_CASE(a_dictionary_accepts_its_forms_and_draws_no_name) {
  const Outcome played =
      on_cases("motus-play --lang en --dict mini.dic --target chaton", "chiens\n");
  CHECK_CONTAINS(played.out, "C H . . n .");
  const Lexicon lexicon = lexicon_of(read_list(source_path("tests/words/reading_cases/mini.dic")));
  BOOST_CHECK(lexicon.accepts(Word("BRETAGNE")) && !lexicon.is_target(Word("BRETAGNE")));
  BOOST_CHECK_EQUAL(on_cases("motus-teach words --targets mini.dic").out, "CARTE\nCHATON\nCHIEN\n");
  for (const char* game : {"motus", "pendu"}) {
    check_stops("motus-play --dict mini.dic --length 8 --game " + std::string(game),
                "no target of 8");
  }
  check_stops("motus-teach words --dict mini.aff", "give the .dic file");
  check_stops("motus-teach words --dict - < mini.aff", "give the .dic file");
}

BOOST_AUTO_TEST_CASE(past_answers_and_secrets_have_a_column_of_their_own) {
  check_stops("motus-solve --for sutom --past past_two_columns.csv B",
              "name one with --past-column");
  const std::string list = "banane\nbagage\nbruine\nbalade\n";
  BOOST_CHECK_EQUAL(left_by("--dict - --past past_two_columns.csv --past-column reponse B", list),
                    "BALADE BRUINE");
  check_stops("motus-eval --secrets past_two_columns.csv", "name one with --secrets-column");
  CHECK_CONTAINS(
      on_cases("motus-eval --secrets past_two_columns.csv --secrets-column 2 --format csv").out,
      "\nCERISE,");
  check_stops("motus-solve --past first_word.txt B", "--first-line");
  BOOST_CHECK_EQUAL(on_cases("motus-solve --past first_word.txt --first-line words B").code, 0);
}

BOOST_AUTO_TEST_CASE(only_the_words_that_were_used_are_past) {
  const std::string three = "--rules wordle --dict past_flag.csv --past ";
  BOOST_CHECK_EQUAL(left_by(three + "past_flag.csv"), "GHOST RIVER");
  BOOST_CHECK_EQUAL(left_by(three + "-", "word,date used\nghost,\nplant,2026-01-02\n"),
                    "GHOST RIVER");
  BOOST_CHECK_EQUAL(
      left_by(three + "-",
              R"([{"word": "ghost", "used": false}, {"word": "plant", "used": true}])"),
      "GHOST RIVER");
  const std::string unused = "word,not used\nghost,yes\nplant,no\n";
  check_stops("motus-solve " + three + "-", "--used-column", unused);
  BOOST_CHECK_EQUAL(left_by(three + "- --used-column 'not used=no'", unused), "GHOST RIVER");
  BOOST_CHECK_EQUAL(left_by(three + "- --used-column none", unused), "RIVER");
  BOOST_CHECK_EQUAL(
      left_by(three + "- --used-column state=old", "word,state\nghost,new\nplant,old\n"),
      "GHOST RIVER");
}

BOOST_AUTO_TEST_CASE(english_words_stop_an_evaluation_in_french) {
  check_stops("motus-eval --rules wordle --secrets -", "--for wordle",
              "ghost\nplant\nmouth\ntable\n");
  check_stops("motus-eval --rules wordle --opener SLATE", "--for wordle");
  check_stops("motus-eval --rules wordle --compare CRANE,SLATE", "--for wordle");
  BOOST_CHECK_EQUAL(on_cases("motus-eval --secrets -", "banane\nbateau\nbright\n").code, 0);
}

BOOST_AUTO_TEST_CASE(a_share_text_is_read_as_people_post_it) {
  const std::string list = " --dict five.txt";
  const auto expected = solved("--review --rules wordle --target GHOST CRANE GHOST" + list);
  BOOST_CHECK_EQUAL(solved("--review - < share_with_words.txt" + list), expected);
  BOOST_CHECK_EQUAL(solved("--review CRANE GHOST - < share_two_games.txt" + list), expected);
  for (const char* text : {"||crane|| ⬛⬛⬛⬛⬛\n||ghost|| 🟩🟩🟩🟩🟩",
                           "⬛⬛⬛⬛⬛ 3 words CRANE\n\n🟩🟩🟩🟩🟩GHOST"}) {
    BOOST_CHECK_EQUAL(solved("--review -" + list, text), expected);
  }
  const std::string wordle = "Wordle 1 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n";
  const std::string others =
      "SUTOM #1 1/6\n🟥🟥🟥🟥🟥🟥\nhttps://sutom.nocle.fr\nLe Mot #1 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n";
  BOOST_CHECK_EQUAL(solved("--review CRANE GHOST -" + list, others + wordle), expected);
  check_stops("motus-solve --review CRANE GHOST -", "2 grids", wordle + wordle);
  check_stops("motus-solve --review SUELO CIELO - < share_spanish.txt", "in Spanish");
  const auto sums = solved(
      "--review --rules wordle --alphabet auto --dict sums.txt 48-32=16 10+20=30 - < "
      "share_purple.txt");
  BOOST_CHECK_EQUAL(sums["rows"][0]["verdict"], "00011210");
}

BOOST_AUTO_TEST_CASE(lower_case_is_misplaced_beside_a_mask_in_capitals) {
  const std::string five = "--rules wordle --dict five.txt ";
  BOOST_CHECK_EQUAL(left_by(five + "G...T .o..."), "GHOST");
  BOOST_CHECK_EQUAL(left_by(five + ".o... G...T"), "GHOST");
  BOOST_CHECK_EQUAL(left_by(five + "g...t .o..."), "GOEST");
}

BOOST_AUTO_TEST_CASE(colour_initials_are_read_where_no_word_can_be_meant) {
  const std::string five = "--rules wordle --dict five.txt ";
  for (const char* row : {"GOEST=GYBGG", "goest gybgg", "'GOEST GYXGG'"}) {
    BOOST_CHECK_EQUAL(solved(five + row), solved(five + "GOEST=21022"));
  }
  CHECK_CONTAINS(on_cases("motus-solve --interactive " + five, "GGGGG\n").out, "Found");
  BOOST_CHECK_EQUAL(to_digits(parse_verdict(Word("GYB"), "Gyb", Rules::wordle, {})), "211");
}

BOOST_AUTO_TEST_CASE(the_hangman_solver_keeps_the_words_of_a_phrase_apart) {
  const Lexicon lexicon(WordList{words_of("petit pois pins chou petitpois")});
  for (const char* mask : {"P____ P___", "p _ _ _ _   p _ _ _", "P____/P___"}) {
    const LetterAdvice advice = advise_letters(lexicon, {}, HangmanPosition(mask, "", {}));
    BOOST_CHECK_EQUAL(spaced(advice.candidates), "PETIT PINS POIS");
    BOOST_CHECK_EQUAL(advice.suggestions.back().chance, 0.5);
  }
  // The I of one word shows in the other too, so POIS cannot hide one.
  BOOST_CHECK(
      advise_letters(lexicon, {}, HangmanPosition("P__I_ P___", "", {})).candidates.empty());
  BOOST_CHECK_EQUAL(left_by("--game pendu --dict five.txt GH___ _____"), "GHOST CRANE PLANT");
}

BOOST_AUTO_TEST_CASE(a_final_letter_of_hebrew_is_its_plain_form) {
  for (const std::string name : {"he", "auto"}) {
    BOOST_CHECK_EQUAL(run("motus-teach verdict --alphabet " + name + " עולם מורה").out, "0201\n");
  }
}

BOOST_AUTO_TEST_CASE(a_typed_letter_that_french_lacks_is_folded_only_as_the_lists_are) {
  check_stops("motus-teach verdict cañas canas", "--alphabet es");
  check_stops("motus-teach verdict can\u0303as canas", "--alphabet es");
  check_stops("motus-play --game pendu --target cañas", "--alphabet es");
  check_stops("motus-solve --rules wordle --dict - skära=22222", "--alphabet sv", "skara\nhuset\n");
  BOOST_CHECK_EQUAL(run("motus-teach verdict --alphabet fr cañas canas").out, "CANAS\n");
  BOOST_CHECK_EQUAL(left_by("--dict - cañon=22222", "été\nblé\ncañon\n"), "CANON");
  BOOST_CHECK_EQUAL(left_by("cañon=22222"), "CANON");
  CHECK_CONTAINS(run("motus-play --lang fr --game simple --target skara", "skära\n").out,
                 "s k _ r a");
}

BOOST_AUTO_TEST_CASE(a_length_error_shows_no_letter_code) {
  const Alphabet russian = Alphabet::named("ru");
  const std::vector<Word> words{russian.word("кот"), russian.word("кошка")};
  BOOST_CHECK_EQUAL(error_code([&] { verdict(words[0], words[1]); }), "verdict.sizes_differ");
  BOOST_CHECK_EQUAL(error_code([&] { return TargetBatch(words).size(); }), "verdict.sizes_differ");
}

BOOST_AUTO_TEST_SUITE_END()
