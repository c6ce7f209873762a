#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/json_run.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(openings_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(every_strategy_plays_a_sequence_to_its_end_unless_it_wins) {
  Random random(1);
  for (const StrategyInfo& info : strategies()) {
    SmallGame game = scattered_game(random, 4, 6, 60, 10);
    game.options = {.rules = Rules::wordle, .tries = 9, .strategy = info.strategy};
    const Opening opening{game.targets[7], game.targets[40], game.targets[21]};
    const Evaluation evaluation = game.engine().evaluate(game.scope(opening));
    BOOST_CHECK_EQUAL(evaluation.statistics.targets, 60);
    for (const GamePath& path : games_of(evaluation.classes[0].root)) {
      const std::size_t shared = std::min(path.size(), opening.size());
      BOOST_REQUIRE(std::equal(path.begin(), path.begin() + shared, opening.begin()));
    }
  }
}

BOOST_AUTO_TEST_CASE(sequences_are_compared_and_a_proof_of_one_resumes) {
  const Workspace workspace;
  const std::string prove = "motus-eval --strategy optimal ";
  const std::string one = prove + "--opener 'balise, boucan' --checkpoint saved";
  BOOST_CHECK_EQUAL(json_from(workspace, one + " --time-limit 0.000000001")["proven"], false);
  const auto alone = json_from(workspace, one);
  BOOST_CHECK_EQUAL(alone["restricted_to"], nlohmann::json{"BALISE,BOUCAN"});
  BOOST_CHECK_EQUAL(run(workspace, prove + "--opener BALISE --checkpoint saved").code, 2);

  const std::string both = prove + "--compare BALISE+BOUCAN,BALISE";
  const auto compared = json_from(both)["comparison"];
  BOOST_CHECK_EQUAL(compared[0]["total_guesses"], alone["total_guesses"]);
  BOOST_CHECK_LT(compared[1]["total_guesses"], alone["total_guesses"]);
  CHECK_CONTAINS(run(both + " --format csv").out, "2,optimal,\"BALISE,BOUCAN\",");
}

BOOST_AUTO_TEST_CASE(a_sequence_that_cannot_be_played_is_refused) {
  check_refused("motus-eval --opener BALISE,CABANE", "CABANE does not start with B");
  check_refused("motus-eval --opener BALISE,BAL", "BAL has 3 letters");
  check_refused("motus-eval --opener BALISE,BZZZZZ", "BZZZZZ is not an accepted guess");
  check_refused("motus-eval --opener BALISE,BALISE", "plays BALISE twice");
  check_refused("motus-eval --opener BALISE,", "is not a word");
  const std::string rank = "motus-eval --first-letter B --rank-openers 1 ";
  check_refused(rank + "--opener BALISE --opening-length 1", "from 2 to 5");
  check_refused(rank + "--opening-length 6", "from 1 to 5");
  check_refused("motus-eval --opening-length 2", "--rank-openers");
}

BOOST_AUTO_TEST_CASE(in_hard_mode_a_later_word_is_played_where_it_is_legal) {
  const Workspace workspace;
  const std::string search =
      "motus-eval --opener BALISE,BOUCAN --hard --strategy optimal --checkpoint saved --tree t";
  BOOST_CHECK(json_from(workspace, search) == json_from(workspace, search));
  BOOST_CHECK(json_from(workspace, "motus-eval --verify t")["valid"]);
  const Opening opening = words_of("BALISE BOUCAN");
  int played = 0;
  const auto games = games_of(
      Engine({}, {.hard_mode = HardMode::hard}).evaluate({.opening = opening}).classes[0].root);
  for (const GamePath& game : games) {
    const bool is_legal =
        !legal_after({opening[1]}, {opening[0], verdict(opening[0], game.back())}, HardMode::hard)
             .empty();
    BOOST_CHECK_EQUAL(game.size() > 1 && game[1] == opening[1], is_legal);
    played += is_legal ? 1 : 0;
  }
  BOOST_CHECK(played > 0 && played < std::ssize(games));
}

// The totals of all the openings that always win, in order. Outside hard mode, each pair counts
// once.
std::vector<int> plain_totals(const SmallGame& game, const Opening& start) {
  ExhaustiveSearch search(game.options.hard_mode, game.weights, game.probes);
  const auto total_of = [&](const Opening& opening) {
    return search.total_with(opening, game.targets, game.guesses, game.options.tries);
  };
  std::vector<int> totals;
  const std::vector<Word> probes = game.probes.value_or(game.guesses);
  for (const Word& first : start.empty() ? probes : start) {
    for (const Word& second : probes) {
      const bool is_either_way = start.empty() && game.options.hard_mode == HardMode::off;
      if (first == second || (is_either_way && second < first)) continue;
      std::optional<int> total = total_of({first, second});
      if (total && is_either_way) total = std::min(*total, *total_of({second, first}));
      if (total) totals.push_back(*total);
    }
  }
  std::ranges::sort(totals);
  return totals;
}

BOOST_AUTO_TEST_CASE(the_best_pairs_are_those_of_an_exhaustive_search) {
  Random random(2);
  int won = 0;
  for (int round = 0; round < 60; ++round) {
    SmallGame game = random_game(random, 4, round % 2 == 0 ? 5 : 8, 10 + round % 9, 4);
    game.options.strategy = Strategy::optimal;
    game.options.tries = 3 + round % 3;
    if (round % 4 == 0) {
      game.options.prior = Prior::frequency;
      game.targets = game.guesses;
      for (const Word& word : game.targets)
        game.weights[word] = 1 + static_cast<int>(random.below(50));
    }
    if (round % 5 == 0)
      game.probes.emplace(game.guesses.begin(),
                          game.guesses.begin() + std::ssize(game.guesses) * 2 / 3);
    const Opening start = round % 3 == 0 ? Opening{game.guesses.front()} : Opening();
    BOOST_TEST_INFO_SCOPE(round << ": " << spaced(game.guesses));
    const std::vector<int> totals = plain_totals(game, start);
    const auto rank = [&] { return game.engine().rank_openings(3, 2, game.scope(start)); };
    if (totals.empty()) {
      BOOST_CHECK_EQUAL(error_code(rank), "compare.no_opening");
      continue;
    }
    ++won;
    const Comparison ranking = *rank().comparison;
    BOOST_CHECK(!ranking.preselected);
    BOOST_REQUIRE_EQUAL(ranking.results.size(), std::min<std::size_t>(totals.size(), 3));
    double weight = 0;
    for (const Word& word : game.targets)
      weight += game.weights.empty() ? 1 : game.weights.at(word);
    for (std::size_t i = 0; i < ranking.results.size(); ++i) {
      const VariantResult& result = ranking.results[i];
      BOOST_CHECK_CLOSE(result.weighted_mean.value_or(result.statistics.mean()) * weight,
                        static_cast<double>(totals[i]), 1e-9);
    }
  }
  BOOST_CHECK(won > 20 && won < 60);
}

BOOST_AUTO_TEST_CASE(a_ranking_of_openings_says_what_it_covers) {
  const std::string rank =
      "motus-eval --length 5 --first-letter B --vocabulary common --rank-openers 2 "
      "--opening-length ";
  const std::string prove = " --strategy optimal";
  CHECK_CONTAINS(run(rank + "2" + prove).out, "Proven over all the fixed openings of 2 words: ");
  CHECK_CONTAINS(run(rank + "3 --opener BALAI" + prove).out, "of 3 words that start with BALAI: ");
  for (const std::string& unproven :
       {"3" + prove, std::string("2"), "2 --time-limit 0.000000001" + prove}) {
    const auto json = json_from(rank + unproven);
    BOOST_CHECK(json["preselected"] && json["comparison"].size() == 2);
    CHECK_CONTAINS(json["claims"].dump(), "the best openings that were found");
  }
  check_same_on_any_threads(rank + "3 --format json");
  check_same_on_any_threads(rank + "2 --format json" + prove);
}

BOOST_AUTO_TEST_CASE(merged_shards_rank_the_openings_as_one_search_does) {
  const std::string rank =
      "motus-eval --length 4-5 --first-letter B --vocabulary common --strategy optimal "
      "--rank-openers 3 ";
  for (const std::string& search :
       {rank + "--opening-length 2", rank + "--opening-length 2 --hard --for sutom --tries 12",
        std::string(
            "motus-eval --opener BALAI --strategy optimal --rank-openers 3 --opening-length 2")}) {
    const Workspace workspace;
    const auto whole = json_from(search);
    const auto stopped =
        json_from(workspace, search + " --shard 1/2 --checkpoint a --time-limit 0.000000001");
    CHECK_CONTAINS(stopped["claims"].dump(), "Shard 1 of 2 was cut short");
    const auto first = json_from(workspace, search + " --shard 1/2 --checkpoint a");
    BOOST_CHECK(first["preselected"] && !first["cut_short"] && first["open_openers"] == 0);
    const auto half = json_from(workspace, search + " --checkpoint c --merge a");
    BOOST_CHECK(half["preselected"] && half["open_openers"] > 0);
    json_from(workspace, search + " --shard 2/2 --checkpoint b");
    for (const char* last : {" --merge a b", " --checkpoint c"}) {
      const auto joined = json_from(workspace, search + last);
      BOOST_CHECK(joined["comparison"] == whole["comparison"] &&
                  joined["claims"] == whole["claims"]);
    }
    CHECK_CONTAINS(run(workspace, search + " --exclude BALLE --merge a b").err,
                   "checkpoint of other");
  }
  check_refused(rank + "--opening-length 3 --checkpoint c", "at most two");
  check_refused(rank + "--checkpoint c", "do not go together");
}

BOOST_AUTO_TEST_CASE(the_groups_of_an_opening_give_its_bits) {
  const auto groups = json_from("motus-solve --prior uniform --groups BANANE,BOUCAN")["groups"];
  double bits = 0;
  int words = 0;
  for (const auto& group : groups) {
    const int size = group["size"];
    words += size;
    bits -= size / 74.0 * std::log2(size / 74.0);
    for (const std::string word : group["words"]) {
      BOOST_CHECK_EQUAL(group["verdicts"][0],
                        to_letters(Word("BANANE"), verdict(Word("BANANE"), Word(word)), {}));
      BOOST_CHECK_EQUAL(group["verdicts"].size(), word == "BANANE" ? 1U : 2U);
    }
  }
  BOOST_CHECK_EQUAL(words, 74);
  BOOST_CHECK_CLOSE(
      json_from("motus-eval --compare BANANE+BOUCAN,BRAVOS")["comparison"][0]["bits"].get<double>(),
      bits, 1e-9);
  CHECK_CONTAINS(run("motus-solve BRAVOS=B.a... --groups BATEAU").out, " groups; the largest has ");
  BOOST_CHECK(
      run("motus-solve --groups BATEAU --format csv").out.starts_with("verdicts,size,words\n"));
  check_refused("motus-solve BRAVOS=B.a... --groups CABANE", "B");
}

BOOST_AUTO_TEST_CASE(lookahead_keeps_its_best_openers_when_more_are_asked_for) {
  const std::string rank =
      "motus-eval --length 5 --first-letter C --all-targets --strategy lookahead --rank-openers ";
  std::set<std::int64_t> totals;
  const auto many = json_from(rank + "30")["comparison"];
  for (const auto& row : many) totals.insert(row["total_guesses"].get<std::int64_t>());
  const auto few = json_from(rank + "3")["comparison"];
  BOOST_REQUIRE_EQUAL(few.size(), 3U);
  BOOST_CHECK_EQUAL(few[0]["total_guesses"], many[0]["total_guesses"]);
  for (const auto& row : few)
    BOOST_CHECK(totals.contains(row["total_guesses"].get<std::int64_t>()));
}

BOOST_AUTO_TEST_CASE(the_grid_has_the_opener_that_a_player_is_given) {
  const auto cells = json_from("motus-eval --for sutom --length 5-6 --grid")["classes"];
  BOOST_CHECK_EQUAL(cells.size(), 52U);
  for (const auto& cell : {cells[1], cells[30]}) {
    const std::string game = cell["first_letter"].get<std::string>() + cell["length"].dump();
    BOOST_CHECK_EQUAL(cell["opener"],
                      json_from("motus-solve --for sutom " + game)["suggestions"][0]["word"]);
  }
  CHECK_CONTAINS(run("motus-eval --for sutom --length 5-6 --first-letter B --grid").out,
                 "B  " + cells[1]["opener"].get<std::string>() + "  " +
                     cells[27]["opener"].get<std::string>());
}

BOOST_AUTO_TEST_SUITE_END()
