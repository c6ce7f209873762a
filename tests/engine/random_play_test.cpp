#include "motus/random_play.hpp"

#include <map>

#include "analysis/json_run.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(random_play_test)

using namespace motus;
using namespace motus::test;

// Follows every way that one game can go, and adds its chance to the number of guesses that it
// takes.
void play_plainly(const SmallGame& game, const Word& secret, const std::vector<Word>& left,
                  const std::vector<Word>& legal, std::span<const Word> opening, int guesses,
                  double chance, std::map<int, double>& chances) {
  const bool is_fixed = !opening.empty() && std::ranges::count(legal, opening[0]) > 0;
  const std::vector<Word> choices = is_fixed ? std::vector{opening[0]} : left;
  for (const Word& guess : choices) {
    const double own = chance / static_cast<double>(choices.size());
    if (guess == secret) {
      chances[guesses] += own;
      continue;
    }
    const Row row{guess, verdict(guess, secret)};
    play_plainly(game, secret, legal_after(left, row, HardMode::ultra_hard),
                 legal_after(legal, row, game.options.hard_mode),
                 is_fixed ? opening.subspan(1) : std::span<const Word>(), guesses + 1, own,
                 chances);
  }
}

BOOST_AUTO_TEST_CASE(the_expectations_are_those_of_every_way_to_play) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    SmallGame game = random_game(random, 4, 5, 3 + round % 7, 2);
    game.options.tries = 3;
    if (round % 2 == 0) {
      game.options.prior = Prior::frequency;
      game.targets = game.guesses;
      for (const Word& word : game.targets)
        game.weights[word] = 1 + static_cast<int>(random.below(50));
    }
    const Opening opening(
        game.guesses.begin(),
        game.guesses.begin() + std::min<int>(round % 3, static_cast<int>(game.guesses.size())));
    std::map<int, double> expected;
    for (const Word& secret : game.targets) {
      play_plainly(game, secret, game.targets, game.guesses, opening, 1,
                   game.weights.empty() ? 1 : game.weights.at(secret), expected);
    }
    const RandomEvaluation found = evaluate_random(game.engine(), game.scope(opening));
    const WeightedStatistics games = found.weighted.value_or(found.games);
    BOOST_REQUIRE_EQUAL(games.histogram.size(), expected.size());
    double lost = 0;
    for (const auto& [guesses, weight] : expected) {
      BOOST_CHECK_CLOSE(games.histogram.at(guesses), weight, 1e-9);
      lost += guesses > 3 ? weight : 0;
    }
    BOOST_CHECK_CLOSE(games.lost, lost, 1e-9);
    BOOST_CHECK_CLOSE(found.games.weight, static_cast<double>(game.targets.size()), 1e-9);
  }
}

BOOST_AUTO_TEST_CASE(the_command_gives_them_in_each_format) {
  const std::string command = "motus-eval --strategy random --opener BALISE --tries 3";
  const auto json = json_from(command);
  BOOST_CHECK_EQUAL(json["targets"], 74);
  BOOST_CHECK(json["mean"] > json_from("motus-eval --strategy optimal --opener BALISE")["mean"]);
  BOOST_CHECK(json["win_rate"] > 0.5 && json["win_rate"] < 1);
  CHECK_CONTAINS(run(command).out, "BALISE, then any word that fits");
  BOOST_CHECK(run(command + " --format csv").out.starts_with("guesses,share\n"));
  check_same_on_any_threads("motus-eval --strategy random --length 5 --format json");
  check_refused(command + " --tree t", "no games or tree for --tree");
  check_refused("motus-solve B --strategy random", "entropy");
}

BOOST_AUTO_TEST_SUITE_END()
