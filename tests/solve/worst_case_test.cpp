// Among equal totals, a proof takes the least worst case, then the fewest games at it.

#include "harness/test.hpp"
#include "search/exact/prover.hpp"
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

BOOST_AUTO_TEST_SUITE_END()
