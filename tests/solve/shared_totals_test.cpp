// Published and independently computed answers, on public lists that are not part of the project.

#include "base/limits.hpp"
#include "base/text.hpp"
#include "harness/test.hpp"
#include "motus/engine.hpp"
#include "motus/list_reader.hpp"
#include "motus/solver.hpp"

BOOST_AUTO_TEST_SUITE(shared_totals_test)

using namespace motus;
using namespace motus::test;

Lexicon public_list(const char* name) { return Lexicon(read_list(shared_path(name)).list); }

Lexicon wordle_lists() {
  return {read_list(shared_path("data/wordle/targets.txt")).list,
          read_list(shared_path("data/wordle/guesses.txt")).list};
}

Statistics play_length(const Lexicon& lexicon, Strategy strategy, std::optional<int> length) {
  const std::pair lengths(length.value_or(kMinLength), length.value_or(kMaxLength));
  return Engine(lexicon, {.strategy = strategy}).evaluate({lengths}).statistics;
}

BOOST_AUTO_TEST_CASE(verdicts_that_other_programs_got_wrong) {
  const std::string table = read_file(shared_path("cases/verdicts.tsv"), limits::kListBytes);
  const std::vector<std::string_view> cells = split_on_spaces(table);
  BOOST_REQUIRE_GT(cells.size(), 3U);
  for (std::size_t i = 3; i + 2 < cells.size(); i += 3) {
    const Word guess(cells[i]);
    BOOST_CHECK_EQUAL(to_letters(guess, verdict(guess, Word(cells[i + 1])), {}), cells[i + 2]);
  }
}

BOOST_AUTO_TEST_CASE(wordle) {
  const Lexicon lexicon = wordle_lists();
  const Suggestion best = advise(lexicon, {Rules::wordle}, {5}, {}).suggestions.at(0);
  BOOST_CHECK_EQUAL(best.word, Word("SOARE"));
  BOOST_CHECK_SMALL(best.bits - 5.885960, 1e-6);
  const std::map<int, std::int64_t> histogram{{2, 44}, {3, 1217}, {4, 990}, {5, 63}, {6, 1}};
  BOOST_CHECK(evaluate(lexicon, {Rules::wordle}, {5}).histogram == histogram);
  BOOST_CHECK_LE(
      evaluate(lexicon, {Rules::wordle, 6, HardMode::off, Strategy::lookahead}, {5}).total_guesses,
      7930);
  for (const auto& [hard, total] : {std::pair{false, 7920}, {true, 8122}}) {
    const Options options{Rules::wordle, 6, hard ? HardMode::hard : HardMode::off,
                          Strategy::optimal};
    BOOST_CHECK_EQUAL(evaluate(lexicon, options, {5}, Word("SALET")).total_guesses, total);
  }
}

BOOST_AUTO_TEST_CASE(wordle_in_ultra_hard_mode_and_after_a_fixed_pair) {
  const Options options{.rules = Rules::wordle, .strategy = Strategy::optimal};
  Options ultra_hard = options;
  ultra_hard.hard_mode = HardMode::ultra_hard;
  const Scope salet{.opening = words_of("salet")};
  BOOST_CHECK_EQUAL(Engine(wordle_lists(), ultra_hard).evaluate(salet).statistics.total_guesses,
                    8125);
  const Lexicon later(read_list(shared_path("data/wordle/nyt_targets_2309.txt")).list,
                      read_list(shared_path("data/wordle/guesses.txt")).list);
  const Scope pair{.opening = words_of("parse clint")};
  BOOST_CHECK_EQUAL(Engine(later, options).evaluate(pair).statistics.total_guesses, 8302);
}

BOOST_AUTO_TEST_CASE(selbys_tree_verifies_and_is_written_back_byte_for_byte) {
  const std::string text = read_file(shared_path("data/wordle/salet.tree"), kMaxTreeBytes);
  const Evaluation read = verify_tree(text, "", wordle_lists(), {Rules::wordle});
  BOOST_CHECK_EQUAL(read.statistics.total_guesses, 7920);
  BOOST_CHECK(write_tree(read, TreeFormat::selby) == text);
}

BOOST_AUTO_TEST_CASE(wfrench) {
  const Lexicon lexicon = public_list("data/wfrench.txt");
  const Statistics all = play_length(lexicon, Strategy::entropy, std::nullopt);
  BOOST_CHECK_EQUAL(all.targets, 268'261);
  BOOST_CHECK_EQUAL(all.total_guesses, 720'737);
  BOOST_CHECK_EQUAL(all.failures, 29);
  BOOST_CHECK_EQUAL(all.worst, 11);
  BOOST_CHECK_EQUAL(play_length(lexicon, Strategy::entropy, 6).total_guesses, 44'224);
  BOOST_CHECK_EQUAL(evaluate(lexicon, {}, {6, 'C'}).total_guesses, 4361);
  const Suggestion best = advise(lexicon, {}, {6, 'C'}, {}).suggestions.at(0);
  BOOST_CHECK_EQUAL(best.word, Word("CARIES"));
  BOOST_CHECK_SMALL(best.bits - 6.353514, 1e-6);
  for (const auto& [key, total] :
       {std::pair{ClassKey{6, 'B'}, 3319}, {{6, 'C'}, 4357}, {{7, 'B'}, 5006}, {{8, 'B'}, 6336}}) {
    BOOST_CHECK_EQUAL(evaluate(lexicon, {.strategy = Strategy::optimal}, key).total_guesses, total);
  }
}

BOOST_AUTO_TEST_CASE(the_assignments_list) {
  const Lexicon lexicon = public_list("data/lists/liste_francais_modifiee.txt");
  const Statistics greedy = play_length(lexicon, Strategy::entropy, 6);
  BOOST_CHECK_EQUAL(greedy.total_guesses, 7799);
  BOOST_CHECK_EQUAL(greedy.worst, 4);
  BOOST_CHECK_EQUAL(play_length(lexicon, Strategy::optimal, 6).total_guesses, 7783);
}

BOOST_AUTO_TEST_CASE(nerdle_with_its_own_symbols) {
  const Engine engine(
      lexicon_of(read_list(shared_path("data/nerdle.txt"), {.alphabet = Alphabet::named("auto")})),
      {.rules = Rules::wordle, .strategy = Strategy::optimal});
  const Word opener = engine.lexicon().alphabet().word("54-36=18");
  BOOST_CHECK_EQUAL(engine.evaluate({.opening = {opener}}).statistics.total_guesses, 53'512);
}

BOOST_AUTO_TEST_SUITE_END()
