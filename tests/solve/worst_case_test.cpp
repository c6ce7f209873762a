// Among equal totals, a proof takes the least worst case, then the fewest games at it.

#include "harness/test.hpp"
#include "search/exact/prover.hpp"
#include "search/exact/tie_break.hpp"
#include "search/greedy.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(worst_case_test)

using namespace motus;
using namespace motus::test;

ExhaustiveSearch::Games games_in(const SmallGame& game, const Node& tree) {
  const Statistics all = statistics_of(tree, game.options.tries);
  int total = 0;
  for (const GamePath& path : games_of(tree))
    total +=
        static_cast<int>(path.size()) * (game.weights.empty() ? 1 : game.weights.at(path.back()));
  return {total, all.worst, all.histogram.at(all.worst)};
}

BOOST_AUTO_TEST_CASE(the_longest_games_match_an_exhaustive_search) {
  Random random(21);
  int gained = 0;
  for (int round = 0; round < 200; ++round) {
    SmallGame game = varied_game(random, round, 4 + round % 24);
    game.options.tries = 4 + round % 4;
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    ExhaustiveSearch plain(game.options.hard_mode, game.weights, game.probes);
    const auto expected = plain.least_games(game.targets, game.guesses, game.options.tries);
    if (!expected) continue;
    const Engine engine = game.engine();
    BOOST_REQUIRE(games_in(game, engine.evaluate(game.scope()).classes[0].root) == *expected);
    BOOST_REQUIRE(games_in(game, engine.rank_openers(3, game.scope()).classes[0].root) ==
                  *expected);

    const Word opener = random.pick(game.probes.value_or(game.guesses));
    if (const auto own = plain.least_games(game.targets, game.guesses, game.options.tries, opener))
      BOOST_REQUIRE(games_in(game, engine.evaluate(game.scope({opener})).classes[0].root) == *own);

    const Puzzle puzzle(engine.lexicon(), game.options, game.key());
    exact::SearchState untied =
        exact::first_state(puzzle, puzzle.start(), greedy_tree(puzzle, Criterion::entropy));
    exact::improve(puzzle, puzzle.start(), {.memory_bytes = 8 * kMebibyte}, untied);
    gained += *expected < games_in(game, untied.tree) ? 1 : 0;
  }
  BOOST_CHECK_GT(gained, 10);
}

BOOST_AUTO_TEST_CASE(the_gap_of_a_large_position_hides_no_tie) {
  Random random(22);
  int gaps = 0, changed = 0;
  for (int round = 0; round < 120; ++round) {
    const SmallGame game = scattered_game(random, 4, 5 + round % 3, 70 + round / 2, 150);
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    const exact::SplitTable table(puzzle, puzzle.start(), kMebibyte, {});
    const exact::Scanner scanner(puzzle, table, [] {});
    const std::vector<exact::Target> targets = table.targets_of(puzzle.start().targets);
    const exact::Problem root = scanner.problem_of(puzzle.start(), targets);
    exact::WinSearch wins(scanner, kMebibyte);
    exact::Search quick(scanner, wins, {.finds_ties = true}, 8 * kMebibyte);
    exact::Search plain(scanner, wins, {}, 8 * kMebibyte);
    const exact::CacheEntry known = quick.solve(root, exact::kLoss);
    BOOST_REQUIRE_EQUAL(known.guess, plain.solve(root, exact::kLoss).guess);
    const exact::Guess expected = exact::TieBreak(scanner, plain).guess_for(root, 3);
    BOOST_REQUIRE_EQUAL(exact::TieBreak(scanner, quick).guess_for(root, 3), expected);
    gaps += known.tie_gap > 0 ? 1 : 0;
    changed += known.tie_gap > 0 && expected != known.guess ? 1 : 0;
  }
  BOOST_CHECK_GT(gaps, 10);
  BOOST_CHECK_GT(changed, 2);
}

BOOST_AUTO_TEST_SUITE_END()
