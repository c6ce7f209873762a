#include <algorithm>

#include "analysis/json_run.hpp"
#include "search/exact/loss_search.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(most_wins_test)

using namespace motus;
using namespace motus::test;

SmallGame losing_game(Random& random, int round) {
  SmallGame game = varied_game(random, round, 3 + round % 31);
  game.options.most_wins = true;
  game.options.tries = random.pick(std::array{1, 2, 2, 3, 3, 3, 3, 4, 4, 5});
  return game;
}

// By the tree, once the scalar replay has accepted it.
int replayed_loss(const SmallGame& game, const Evaluation& result) {
  const GivenRules rules{game.options.rules, kMaxTries, game.options.hard_mode, game.options.prior};
  const Evaluation replayed =
      verify_tree(write_tree(result, TreeFormat::lines), "", game.lexicon(), rules);
  int lost = 0;
  for (const GamePath& path : games_of(replayed.classes[0].root)) {
    if (std::ssize(path) > game.options.tries)
      lost += game.weights.empty() ? 1 : game.weights.at(path.back());
  }
  return lost;
}

BOOST_AUTO_TEST_CASE(losses_match_an_exhaustive_search) {
  Random random(31);
  std::map<bool, int> outcomes;
  for (int round = 0; round < 300; ++round) {
    SmallGame game = losing_game(random, round);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    ExhaustiveSearch plain(game.options.hard_mode, game.weights, game.probes);
    const int tries = game.options.tries;
    const int expected = plain.least_loss(game.targets, game.guesses, tries);
    const Evaluation result = game.engine().evaluate(game.scope());
    BOOST_REQUIRE(result.proven());
    BOOST_REQUIRE_EQUAL(replayed_loss(game, result), expected);
    BOOST_REQUIRE_EQUAL(result.losses().has_value(), expected > 0);
    ++outcomes[expected > 0];

    const Word opener = random.pick(game.probes.value_or(game.guesses));
    BOOST_REQUIRE_EQUAL(replayed_loss(game, game.engine().evaluate(game.scope({opener}))),
                        plain.least_loss(game.targets, game.guesses, tries, opener));
    if (expected > 0) {
      BOOST_CHECK_EQUAL(result.losses()->lower_bound, result.losses()->lost);
    } else {
      game.options.most_wins = false;
      BOOST_CHECK(game.engine().evaluate(game.scope()).classes[0].root == result.classes[0].root);
    }
  }
  BOOST_CHECK(outcomes[true] > 100 && outcomes[false] > 40);
}

BOOST_AUTO_TEST_CASE(advice_and_rankings_have_the_guesses_that_lose_least) {
  Random random(32);
  for (int round = 0; round < 60; ++round) {
    const SmallGame game = losing_game(random, round);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    ExhaustiveSearch plain(game.options.hard_mode, game.weights, game.probes);
    const auto loss_of = [&](const Word& guess) {
      return plain.least_loss(game.targets, game.guesses, game.options.tries, guess);
    };
    double weight = 0;
    for (const Word& word : game.targets)
      weight += game.weights.empty() ? 1 : game.weights.at(word);
    std::vector<int> losses;
    for (const Suggestion& guess : plain_ranking(game.targets, game.guesses, Strategy::entropy)) {
      if (plain.may_play(guess.word, game.targets)) losses.push_back(loss_of(guess.word));
    }
    std::ranges::sort(losses);
    const Advice advice = game.engine().advise(game.key(), {}, 3);
    const Comparison ranking = *game.engine().rank_openers(3, game.scope()).comparison;
    BOOST_REQUIRE(advice.proven);
    BOOST_REQUIRE_EQUAL(advice.suggestions.size(), std::min<std::size_t>(losses.size(), 3));
    for (std::size_t i = 0; i < advice.suggestions.size(); ++i) {
      const Suggestion& guess = advice.suggestions[i];
      BOOST_CHECK_EQUAL(loss_of(guess.word), losses[i]);
      BOOST_CHECK_SMALL(guess.loss_chance.value_or(0) * weight - losses[i], 1e-6);
      BOOST_CHECK_EQUAL(loss_of(ranking.results.at(i).variant.opening[0]), losses[i]);
    }
  }
}

BOOST_AUTO_TEST_CASE(merged_shards_give_the_tree_of_a_single_search) {
  Random random(33);
  for (int round = 0; round < 45; ++round) {
    const SmallGame game = losing_game(random, round);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    const Workspace workspace;
    const Evaluation whole = game.engine().evaluate(game.scope());
    std::vector<std::string> files;
    for (int number = 1; number <= 3; ++number) {
      Scope scope = game.scope();
      scope.shard = {number, 3};
      files.push_back(workspace.write(std::to_string(number), ""));
      const Evaluation shard = game.engine().evaluate(scope, {.checkpoint = files.back()});
      BOOST_CHECK(!shard.cut_short);
      BOOST_CHECK_LE(shard.classes[0].losses->lower_bound, whole.classes[0].losses->lost);
    }
    const Evaluation merged = game.engine().evaluate(game.scope(), {.merge = files});
    BOOST_CHECK(merged.proven() && merged.classes[0].root == whole.classes[0].root);
  }
}

// Large positions with three tries are bounded by their subsets, and by what others have lost.
BOOST_AUTO_TEST_CASE(large_positions_lose_what_trying_every_guess_finds) {
  Random random(34);
  SmallGame game = scattered_game(random, 4, 14, 330, 0);
  game.options.tries = 3;
  const Puzzle puzzle(game.lexicon(), game.options, game.key());
  const exact::SplitTable table(puzzle, puzzle.start(), 8 * kMebibyte, {});
  const exact::Scanner scanner(puzzle, table, [] {});
  exact::WinSearch wins(scanner, kMebibyte);
  exact::LossSearch losses(scanner, wins, exact::Scanner::kAll, kMebibyte);
  const std::vector<exact::Target> all = table.targets_of(puzzle.start().targets);
  for (const std::size_t count : {110, 200, 150, 260, 330}) {
    const exact::Problem problem = scanner.problem_of(puzzle.start(), std::span(all).first(count));
    exact::Cost expected = exact::kLoss;
    for (exact::Guess guess = 0; guess < table.guess_count(); ++guess) {
      exact::Split split(scanner, problem);
      exact::Parts parts(split.by(guess));
      exact::Cost lost = 0;
      for (const exact::Parts::Open& part : parts.open()) {
        int fewest = part.problem.size();
        for (exact::Guess next = 0; next < table.guess_count(); ++next)
          fewest = std::min(fewest, table.collisions(part.problem.targets, next, fewest));
        lost += fewest;
      }
      expected = std::min(expected, lost);
    }
    for (const exact::Cost limit : {expected / 4 + 1, expected / 2 + 1, expected + 1}) {
      const exact::Cost found = losses.solve(problem, limit).cost;
      BOOST_CHECK(found <= expected && found >= std::min(limit, expected));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_commands_say_what_is_proven) {
  const Workspace workspace;
  const std::string search = "motus-eval --length 5 --first-letter C --strategy optimal --tries 2";
  CHECK_CONTAINS(run(search).err, "--most-wins");
  const std::string most = search + " --most-wins";
  const auto stopped = json_from(workspace, most + " --checkpoint c --time-limit 0.000000001");
  const auto whole = json_from(workspace, most + " --checkpoint c --tree t");
  BOOST_CHECK(!stopped["proven"] && stopped["failures_lower_bound"] < whole["failures"]);
  BOOST_CHECK(whole["proven"] && whole["failures"] == whole["failures_lower_bound"]);
  BOOST_CHECK(!whole.contains("lower_bound"));
  CHECK_CONTAINS(whole["claims"].dump(), "loses at least " + whole["failures"].dump() + " words");
  CHECK_CONTAINS(run(workspace, search + " --checkpoint c").err, "checkpoint of other");
  BOOST_CHECK(json_from(workspace, most + " --start-from t")["failures"] == whole["failures"]);

  const auto weighted = json_from(most + " --prior frequency --vocabulary common");
  BOOST_CHECK_CLOSE(weighted["loss_chance_lower_bound"].get<double>(),
                    weighted["loss_chance"].get<double>(), 1e-4);
  const std::string best = whole["classes"][0]["opener"];
  const auto compared = json_from(most + " --compare COCON," + best);
  BOOST_CHECK(compared["proven"] && compared["comparison"][1]["rank"] == 1);
  const std::string advise =
      "motus-solve C5 --prior uniform --vocabulary clean --strategy optimal --tries 2";
  CHECK_CONTAINS(run(advise).err, "--most-wins");
  BOOST_CHECK_EQUAL(json_from(advise + " --most-wins")["failures_lower_bound"], whole["failures"]);
  check_same_on_any_threads("motus-eval --length 4 --tries 3 --strategy optimal --most-wins");
  check_refused("motus-eval --most-wins", "optimal");
  check_refused(most + " --any-win", "do not go together");
}

BOOST_AUTO_TEST_SUITE_END()
