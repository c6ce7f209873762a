#include <numeric>
#include <set>

#include "harness/test.hpp"
#include "motus/random.hpp"
#include "motus/rounds.hpp"

BOOST_AUTO_TEST_SUITE(game_test)

using namespace motus;
using namespace motus::test;
using Reason = Refusal::Reason;
using Answer = HangmanRound::Answer;

MotusRound wordle_round(std::string_view words, std::string_view target,
                        HardMode hard = HardMode::off) {
  return {Lexicon(WordList{words_of(words)}), {Rules::wordle, 6, hard}, Word(target)};
}

template <class AnyRound>
bool refused(AnyRound& round, std::string_view guess, Reason reason) {
  const std::optional<Refusal> refusal = round.play(guess);
  return refusal && refusal->reason == reason;
}

BOOST_AUTO_TEST_CASE(a_guess_is_checked_for_length_then_first_letter_then_the_list_at_no_cost) {
  MotusRound round({}, {}, Word("banane"));
  BOOST_CHECK(refused(round, "", Reason::length));
  BOOST_CHECK(refused(round, "xxxxxxx", Reason::length));
  BOOST_CHECK(refused(round, "xxxxxx", Reason::first_letter));
  BOOST_CHECK(refused(round, "bxxxxx", Reason::not_listed));
  BOOST_CHECK(refused(round, "b4n€n\xFF", Reason::not_listed));
  BOOST_CHECK_EQUAL(round.tries_used(), 0);
}

BOOST_AUTO_TEST_CASE(a_win_scores_from_600_down_to_100_and_a_loss_nothing) {
  for (int misses = 0; misses <= 6; ++misses) {
    MotusRound round({}, {}, Word("banane"));
    for (int i = 0; i < misses; ++i) round.play("bravos");
    BOOST_CHECK_EQUAL(round.over(), misses == 6);
    if (!round.over()) round.play(" Banane ");
    BOOST_CHECK_EQUAL(round.score(), 600 - 100 * misses);
    BOOST_CHECK_THROW(round.play("banane"), std::logic_error);
  }
}

BOOST_AUTO_TEST_CASE(hard_mode_needs_every_revealed_copy) {
  MotusRound round = wordle_round("cecum candy cynic manic", "cynic", HardMode::hard);
  BOOST_CHECK(!round.play("cecum"));
  const Refusal refusal = round.play("candy").value();
  BOOST_CHECK_EQUAL(refusal.clue.letter, 'C');
  BOOST_CHECK_EQUAL(refusal.clue.copies, 2);
  BOOST_CHECK_EQUAL(round.play("manic").value().clue.position, 0);
}

BOOST_AUTO_TEST_CASE(hard_mode_lets_a_misplaced_letter_stay_put) {
  MotusRound round = wordle_round("tarse pagle", "named", HardMode::hard);
  round.play("tarse");
  BOOST_CHECK_EQUAL(to_letters(Word("tarse"), round.rows().at(0).verdict, {}), ".A..e");
  BOOST_CHECK(!round.play("pagle"));
}

BOOST_AUTO_TEST_CASE(a_key_never_goes_down_in_rank) {
  MotusRound round = wordle_round("error rusty", "heron");
  round.play("error");
  BOOST_CHECK(round.best_tile('R') == Tile::placed);
  round.play("rusty");
  BOOST_CHECK(round.best_tile('R') == Tile::placed);
  BOOST_CHECK(round.best_tile('E') == Tile::misplaced);
  BOOST_CHECK(round.best_tile('U') == Tile::absent);
  BOOST_CHECK(!round.best_tile('H'));
  BOOST_CHECK_EQUAL(round.known_letter(2), 'R');
  BOOST_CHECK_EQUAL(round.known_letter(0), '\0');
}

BOOST_AUTO_TEST_CASE(simple_keeps_the_case_of_the_secret_and_compares_without_it) {
  SimpleRound round("CœuR", false, {}, {});
  BOOST_CHECK_EQUAL(round.tries(), 5);
  BOOST_CHECK(refused(round, "", Reason::length));
  BOOST_CHECK(refused(round, "soeur", Reason::first_letter));
  round.play("cOxxr");
  BOOST_CHECK_EQUAL(round.attempts().at(0).mask, "Co__R");
  BOOST_CHECK_EQUAL(round.attempts().at(0).placed, "oR");
}

BOOST_AUTO_TEST_CASE(carried_letters_do_not_win_for_the_player) {
  SimpleRound round("chat", true, {}, {});
  round.play("chax");
  round.play("cxxt");
  BOOST_CHECK_EQUAL(round.known(), "chat");
  BOOST_CHECK(!round.over());
}

BOOST_AUTO_TEST_CASE(hangman_is_lost_at_the_eighth_miss_and_only_new_misses_count) {
  HangmanRound round("Arc-en-ciel", kHangmanMisses, {});
  BOOST_CHECK_EQUAL(round.mask(), "___-__-____");
  for (const char* typed : {"3", "", "-", "ab", "œ"}) {
    BOOST_CHECK(round.play(typed) == Answer::not_a_letter);
  }
  BOOST_CHECK(round.play("Ç") == Answer::found);
  BOOST_CHECK(round.play("c") == Answer::already_shown);
  for (const char* typed : {"b", "d", "f", "g", "h", "j", "k"}) round.play(typed);
  BOOST_CHECK(round.play("B") == Answer::already_missed);
  BOOST_CHECK(!round.over());
  round.play("m");
  BOOST_CHECK(round.state() == RoundState::lost);
}

BOOST_AUTO_TEST_CASE(a_hangman_word_has_joints_only_between_letters) {
  for (const char* word :
       {"", "a", "-ab", "ab-", "a--b", "a -b", "'ab", "a3", "anticonstitutionnellement"}) {
    BOOST_CHECK_EQUAL(error_code([&] { return HangmanRound(word, kHangmanMisses, {}); }),
                      "pendu.bad_word");
  }
  BOOST_CHECK_EQUAL(hangman_lexicon().size(), 47U);
  BOOST_CHECK_EQUAL(HangmanRound(" Pomme\u00A0 d’amour ", kHangmanMisses, {}).mask(),
                    "_____ _'_____");
}

BOOST_AUTO_TEST_CASE(the_whole_word_wins_or_costs_one_miss) {
  using WordAnswer = HangmanRound::WordAnswer;
  HangmanRound round("l'été", 2, {});
  BOOST_CHECK(round.play_word("lit") == WordAnswer::other_length);
  BOOST_CHECK(round.play_word("lune") == WordAnswer::missed);
  BOOST_CHECK(round.play_word("LUNE") == WordAnswer::already_missed);
  BOOST_CHECK_EQUAL(round.misses(), 1);
  HangmanRound unlucky = round;
  unlucky.play_word("lime");
  BOOST_CHECK(unlucky.state() == RoundState::lost);
  BOOST_CHECK(round.play_word("LETE") == WordAnswer::found);
  BOOST_CHECK(round.won() && round.mask() == "l'ete");
}

BOOST_AUTO_TEST_CASE(a_mixed_deck_favours_no_group_and_repeats_nothing_early) {
  std::vector<int> large(98);
  std::iota(large.begin(), large.end(), 2);
  int small_first = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Deck<int> deck({{0, 1}, large}, seed);
    std::set<int> drawn{deck.draw()};
    small_first += *drawn.begin() < 2 ? 1 : 0;
    for (int i = 1; i < 100; ++i) drawn.insert(deck.draw());
    BOOST_CHECK_EQUAL(drawn.size(), 100U);
  }
  BOOST_CHECK(small_first > 70 && small_first < 130);
}

BOOST_AUTO_TEST_CASE(a_deck_deals_every_item_before_any_repeat) {
  Deck<int> deck({{1, 2, 3, 4, 5, 6, 7}}, 9);
  for (int pass = 0; pass < 3; ++pass) {
    std::set<int> seen;
    for (int i = 0; i < 7; ++i) BOOST_CHECK(seen.insert(deck.draw()).second);
  }
}

// From its default seed, mt19937_64 gives 14514284786278117030, then 4620546740167642908. They
// leave 0 modulo 10 and modulo 9: the first item, then the last one, which took its place.
BOOST_AUTO_TEST_CASE(a_seed_draws_what_the_standard_engine_dictates) {
  Deck<int> deck({{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}, 5489);
  BOOST_CHECK_EQUAL(deck.draw(), 0);
  BOOST_CHECK_EQUAL(deck.draw(), 9);
}

BOOST_AUTO_TEST_SUITE_END()
