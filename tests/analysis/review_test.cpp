#include "engine/review.hpp"

#include <cmath>

#include "base/text.hpp"
#include "engine/share_text.hpp"
#include "feedback/clues.hpp"
#include "harness/test.hpp"
#include "motus/engine.hpp"

BOOST_AUTO_TEST_SUITE(review_test)

using namespace motus;
using namespace motus::test;

std::vector<Row> rows_against(const Word& target, const std::vector<Word>& guesses) {
  std::vector<Row> rows;
  rows.reserve(guesses.size());
  for (const Word& guess : guesses) rows.push_back({guess, verdict(guess, target)});
  return rows;
}

Review review_umpy(std::string_view guesses, std::string_view target, int tries = 6) {
  const Lexicon lexicon(WordList{words_of("bumpy dumpy jumpy")}, WordList{words_of("jibed crane")});
  return review_game(lexicon, {Rules::wordle, tries}, rows_against(Word(target), words_of(guesses)),
                     Word(target));
}

std::string clues_ignored_by(std::string_view guess, std::string_view earlier,
                             std::string_view target) {
  std::vector<std::string> clues;
  for (const auto& clue :
       Clues(kEveryClue, rows_against(Word(target), words_of(earlier))).ignored(Word(guess))) {
    clues.push_back(describe(clue, Language::english, {}));
  }
  return join(clues, ", ");
}

BOOST_AUTO_TEST_CASE(a_small_game_has_the_figures_worked_out_on_paper) {
  const Review review = review_umpy("crane bumpy dumpy jumpy", "jumpy");
  const RowReview& wasted = review.rows[0];
  BOOST_CHECK_EQUAL(wasted.words_after.size(), 3);
  BOOST_CHECK_SMALL(wasted.cost() - 1, 1e-6);
  BOOST_CHECK_EQUAL(wasted.skill, 0);
  BOOST_CHECK_EQUAL(wasted.luck, 50);

  const RowReview& miss = review.rows[1];
  BOOST_CHECK_EQUAL(spaced(miss.words_after), "DUMPY JUMPY");
  BOOST_CHECK_SMALL(miss.played.bits - (std::log2(3) - 2.0 / 3), 1e-6);
  BOOST_CHECK_SMALL(miss.bits_gained - (std::log2(1.5)), 1e-6);
  BOOST_CHECK_SMALL(miss.played.expected_guesses - 2, 1e-6);
  BOOST_CHECK_EQUAL(miss.best.word, Word("bumpy"));
  BOOST_CHECK_EQUAL(miss.luck, 33);

  BOOST_CHECK_EQUAL(review.rows[2].luck, 25);
  BOOST_CHECK(review.result == Review::Result::won);
  BOOST_CHECK_EQUAL(review.skill, 66);
  BOOST_CHECK_EQUAL(review.luck, 36);
}

BOOST_AUTO_TEST_CASE(of_two_equal_means_the_sure_win_is_best) {
  const RowReview row = review_umpy("bumpy", "jumpy", 2).rows[0];
  BOOST_CHECK_EQUAL(row.best.word, Word("jibed"));
  BOOST_CHECK_SMALL(row.played.loss_chance - (1.0 / 3), 1e-6);
  BOOST_CHECK_EQUAL(row.skill, 66);
}

BOOST_AUTO_TEST_CASE(the_last_try_must_be_a_word_that_can_win) {
  const Review review = review_umpy("jibed", "jumpy", 1);
  BOOST_CHECK(review.result == Review::Result::lost);
  BOOST_CHECK_EQUAL(review.rows[0].best.word, Word("bumpy"));
  BOOST_CHECK_EQUAL(review.rows[0].skill, 0);
}

BOOST_AUTO_TEST_CASE(a_target_outside_the_targets_widens_every_row) {
  const Review accepted = review_umpy("bumpy", "crane");
  BOOST_CHECK(accepted.widened && accepted.result == Review::Result::unfinished);
  BOOST_CHECK_EQUAL(accepted.rows[0].words_before, 5);
  const Review unknown = review_umpy("lumpy humpy", "humpy");
  BOOST_CHECK_EQUAL(unknown.rows[0].words_before, 6);
  BOOST_CHECK(!unknown.rows[0].accepted && unknown.result == Review::Result::won);
}

BOOST_AUTO_TEST_CASE(a_prior_weighs_the_words) {
  const Lexicon lexicon(WordList{words_of("bumpy dumpy"), {1, 3}});
  const Options options{.rules = Rules::wordle, .prior = Prior::frequency};
  const auto rows = rows_against(Word("bumpy"), words_of("bumpy"));
  const RowReview row = review_game(lexicon, options, rows, {}).rows[0];
  BOOST_CHECK_EQUAL(row.best.word, Word("dumpy"));
  BOOST_CHECK_SMALL(row.cost() - 0.5, 1e-6);
  BOOST_CHECK_SMALL(row.bits_gained - 2, 1e-6);
  BOOST_CHECK_EQUAL(row.luck, 87);
}

void check_row(const RowReview& row, std::span<const Row> earlier, const Lexicon& lexicon,
               const Options& options) {
  const Advice plain = Engine(lexicon, options).advise({4}, {earlier.begin(), earlier.end()}, 1);
  BOOST_CHECK_EQUAL(row.words_before, plain.candidates.size());
  BOOST_CHECK_LE(row.best.loss_chance, row.played.loss_chance + 1e-9);
  BOOST_CHECK_EQUAL(row.skill == 99, row.best.word == row.played.word);
  BOOST_CHECK(row.skill >= 0 && row.luck >= 0 && row.luck <= 99);
  const auto fits = [&](const Row& old) {
    return verdict(old.guess, row.row.guess) == old.verdict;
  };
  BOOST_CHECK_EQUAL(row.ignored.empty(), std::ranges::all_of(earlier, fits));
}

BOOST_AUTO_TEST_CASE(in_random_games_the_best_move_is_never_worse_than_the_played_one) {
  Random random(7);
  for (int game = 0; game < 40; ++game) {
    WordList list;
    for (int i = 0; i < 40; ++i) {
      list.words.push_back(random_word(random, 4, 4));
      list.weights.push_back(static_cast<double>(1 + random.below(50)));
    }
    const Lexicon lexicon(list);
    const Options options{.rules = Rules::wordle,
                          .tries = 3 + game % 3,
                          .prior = game % 2 == 0 ? Prior::uniform : Prior::frequency};
    const Word target = random.pick(list.words);
    std::vector<Word> guesses;
    while (guesses.size() < 3 && (guesses.empty() || guesses.back() != target)) {
      guesses.push_back(random_word(random, 4, 4));
    }
    const std::vector<Row> rows = rows_against(target, guesses);
    const Review review = review_game(lexicon, options, rows, target);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      check_row(review.rows[i], std::span(rows).first(i), lexicon, options);
    }
  }
}

BOOST_AUTO_TEST_CASE(expected_guesses_are_the_mean_of_an_optimal_evaluation) {
  const Word opener("bravos");
  const auto rows = rows_against(Word("banane"), {opener});
  for (const HardMode mode : {HardMode::off, HardMode::hard}) {
    const Options options{.tries = 10, .hard_mode = mode, .strategy = Strategy::optimal};
    BOOST_CHECK_SMALL(review_game({}, options, rows, {}).rows[0].played.expected_guesses -
                          Engine({}, options).evaluate({.opening = {opener}}).statistics.mean(),
                      1e-6);
  }
}

BOOST_AUTO_TEST_CASE(each_ignored_clue_is_named_once) {
  BOOST_CHECK_EQUAL(clues_ignored_by("balise", "bravos", "banane"), "S is absent");
  BOOST_CHECK_EQUAL(clues_ignored_by("blague", "bravos", "banane"), "letter 3 is not A");
  BOOST_CHECK_EQUAL(clues_ignored_by("bielle", "bravos", "banane"), "A is in the word");
  BOOST_CHECK_EQUAL(clues_ignored_by("bcnxne", "baqqqq", "banane"), "letter 2 is A");
  BOOST_CHECK_EQUAL(clues_ignored_by("cynix", "cecum", "cynic"), "C is there at least 2 times");
  BOOST_CHECK_EQUAL(clues_ignored_by("axxa", "aaqq", "abcd"), "there is only 1 A");
}

BOOST_AUTO_TEST_CASE(the_share_texts_of_each_game_give_the_same_rows) {
  const std::vector<Word> guesses = words_of("bravos banane");
  const std::pair<const char*, Rules> texts[] = {
      {"#SUTOM #425 2/6 01:12\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥\n\nhttps://sutom.nocle.fr",
       Rules::motus},
      {"🇫🇷 TUSMO (@tusmo_xyz) #402 - 2/6\r\n\r\n🟥⬛️🟨⬛️⬛️⬛️\r\n🟥🟥🟥🟥🟥🟥\r\n", Rules::motus},
      {"🟡 2/12\nSUTOM #1 2/6 🟥🟦🟡🟦🟦🟦 🟥🟥🟥🟥🟥🟥 bravo", Rules::motus},
      {"2/6\n:red_square::blue_square::yellow_circle::large_blue_square:🟦🟦\n🟥🟥🟥🟥🟥🟥",
       Rules::motus},
      {"Wordle 1,234 2/6*\n\n🟩⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩🟩", Rules::wordle},
      {"Wordle 1 234 2/6\n\n🟧⬛🟦⬛⬛⬛\n🟧🟧🟧🟧🟧🟧", Rules::wordle}};
  for (const auto& [text, rules] : texts) {
    const ShareText share(text);
    BOOST_CHECK_MESSAGE(share.rules() == rules && share.tries(2) == 6, text);
    BOOST_CHECK_MESSAGE(share.rows(guesses, rules, {}) == rows_against(guesses[1], guesses), text);
    BOOST_CHECK_EQUAL(share.hard(2), contains(text, "*"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
