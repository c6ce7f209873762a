#include <atomic>
#include <map>

#include "base/parallel.hpp"
#include "harness/test.hpp"
#include "search/exact/prover.hpp"
#include "search/exact/split_table.hpp"
#include "search/greedy.hpp"
#include "solve/plain_solver.hpp"
#include "trees/checkpoint.hpp"

BOOST_AUTO_TEST_SUITE(optimal_test)

using namespace motus;
using namespace motus::test;

constexpr int kNoStrategy = -1;

SmallGame optimal_game(Random& random, int targets, int other_guesses) {
  SmallGame game = random_game(random, random.pick(std::array{2, 3, 3, 4, 7, 13}),
                               random.pick(std::array{4, 6, 10}), targets, other_guesses);
  game.options.strategy = Strategy::optimal;
  game.options.tries = 1 + static_cast<int>(random.below(6));
  return game;
}

// The total of the tree, once the scalar replay has accepted it.
std::int64_t proven_total(const SmallGame& game, const Opening& opening = {}) {
  try {
    const Evaluation result = game.engine().evaluate(game.scope(opening));
    const GivenRules request{game.options.rules, game.options.tries, game.options.hard_mode};
    const Statistics replayed =
        verify_tree(write_tree(result, TreeFormat::lines), "", game.lexicon(), request).statistics;
    BOOST_CHECK(result.proven());
    BOOST_CHECK_EQUAL(replayed.failures, 0);
    BOOST_CHECK_EQUAL(*result.lower_bound(), replayed.total_guesses);
    return replayed.total_guesses;
  } catch (const Error& error) {
    BOOST_REQUIRE_EQUAL(error.code(), "solve.no_strategy");
    return kNoStrategy;
  }
}

BOOST_AUTO_TEST_CASE(totals_match_an_exhaustive_search) {
  Random random(1);
  std::map<bool, int> outcomes;
  for (int round = 0; round < 200; ++round) {
    const SmallGame game = optimal_game(random, 1 + round % 20, round % 7);
    BOOST_TEST_INFO_SCOPE(spaced(game.targets) << " / " << spaced(game.guesses));
    ExhaustiveSearch plain(game.options.hard_mode);
    const auto expected = plain.least_total(game.targets, game.guesses, game.options.tries);
    BOOST_REQUIRE_EQUAL(proven_total(game), expected.value_or(kNoStrategy));
    ++outcomes[expected.has_value()];

    const Opening opener{random.pick(game.guesses)};
    BOOST_REQUIRE_EQUAL(proven_total(game, opener),
                        plain.total_with(opener, game.targets, game.guesses, game.options.tries)
                            .value_or(kNoStrategy));
  }
  BOOST_CHECK_GT(outcomes[true], 40);
  BOOST_CHECK_GT(outcomes[false], 40);
}

BOOST_AUTO_TEST_CASE(totals_after_a_fixed_sequence_match_an_exhaustive_search) {
  Random random(8);
  int won = 0;
  for (int round = 0; round < 80; ++round) {
    SmallGame game = optimal_game(random, 24, 6);
    game.options.hard_mode = HardMode::off;
    Opening opening = game.guesses;
    random.shuffle(opening);
    opening.resize(std::min<std::size_t>(opening.size(), 2 + round % 2));
    const auto expected = ExhaustiveSearch(HardMode::off)
                              .total_with(opening, game.targets, game.guesses, game.options.tries);
    BOOST_REQUIRE_EQUAL(proven_total(game, opening), expected.value_or(kNoStrategy));
    won += expected ? 1 : 0;
  }
  BOOST_CHECK(won > 10 && won < 70);
}

BOOST_AUTO_TEST_CASE(the_fewest_tries_match_an_exhaustive_search) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    SmallGame game = optimal_game(random, 16, 5);
    ExhaustiveSearch plain(game.options.hard_mode);
    int tries = 1;
    while (!plain.least_total(game.targets, game.guesses, tries)) ++tries;
    game.options.fewest_tries = true;
    const Evaluation result = game.engine().evaluate(game.scope());
    BOOST_CHECK(result.proven());
    BOOST_CHECK_EQUAL(result.options.tries, tries);
    BOOST_CHECK_EQUAL(result.statistics.total_guesses,
                      *plain.least_total(game.targets, game.guesses, tries));

    const Advice advice = game.engine().advise(game.key(), {}, 2);
    BOOST_CHECK(advice.proven);
    BOOST_CHECK_EQUAL(advice.tries_left, tries);
    BOOST_CHECK_EQUAL(advice.bounds.value().best.value(), result.statistics.total_guesses);
  }
}

BOOST_AUTO_TEST_CASE(suggestions_in_the_middle_of_a_game_carry_their_exact_cost) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    SmallGame game = optimal_game(random, 30, 5);
    const Word played = random.pick(game.guesses);
    const Row row{played, verdict(played, random.pick(game.targets))};
    if (row.verdict.is_win()) continue;
    const Advice advice = game.engine().advise(game.key(), {row}, 3);

    game.guesses = legal_after(game.guesses, row, game.options.hard_mode);
    ExhaustiveSearch plain(game.options.hard_mode);
    const int tries = game.options.tries - 1;
    std::vector<int> totals;
    for (const Suggestion& any :
         plain_ranking(advice.candidates, game.guesses, Strategy::entropy)) {
      const auto total = plain.total_with({any.word}, advice.candidates, game.guesses, tries);
      if (total && tries > 0) totals.push_back(*total);
    }
    std::sort(totals.begin(), totals.end());
    BOOST_CHECK(advice.proven);
    BOOST_REQUIRE_EQUAL(advice.suggestions.size(), std::min<std::size_t>(totals.size(), 3));
    for (std::size_t i = 0; i < advice.suggestions.size(); ++i) {
      BOOST_CHECK_SMALL(
          *advice.suggestions[i].expected_guesses * static_cast<double>(advice.candidates.size()) -
              totals[i],
          1e-9);
    }
  }
}

// Each target's part under `guess`, numbered in order of appearance.
std::vector<exact::Target> plain_parts(const Word& guess, const std::vector<Word>& targets) {
  std::map<Verdict, exact::Target> numbers;
  std::vector<exact::Target> parts;
  parts.reserve(targets.size());
  for (const Word& target : targets) {
    const auto next = static_cast<exact::Target>(numbers.size());
    parts.push_back(numbers.try_emplace(verdict(guess, target), next).first->second);
  }
  return parts;
}

int plain_collisions(const Word& guess, const std::vector<Word>& targets) {
  return static_cast<int>(targets.size()) - 1 - std::ranges::max(plain_parts(guess, targets));
}

// With every column legal, as hard mode leaves most of them, and as it leaves few.
void check_scans(const Puzzle& puzzle, const exact::SplitTable& table, std::size_t size) {
  const auto ids = std::span(puzzle.start().targets).last(size);
  const std::vector<Word> targets = puzzle.words_of(ids);
  std::vector<int> counts(table.guess_count());
  for (exact::Guess column = 0; column < counts.size(); ++column) {
    counts[column] = plain_collisions(puzzle.word(table.word_of_guess(column)), targets);
  }
  const int allowed = counts[counts.size() / 2];
  for (const exact::Guess step : {1, 2, 50}) {
    GuessSet legal(column_blocks_for(counts.size()));
    std::map<exact::Guess, int> expected;
    for (exact::Guess column = 0; column < counts.size(); column += step) {
      add_guess(legal, column);
      if (counts[column] <= allowed) expected[column] = counts[column];
    }
    std::map<exact::Guess, int> found;
    table.scan(table.targets_of(ids), legal, allowed, [&](exact::Guess column, int collisions) {
      found[column] = collisions;
      return allowed;
    });
    BOOST_CHECK_MESSAGE(found == expected, size << " targets, one column in " << step);
  }
}

// A label is the verdict itself, a part's number in one byte, or its number in two.
BOOST_AUTO_TEST_CASE(a_scan_finds_the_columns_that_a_plain_count_finds) {
  Random random(4);
  for (const auto& [length, targets] : {std::pair{5, 300}, {9, 256}, {9, 300}, {14, 300}}) {
    BOOST_TEST_INFO_SCOPE(targets << " targets of " << length << " letters");
    const SmallGame game = scattered_game(random, length, 7, targets, 20);
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    const exact::SplitTable table(puzzle, puzzle.start(), kMebibyte, {});
    for (const std::size_t size : {5, 40, 150}) check_scans(puzzle, table, size);
  }
}

// Over a million verdicts, so that the table is filled in several runs.
BOOST_AUTO_TEST_CASE(a_table_filled_by_several_threads_splits_as_the_verdicts_do) {
  Random random(6);
  for (const int length : {5, 9, 14}) {
    const SmallGame game = scattered_game(random, length, 7, 600, 2000);
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    std::optional<exact::SplitTable> table;
    run_on_threads(3, [&] { table.emplace(puzzle, puzzle.start(), 8 * kMebibyte, Progress()); });
    BOOST_CHECK_EQUAL(table->parts_of_all(0) > 256, length > 5);

    const std::vector<exact::Target> rows = table->targets_of(puzzle.start().targets);
    std::vector<exact::Target> parts(rows.size());
    for (exact::Guess column = 0; column < table->guess_count(); column += 61) {
      const auto expected = plain_parts(puzzle.word(table->word_of_guess(column)), game.targets);
      const int count = 1 + std::ranges::max(expected);
      BOOST_REQUIRE_EQUAL(table->number_parts(rows, column, parts.data()), count);
      BOOST_REQUIRE(parts == expected);
      BOOST_REQUIRE_EQUAL(table->parts_of_all(column), count);
      BOOST_REQUIRE_EQUAL(table->collisions(rows, column, 600), 600 - count);
    }
  }
}

// Two-byte labels need over 256 targets, of which an exhaustive search can bear one opener.
BOOST_AUTO_TEST_CASE(a_search_on_two_byte_labels_matches_an_exhaustive_one) {
  Random random(7);
  for (const HardMode hard : {HardMode::off, HardMode::hard}) {
    SmallGame game = scattered_game(random, 7, 5, 260, 0);
    game.options = {Rules::wordle, 3, hard, Strategy::optimal};
    const Opening opener{game.targets[130]};
    const auto expected = ExhaustiveSearch(hard).total_with(opener, game.targets, game.guesses, 3);
    BOOST_CHECK_EQUAL(proven_total(game, opener), expected.value());
  }
}

BOOST_AUTO_TEST_CASE(the_tree_depends_on_neither_threads_nor_memory_nor_simd) {
  for (const Strategy strategy : {Strategy::optimal, Strategy::lookahead}) {
    const auto tree = [&](int threads, std::size_t memory, const SimdTarget& simd) {
      use_simd_target(simd.name);
      const HardMode mode = strategy == Strategy::lookahead ? HardMode::hard : HardMode::off;
      const Engine engine(Lexicon().with_all_targets(), {.hard_mode = mode, .strategy = strategy});
      const Controls controls{.memory_bytes = memory, .threads = threads};
      return engine.evaluate({{{5, 5}}, 'V'}, controls).classes[0].root;
    };
    BOOST_CHECK(tree(4, kMebibyte / 5, simd_targets().back()) ==
                tree(1, 64 * kMebibyte, simd_targets().front()));
  }
}

BOOST_AUTO_TEST_CASE(lookahead_lies_between_the_optimum_and_entropy_and_saves_words) {
  Random random(5);
  int words_saved = 0;
  for (int round = 0; round < 80; ++round) {
    SmallGame game = optimal_game(random, 40, 15);
    const std::int64_t optimum = proven_total(game);
    game.options.strategy = Strategy::entropy;
    const Statistics greedy = game.engine().evaluate(game.scope()).statistics;
    game.options.strategy = Strategy::lookahead;
    const Statistics ahead = game.engine().evaluate(game.scope()).statistics;
    BOOST_CHECK(std::pair(ahead.failures, ahead.total_guesses) <=
                std::pair(greedy.failures, greedy.total_guesses));
    BOOST_CHECK(ahead.failures > 0 || (optimum != kNoStrategy && ahead.total_guesses >= optimum));
    words_saved += static_cast<int>(greedy.failures - ahead.failures);
  }
  BOOST_CHECK_GT(words_saved, 0);
}

BOOST_AUTO_TEST_CASE(a_search_cut_again_and_again_keeps_true_bounds_and_ends_on_the_same_tree) {
  const Lexicon lexicon = Lexicon().with_all_targets();
  const PlanRequest request{{.strategy = Strategy::optimal}, {{5, 'V'}}};
  const Evaluation whole = Engine(lexicon, request.options).evaluate({{{5, 5}}, 'V'});
  const std::int64_t optimum = whole.statistics.total_guesses;

  const Puzzle puzzle(lexicon, request.options, request.classes[0]);
  exact::SearchStates states{
      exact::first_state(puzzle, puzzle.start(), greedy_tree(puzzle, Criterion::entropy))};
  int cuts = 0;
  for (int allowance = 1; !states[0].finished; allowance *= 3, ++cuts) {
    std::atomic<bool> stop = false;
    int ticks = 0;
    exact::SearchRequest search{.breaks_ties = true,
                                .memory_bytes = 8 * kMebibyte,
                                .progress = {&stop},
                                .tick_interval = {}};
    // A stop and a deadline take turns.
    search.on_tick = [&] {
      if (++ticks < allowance) return;
      if (cuts % 2 == 0) {
        stop = true;
      } else {
        search.progress.deadline = std::chrono::steady_clock::now();
      }
    };
    exact::improve(puzzle, puzzle.start(), search, states[0]);
    states = read_checkpoint(write_checkpoint(states, lexicon, request), "", lexicon, request);
    BOOST_REQUIRE_LE(states[0].lower_bound, optimum);
    BOOST_REQUIRE_GE(exact::cost_of(states[0].tree, 6), optimum);
  }
  BOOST_CHECK_GT(cuts, 2);
  BOOST_CHECK(states[0].tree == whole.classes[0].root);
}

BOOST_AUTO_TEST_CASE(a_deadline_that_has_passed_proves_nothing) {
  const Engine engine({}, {.strategy = Strategy::optimal});
  const Scope scope{.first_letter = 'B'};
  const std::int64_t optimum = engine.evaluate(scope).statistics.total_guesses;
  const Evaluation result = engine.evaluate(scope, {.time_limit = std::chrono::seconds(0)});
  BOOST_CHECK(!result.proven());
  BOOST_CHECK_LE(*result.lower_bound(), optimum);
  BOOST_CHECK_GE(result.statistics.total_guesses, optimum);
}

BOOST_AUTO_TEST_SUITE_END()
