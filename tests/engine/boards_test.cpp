#include "motus/boards.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/json_run.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(boards_test)

using namespace motus;
using namespace motus::test;

using Boards = std::vector<std::vector<Word>>;

// The rule as it is defined, on the scalar verdict.
Word plain_choice(const Boards& open, const std::vector<Word>& guesses) {
  struct Score {
    bool sure = false;
    double bits = 0;
    bool possible = false;
  };
  std::map<Word, Score> scores;
  for (const std::vector<Word>& targets : open) {
    for (const Suggestion& guess : plain_ranking(targets, guesses, Strategy::entropy)) {
      Score& score = scores[guess.word];
      score = {score.sure || (guess.possible && targets.size() == 1), score.bits + guess.bits,
               score.possible || guess.possible};
    }
  }
  const auto is_worse = [](const Score& a, const Score& b) {
    if (a.sure != b.sure) return b.sure;
    return std::abs(a.bits - b.bits) > 1e-9 ? a.bits < b.bits : !a.possible && b.possible;
  };
  return std::ranges::max_element(scores, is_worse, [](const auto& entry) { return entry.second; })
      ->first;
}

void check_game(const SmallGame& lists, const BoardsGame& game) {
  const std::size_t count = game.secrets.size();
  BOOST_REQUIRE_EQUAL(std::set(game.secrets.begin(), game.secrets.end()).size(), count);
  Boards boards(count, lists.targets);
  BoardsSoFar told(static_cast<int>(count), Rules::wordle, lists.key().length, {});
  for (const Word& guess : game.guesses) {
    Boards open;
    std::vector<std::string> verdicts;
    for (std::size_t board = 0; board < count; ++board) {
      const Verdict seen = verdict(guess, game.secrets[board]);
      verdicts.push_back(told.is_won(board) ? "-" : to_digits(seen));
      if (!told.is_won(board)) open.push_back(boards[board]);
      std::erase_if(boards[board], [&](const Word& word) { return verdict(guess, word) != seen; });
    }
    BOOST_REQUIRE_EQUAL(guess, plain_choice(open, lists.guesses));
    BOOST_REQUIRE_EQUAL(guess, advise_boards(lists.engine(), told, 3).suggestions.at(0).word);
    told.add(guess.str() + "=" + join(verdicts, ","));
  }
  BOOST_CHECK(advise_boards(lists.engine(), told).solved);
}

BOOST_AUTO_TEST_CASE(evaluation_and_advice_play_as_a_plain_player_does) {
  Random random(1);
  for (const int boards : {1, 2, 4, 8}) {
    const SmallGame lists = scattered_game(random, 3 + boards, 3, 50, 20);
    for (const BoardsGame& game :
         evaluate_boards(lists.engine(), {boards, 4, 7}, lists.scope()).games) {
      check_game(lists, game);
    }
  }
}

BOOST_AUTO_TEST_CASE(secrets_share_a_class_and_are_drawn_by_their_weights) {
  const Lexicon lexicon(WordList{words_of("bac bal bar col"), {1, 1, 98, 100}});
  std::map<Prior, int> led_by_bar;
  for (const Prior prior : {Prior::uniform, Prior::frequency}) {
    const Engine engine(lexicon, {.prior = prior});
    for (const BoardsGame& game : evaluate_boards(engine, {3, 300}, {{{3, 3}}}).games) {
      BOOST_REQUIRE(std::ranges::is_permutation(game.secrets, words_of("bac bal bar")));
      led_by_bar[prior] += game.secrets[0] == Word("bar") ? 1 : 0;
    }
  }
  BOOST_CHECK(led_by_bar[Prior::uniform] > 70 && led_by_bar[Prior::uniform] < 130);
  BOOST_CHECK_GT(led_by_bar[Prior::frequency], 280);
}

BOOST_AUTO_TEST_CASE(an_evaluation_depends_on_its_seed_alone) {
  const std::string command = "motus-eval --boards 4 --first-letter B --games 20";
  const auto report = json_from(command + " --seed 3");
  BOOST_CHECK_EQUAL(report["tries"], 9);
  BOOST_CHECK_EQUAL(report["games"], 20);
  BOOST_CHECK(report["hardest"] != json_from(command + " --seed 4")["hardest"]);
  check_same_on_any_threads(command + " --format csv");
  CHECK_CONTAINS(run(command + " --opener BALISE,BOUCAN --format csv").out, ",BALISE BOUCAN ");
  CHECK_CONTAINS(run(command).out, "4 boards, 20 games");
}

BOOST_AUTO_TEST_CASE(a_sure_word_comes_first_and_each_board_has_its_candidates) {
  const Workspace workspace;
  workspace.write("list", "bac\nbal\nbar\nbol\nbus\n");
  const std::string solve = "motus-solve --dict list --boards 2 BAL=202,220 ";
  const auto advice = json_from(workspace, solve);
  BOOST_CHECK_EQUAL(advice["boards"][1]["candidates"], nlohmann::json::array({"BAC", "BAR"}));
  BOOST_CHECK_EQUAL(advice["suggestions"][0]["word"], "BOL");
  BOOST_CHECK_EQUAL(advice["tries_left"], 6);
  BOOST_CHECK_EQUAL(json_from(workspace, solve + "BOL=222,200 BAR=-,222")["solved"], true);
  const Outcome none = run(workspace, solve + "BAR=200,222 BOL=200,- --format json");
  BOOST_CHECK_EQUAL(none.code, 1);
  CHECK_CONTAINS(none.err, "Board 1: No word fits after row 3");

  const Outcome talk = run(workspace, "motus-solve --dict list --boards 2 --interactive",
                           "B..\nbal\n202\n220\nundo\nbal=202,220\n222,200\nbar\n222\n");
  BOOST_CHECK_EQUAL(talk.err, "");
  CHECK_CONTAINS(talk.out, "All found, in 3 tries.");
}

BOOST_AUTO_TEST_CASE(what_does_not_suit_several_boards_is_refused) {
  const std::string solve = "motus-solve --boards 2 ";
  check_refused(solve + "BRAVOS=201000", "1 verdict for 2 boards");
  check_refused(solve + "BRAVOS=201000,-", "board 2 is not won");
  check_refused(solve + "BRAVOS=222222,201000 BATEAU=222222,200000", "already won");
  check_refused(solve + "B --hard", "do not go together");
  check_refused(solve + "B --strategy optimal", "only entropy");
  check_refused("motus-eval --games 5", "without --boards");
  check_refused("motus-eval --boards 2 --tree t", "do not go together");
  check_refused("motus-eval --boards 60 --first-letter Z", "no class has 60 targets");
}

BOOST_AUTO_TEST_SUITE_END()
