// Weights, rankings, first wins, given trees and shards, against the exhaustive search.

#include <algorithm>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "search/exact/prover.hpp"
#include "search/exact/win_search.hpp"
#include "search/greedy.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(proof_test)

using namespace motus;
using namespace motus::test;

SmallGame proof_game(Random& random, int targets, int other_guesses) {
  SmallGame game = random_game(random, random.pick(std::array{3, 3, 4, 7}),
                               random.pick(std::array{4, 6, 10}), targets, other_guesses);
  game.options.strategy = Strategy::optimal;
  game.options.tries = 2 + static_cast<int>(random.below(5));
  if (random.below(6) == 0) game.options.hard_mode = HardMode::ultra_hard;
  return game;
}

// Under a prior every word is a target. The weights have ties, or span six orders of magnitude.
void weigh(SmallGame& game, Random& random) {
  game.options.prior = Prior::frequency;
  game.targets = game.guesses;
  const bool has_ties = random.below(2) == 0;
  for (const Word& word : game.targets) {
    game.weights[word] = 1 + static_cast<int>(random.below(has_ties ? 3 : 2U << random.below(20)));
  }
}

// Of the games as the scalar replay finds them, which must all be won.
int replayed_total(const SmallGame& game, const Evaluation& result) {
  const GivenRules request{game.options.rules, game.options.tries, game.options.hard_mode};
  const Evaluation replayed =
      verify_tree(write_tree(result, TreeFormat::lines), "", game.lexicon(), request);
  BOOST_CHECK_EQUAL(replayed.statistics.failures, 0);
  int total = 0;
  for (const GamePath& path : games_of(replayed.classes[0].root)) {
    total +=
        static_cast<int>(path.size()) * (game.weights.empty() ? 1 : game.weights.at(path.back()));
  }
  return total;
}

double total_weight(const SmallGame& game) {
  double sum = 0;
  for (const auto& [word, weight] : game.weights) sum += weight;
  return sum;
}

std::optional<Evaluation> unless_lost(const std::function<Evaluation()>& search) {
  try {
    return search();
  } catch (const Error& error) {
    BOOST_REQUIRE_EQUAL(error.code(), "solve.no_strategy");
    return std::nullopt;
  }
}

BOOST_AUTO_TEST_CASE(the_weighted_optimum_matches_an_exhaustive_search) {
  Random random(11);
  int won = 0;
  for (int round = 0; round < 120; ++round) {
    SmallGame game = proof_game(random, 2 + round % 22, round % 5);
    weigh(game, random);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    Opening opening;
    if (round % 3 == 0) opening = {random.pick(game.guesses)};
    const auto expected = ExhaustiveSearch(game.options.hard_mode, game.weights)
                              .total_with(opening, game.targets, game.guesses, game.options.tries);
    const auto result = unless_lost([&] { return game.engine().evaluate(game.scope(opening)); });
    BOOST_REQUIRE_EQUAL(result.has_value(), expected.has_value());
    if (!expected) continue;
    ++won;
    BOOST_CHECK(result->proven());
    BOOST_REQUIRE_EQUAL(replayed_total(game, *result), *expected);
    const double mean = *expected / total_weight(game);
    BOOST_CHECK_CLOSE(*result->classes[0].weighted_lower_bound, mean, 1e-9);
    if (!opening.empty()) continue;
    const Advice advice = game.engine().advise(game.key(), {}, 1);
    BOOST_CHECK_CLOSE(*advice.suggestions.at(0).expected_guesses, mean, 1e-9);

    game.options.strategy = Strategy::lookahead;
    const Evaluation ahead = game.engine().evaluate(game.scope());
    BOOST_CHECK(ahead.statistics.failures > 0 || replayed_total(game, ahead) >= *expected);
  }
  BOOST_CHECK(won > 40 && won < 110);
}

// Few probes, so that it often matters which targets may be played.
void limit_vocabulary(SmallGame& game, Random& random) {
  game.probes.emplace();
  std::ranges::copy_if(game.guesses, std::back_inserter(*game.probes),
                       [&](const Word&) { return random.below(4) == 0; });
}

void check_vocabulary(const SmallGame& game, const Node& node, const std::vector<Word>& targets) {
  BOOST_CHECK(ExhaustiveSearch(game.options.hard_mode, game.weights, game.probes)
                  .may_play(node.guess, targets));
  for (const Node& child : node.children) {
    std::vector<Word> part = targets;
    std::erase_if(part,
                  [&](const Word& word) { return verdict(node.guess, word) != child.reached_by; });
    check_vocabulary(game, child, part);
  }
}

BOOST_AUTO_TEST_CASE(the_optimum_within_a_vocabulary_matches_an_exhaustive_search) {
  Random random(17);
  int won = 0;
  int costlier = 0;
  for (int round = 0; round < 400; ++round) {
    SmallGame game = proof_game(random, 3 + round % 24, round % 6);
    if (round % 2 == 0) weigh(game, random);
    limit_vocabulary(game, random);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    const auto least = [&](const std::optional<std::vector<Word>>& probes) {
      return ExhaustiveSearch(game.options.hard_mode, game.weights, probes)
          .least_total(game.targets, game.guesses, game.options.tries);
    };
    const std::optional<int> expected = least(game.probes);
    const auto result = unless_lost([&] { return game.engine().evaluate(game.scope()); });
    BOOST_REQUIRE_EQUAL(result.has_value(), expected.has_value());
    if (!expected) continue;
    ++won;
    costlier += round % 2 == 0 && expected != least(std::nullopt) ? 1 : 0;
    BOOST_CHECK(result->proven());
    BOOST_REQUIRE_EQUAL(replayed_total(game, *result), *expected);
    BOOST_CHECK_EQUAL(result->coverage().probes, std::ssize(*game.probes));
    for (const StrategyInfo& info : strategies()) {
      game.options.strategy = info.strategy;
      check_vocabulary(game, game.engine().evaluate(game.scope()).classes[0].root, game.targets);
    }
  }
  BOOST_CHECK_GT(won, 100);
  BOOST_CHECK_LT(won, 380);
  BOOST_CHECK_GT(costlier, 5);
}

// Its score is that of a real strategy, so it is never below the least. On few words it finds that.
BOOST_AUTO_TEST_CASE(the_bounded_search_matches_an_exhaustive_one_on_small_games) {
  Random random(18);
  int risky = 0;
  for (int round = 0; round < 200; ++round) {
    SmallGame game = proof_game(random, 2 + round % 14, round % 3);
    game.options.strategy = Strategy::lookahead;
    game.options.tries = 1 + round % 4;
    weigh(game, random);
    if (round % 3 == 0) limit_vocabulary(game, random);
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    const double least = ExhaustiveSearch(game.options.hard_mode, game.weights, game.probes)
                             .least_score(game.targets, game.guesses, game.options.tries) /
                         total_weight(game);
    const std::vector<Suggestion> all = game.engine().advise(game.key()).suggestions;
    BOOST_CHECK(std::ranges::is_sorted(all, {}, &Suggestion::score));
    BOOST_CHECK_GE(*all.at(0).score(), least - 1e-9);
    if (game.guesses.size() <= 8) BOOST_CHECK_CLOSE(*all[0].score(), least, 1e-7);
    BOOST_CHECK_EQUAL(game.engine().advise(game.key(), {}, 1).suggestions.at(0).word, all[0].word);
    BOOST_CHECK_EQUAL(game.engine().evaluate(game.scope()).classes[0].root.guess, all[0].word);
    risky += *all[0].loss_chance > 0 ? 1 : 0;
  }
  BOOST_CHECK(risky > 20 && risky < 180);
}

// The table of so many targets would not fit, so the family must have been tried before it.
BOOST_AUTO_TEST_CASE(a_lost_family_refutes_a_large_class_at_once) {
  Random random(19);
  SmallGame game = scattered_game(random, 6, 8, 1500, 0);
  for (char letter = 'J'; letter <= 'Z'; ++letter)
    game.targets.emplace_back(letter + std::string("AAAAA"));
  game.guesses = game.targets;
  game.options.strategy = Strategy::optimal;
  const auto outcome = [&](int tries) {
    game.options.tries = tries;
    return error_code([&] { game.engine().evaluate(game.scope(), {.memory_bytes = kMebibyte}); });
  };
  BOOST_CHECK_EQUAL(outcome(16), "solve.no_strategy");
  BOOST_CHECK_EQUAL(outcome(30), "solve.memory");
}

// Enough targets for two-byte labels, and for more rows than the weighted kernel takes.
BOOST_AUTO_TEST_CASE(candidates_have_the_bounds_that_a_plain_count_gives) {
  Random random(12);
  for (const auto& [length, weighted] : {std::pair{5, true}, {9, true}, {5, false}, {9, false}}) {
    SmallGame game = scattered_game(random, length, 5, 300, 0);
    if (weighted) weigh(game, random);
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    const exact::SplitTable table(puzzle, puzzle.start(), kMebibyte, {});
    const exact::Scanner scanner(puzzle, table, [] {});
    for (const std::size_t size : {6, 40, 200}) {
      const auto words = std::span(puzzle.start().targets).last(size);
      const std::vector<exact::Target> targets = table.targets_of(words);
      std::vector<exact::Candidate> expected;
      for (exact::Guess guess = 0; guess < table.guess_count(); ++guess) {
        std::map<Verdict, exact::Cost> heaviest;
        exact::Cost cost = 0;
        bool wins = false;
        for (const exact::Target target : targets) {
          const Verdict tiles = verdict(puzzle.word(table.word_of_guess(guess)),
                                        puzzle.word(table.word_of_target(target)));
          heaviest[tiles] = std::max(heaviest[tiles], table.weight_of(target));
          cost += table.weight_of(target) * (tiles.is_win() ? 2 : 3);
          wins = wins || tiles.is_win();
        }
        for (const auto& [tiles, weight] : heaviest) cost -= weight;
        if (heaviest.size() > 1) expected.push_back({cost, !wins, guess});
      }
      std::sort(expected.begin(), expected.end());
      const exact::Problem problem = scanner.problem_of(puzzle.start(), targets);
      BOOST_CHECK(scanner.leader(problem, exact::kLoss) == expected.front());
      BOOST_CHECK(scanner.candidates(problem, exact::kLoss, 0) == expected);
      expected.resize(7);
      BOOST_CHECK(scanner.candidates(problem, exact::kLoss, 7) == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_ranking_has_the_best_of_all_openers) {
  Random random(13);
  int full_rankings = 0;
  for (int round = 0; round < 40; ++round) {
    SmallGame game = proof_game(random, 20, 8);
    if (round % 3 == 0) weigh(game, random);
    ExhaustiveSearch plain(game.options.hard_mode, game.weights);
    const auto total_of = [&](const Opening& opening) {
      return plain.total_with(opening, game.targets, game.guesses, game.options.tries);
    };
    std::vector<int> expected;
    for (const Suggestion& useful : plain_ranking(game.targets, game.guesses, Strategy::entropy)) {
      if (const auto total = total_of({useful.word})) expected.push_back(*total);
    }
    std::ranges::sort(expected);
    expected.resize(std::min<std::size_t>(expected.size(), 4));
    full_rankings += expected.size() == 4 ? 1 : 0;

    const auto result = unless_lost([&] { return game.engine().rank_openers(4, game.scope()); });
    BOOST_REQUIRE_EQUAL(result.has_value(), !expected.empty());
    if (!result) continue;
    BOOST_CHECK(result->proven() && result->restricted_to().empty());
    BOOST_CHECK_EQUAL(replayed_total(game, *result), expected.front());
    std::vector<int> totals;
    for (const VariantResult& row : result->comparison->results) {
      totals.push_back(total_of(row.variant.opening).value());
      BOOST_CHECK_EQUAL(totals.back(), game.weights.empty()
                                           ? row.statistics.total_guesses
                                           : std::llround(*row.weighted_mean * total_weight(game)));
    }
    BOOST_REQUIRE(totals == expected);
  }
  BOOST_CHECK_GT(full_rankings, 10);
}

// At the fewest tries that suffice and at one fewer, where a wrong shortcut would show.
BOOST_AUTO_TEST_CASE(a_win_is_found_exactly_where_an_exhaustive_search_finds_one) {
  Random random(14);
  int beyond_entropy = 0;
  for (int round = 0; round < 100; ++round) {
    SmallGame game = proof_game(random, 28, round % 12);
    game.options.any_win = true;
    Opening opening;
    if (round % 3 == 0) opening = {random.pick(game.guesses)};
    ExhaustiveSearch plain(game.options.hard_mode);
    const auto search = [&](int threads) {
      return unless_lost(
          [&] { return game.engine().evaluate(game.scope(opening), {.threads = threads}); });
    };
    int& tries = game.options.tries;
    for (tries = 1; !plain.total_with(opening, game.targets, game.guesses, tries); ++tries) {
      BOOST_REQUIRE(!search(1));
    }
    const Evaluation found = search(1).value();
    BOOST_CHECK(!found.cut_short);
    BOOST_CHECK_GE(replayed_total(game, found), *found.lower_bound());
    if (round % 10 == 0) BOOST_CHECK(search(3)->classes[0].root == found.classes[0].root);

    game.options = {game.options.rules, tries, game.options.hard_mode};
    beyond_entropy += game.engine().evaluate(game.scope(opening)).statistics.failures > 0 ? 1 : 0;
  }
  BOOST_CHECK_GT(beyond_entropy, 5);
}

// Short words of few letters are nearly all in families, so that one core refutes many guesses.
BOOST_AUTO_TEST_CASE(cores_refute_no_guess_that_wins_in_hard_mode) {
  Random random(21);
  int deep_losses = 0;
  for (int round = 0; round < 40; ++round) {
    SmallGame game =
        round % 3 == 0 ? scattered_game(random, 3, 6, 45, 15) : scattered_game(random, 2, 8, 28, 8);
    const HardMode mode = round % 2 == 0 ? HardMode::hard : HardMode::ultra_hard;
    game.options = {.rules = Rules::wordle, .hard_mode = mode, .strategy = Strategy::optimal};
    game.options.any_win = true;
    const Opening opening = {random.pick(game.guesses)};
    ExhaustiveSearch plain(mode);
    for (int& tries = game.options.tries = 3;; ++tries) {
      const auto found = unless_lost([&] { return game.engine().evaluate(game.scope(opening)); });
      BOOST_REQUIRE_EQUAL(found.has_value(),
                          plain.total_with(opening, game.targets, game.guesses, tries).has_value());
      if (found) break;
      deep_losses += tries >= 4 ? 1 : 0;
    }
  }
  BOOST_CHECK_GT(deep_losses, 10);
}

BOOST_AUTO_TEST_CASE(merged_shards_give_the_tree_of_a_single_search) {
  Random random(15);
  int incomplete = 0;
  for (int round = 0; round < 30; ++round) {
    SmallGame game = proof_game(random, 24, 8);
    if (round % 3 == 0) weigh(game, random);
    const auto expected = ExhaustiveSearch(game.options.hard_mode, game.weights)
                              .least_total(game.targets, game.guesses, game.options.tries);
    const Workspace workspace;
    const auto evaluate = [&](const Controls& controls, Shard shard = {}) {
      Scope scope = game.scope();
      scope.shard = shard;
      return unless_lost([&] { return game.engine().evaluate(scope, controls); });
    };
    std::vector<std::string> files;
    for (int number = 1; number <= 3; ++number) {
      const auto so_far = files.empty() ? std::nullopt : evaluate({.merge = files});
      if (so_far && so_far->proven()) BOOST_CHECK_EQUAL(replayed_total(game, *so_far), *expected);
      incomplete += so_far && !so_far->proven() && so_far->open_openers > 0 ? 1 : 0;
      files.push_back(workspace.write(std::to_string(number), ""));
      const auto shard = evaluate({.checkpoint = files.back()}, {number, 3});
      BOOST_CHECK(shard ? !shard->cut_short : !expected);
    }
    const auto merged = evaluate({.merge = files});
    BOOST_REQUIRE_EQUAL(merged.has_value(), expected.has_value());
    if (!merged) continue;
    BOOST_CHECK(merged->proven());
    BOOST_CHECK_EQUAL(replayed_total(game, *merged), *expected);
    BOOST_CHECK(merged->classes[0].root == evaluate({})->classes[0].root);
  }
  BOOST_CHECK_GT(incomplete, 10);
}

// With no first attempt, the search goes through every one of its stages.
BOOST_AUTO_TEST_CASE(the_stages_of_a_long_search_lead_to_the_same_tree) {
  for (const HardMode mode : {HardMode::off, HardMode::hard}) {
    const Options options{.tries = mode == HardMode::off ? 5 : 7, .hard_mode = mode};
    const Puzzle puzzle(Lexicon().with_all_targets(), options, {5, 'V'});
    const auto search = [&](double first_attempt, bool stops) {
      exact::SearchState state =
          exact::first_state(puzzle, puzzle.start(), greedy_tree(puzzle, Criterion::entropy));
      exact::improve(puzzle, puzzle.start(),
                     {.memory_bytes = 8 * kMebibyte,
                      .first_attempt = std::chrono::duration<double>(first_attempt),
                      .stops_after_lookahead = stops},
                     state);
      return state;
    };
    const exact::SearchState direct = search(1e6, false);
    const exact::SearchState staged = search(0, false);
    BOOST_CHECK(direct.finished && staged.finished && staged.looked_ahead);
    BOOST_CHECK(direct.cost < exact::kLoss && staged.tree == direct.tree);

    exact::SearchState ahead{.tree = greedy_tree(puzzle, Criterion::entropy)};
    exact::look_ahead(puzzle, puzzle.start(), {.memory_bytes = 8 * kMebibyte}, ahead);
    const exact::SearchState early = search(0, true);
    BOOST_CHECK(!early.finished && early.cost <= ahead.cost);
  }
}

BOOST_AUTO_TEST_CASE(a_given_tree_is_kept_until_a_better_one_is_found) {
  const Engine engine({}, {.strategy = Strategy::optimal});
  const Scope scope{{{5, 5}}, 'B'};
  const Evaluation best = engine.evaluate(scope);
  const Workspace workspace;
  Controls controls{.time_limit = std::chrono::seconds(0)};
  BOOST_REQUIRE_GT(Engine().evaluate(scope).statistics.total_guesses,
                   best.statistics.total_guesses);
  controls.start_from = workspace.write("best", write_tree(best));
  BOOST_CHECK(engine.evaluate(scope, controls).classes[0].root == best.classes[0].root);
  controls.time_limit.reset();
  BOOST_CHECK(engine.evaluate(scope, controls).classes[0].root == best.classes[0].root);

  BOOST_CHECK_EQUAL(error_code([&] { engine.evaluate({.first_letter = 'B'}, controls); }),
                    "start.other_targets");
  BOOST_CHECK_EQUAL(error_code([&] { engine.evaluate({.opening = {Word("balle")}}, controls); }),
                    "start.other_opening");
}

BOOST_AUTO_TEST_CASE(a_given_tree_is_kept_on_a_tie) {
  const Engine engine(Lexicon(WordList{{Word("bal"), Word("bol")}}),
                      {.strategy = Strategy::optimal});
  const Workspace workspace;
  for (const auto& [opener, tree] :
       {std::pair("bal", "bal\nbal,bol\n"), {"bol", "bol,bal\nbol\n"}}) {
    const Controls controls{.time_limit = std::chrono::seconds(0),
                            .start_from = workspace.write(opener, tree)};
    BOOST_CHECK(engine.evaluate({{{3, 3}}}, controls).classes[0].root.guess == Word(opener));
  }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_belongs_to_its_weights) {
  Random random(16);
  SmallGame game = scattered_game(random, 4, 8, 20, 0);
  game.options.strategy = Strategy::optimal;
  weigh(game, random);
  const Workspace workspace;
  const Controls controls{.checkpoint = workspace.write("saved", "")};
  const auto search = [&] { return game.engine().evaluate(game.scope(), controls).weighted_mean; };
  const auto mean = search();
  BOOST_CHECK(search() == mean);
  game.weights.begin()->second += 1;
  BOOST_CHECK_EQUAL(error_code(search), "tree.other_search");
  game.options.prior = Prior::uniform;
  BOOST_CHECK_EQUAL(error_code(search), "tree.other_search");
}

BOOST_AUTO_TEST_SUITE_END()
