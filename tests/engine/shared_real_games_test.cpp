// The targets of docs/real-games.md, on the logged answers of real games.

#include <algorithm>
#include <filesystem>

#include "harness/test.hpp"
#include "motus/request.hpp"

BOOST_AUTO_TEST_SUITE(shared_real_games_test)

using namespace motus;
using namespace motus::test;

std::vector<Word> shared_words(const std::string& name) {
  const std::string path = shared_path("data/" + name);
  if (!std::filesystem::exists(path)) skip_suite(path + " is absent");
  return read_list(path).list.words;
}

// As a player is advised by default.
Evaluation played(const std::string& game, const std::string& name, bool hard = false) {
  const std::vector<Word> secrets = shared_words(name);
  Request request(Task::advise);
  if (!game.empty()) request.set("for", game);
  if (hard) request.set("hard");
  return engine_of(request).evaluate_secrets(secrets);
}

void check(const Evaluation& evaluation, double most_guesses, std::int64_t most_missed) {
  BOOST_CHECK_LE(evaluation.statistics.mean(), most_guesses);
  BOOST_CHECK_LE(evaluation.statistics.failures + std::ssize(*evaluation.unknown), most_missed);
}

BOOST_AUTO_TEST_CASE(sutom_and_tusmo) {
  check(played("sutom", "games/sutom_answers_2026.txt"), 2.48, 0);
  check(played("", "games/sutom_answers_2026.txt"), 2.48, 0);
  check(played("tusmo", "games/tusmo_answers.txt"), 2.62, 0);
}

BOOST_AUTO_TEST_CASE(le_mot_accepts_most_suggestions) {
  const std::vector<Word> accepted = shared_words("games/lemot_guesses.txt");
  const Evaluation evaluation = played("lemot", "games/lemot_answers.txt");
  check(evaluation, 3.55, 2);
  const auto is_accepted = [&](const Word& word) {
    return std::ranges::binary_search(accepted, word);
  };
  const auto refused = std::ranges::count_if(
      games_of(evaluation.classes.front().root),
      [&](const GamePath& game) { return !std::ranges::all_of(game, is_accepted); });
  BOOST_CHECK_LE(100 * refused, 7 * evaluation.statistics.targets);
}

BOOST_AUTO_TEST_CASE(wordle) {
  check(played("wordle", "games/wordle_answers_2023_2026.txt"), 3.47, 0);
  check(played("wordle", "games/wordle_answers_2023_2026.txt", true), 3.63, 1);
}

BOOST_AUTO_TEST_SUITE_END()
