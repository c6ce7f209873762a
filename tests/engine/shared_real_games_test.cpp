// The targets of docs/real-games.md, on the logged answers of real games.

#include <algorithm>
#include <filesystem>

#include "harness/test.hpp"
#include "motus/engine.hpp"
#include "motus/list_reader.hpp"

BOOST_AUTO_TEST_SUITE(shared_real_games_test)

using namespace motus;
using namespace motus::test;

std::vector<Word> shared_words(const std::string& name) {
  const std::string path = shared_path("data/" + name);
  if (!std::filesystem::exists(path)) skip_suite(path + " is absent");
  return read_list(path).list.words;
}

Evaluation played(RealGame game, const std::string& name) {
  return Engine(lexicon_for(game), {.rules = info_of(game).rules, .prior = Prior::frequency})
      .evaluate_secrets(shared_words(name));
}

BOOST_AUTO_TEST_CASE(sutom_and_tusmo) {
  BOOST_CHECK_LE(played(RealGame::sutom, "games/sutom_answers.txt").statistics.mean(), 2.60);
  BOOST_CHECK_LE(played(RealGame::tusmo, "games/tusmo_answers.txt").statistics.mean(), 2.65);
}

BOOST_AUTO_TEST_CASE(le_mot_accepts_most_suggestions) {
  const std::vector<Word> accepted = shared_words("games/lemot_guesses.txt");
  const Evaluation evaluation = played(RealGame::lemot, "games/lemot_answers.txt");
  BOOST_CHECK_LE(evaluation.statistics.mean(), 3.55);
  const auto is_accepted = [&](const Word& word) {
    return std::ranges::binary_search(accepted, word);
  };
  const auto refused = std::ranges::count_if(
      games_of(evaluation.classes.front().root),
      [&](const GamePath& game) { return !std::ranges::all_of(game, is_accepted); });
  BOOST_CHECK_LE(100 * refused, 7 * evaluation.statistics.targets);
}

BOOST_AUTO_TEST_CASE(wordle) {
  const Evaluation evaluation = played(RealGame::wordle, "wordle/nyt_targets_2309.txt");
  BOOST_CHECK_GE(100 * evaluation.statistics.targets, 98 * 2309);
  BOOST_CHECK_LE(evaluation.statistics.mean(), 3.60);
}

BOOST_AUTO_TEST_SUITE_END()
