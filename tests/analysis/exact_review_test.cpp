#include <map>
#include <set>

#include "feedback/clues.hpp"
#include "json_run.hpp"
#include "motus/engine.hpp"

BOOST_AUTO_TEST_SUITE(exact_review_test)

using namespace motus;
using namespace motus::test;

// The words lost, then the guesses, each by its weight: the order in which moves are ranked.
using Outlook = std::pair<double, double>;

// Tries every guess in every position, with nothing of the solver but the verdict.
struct EveryGame {
  const WordList& list;
  Options options;

  double weight(const std::vector<Word>& targets) const {
    if (options.prior == Prior::uniform) return static_cast<double>(targets.size());
    double total = 0;
    for (const Word& target : targets) {
      total += list.weights[std::ranges::find(list.words, target) - list.words.begin()];
    }
    return total;
  }

  Outlook after(const Word& guess, const std::vector<Word>& targets, std::vector<Row> rows) const {
    std::map<Verdict, std::vector<Word>> parts;
    for (const Word& target : targets) {
      if (target != guess) parts[verdict(guess, target)].push_back(target);
    }
    Outlook total{0, weight(targets)};
    rows.push_back({guess, {}});
    for (const auto& [tiles, part] : parts) {
      rows.back().verdict = tiles;
      const auto [lost, guesses] = best(part, rows);
      total = {total.first + lost, total.second + guesses};
    }
    return total;
  }

  Outlook best(const std::vector<Word>& targets, const std::vector<Row>& rows) const {
    if (std::ssize(rows) == options.tries) return {weight(targets), weight(targets)};
    if (targets.size() == 1) return {0, weight(targets)};
    const Clues clues(options.hard_mode, rows);
    Outlook least{1e9, 0};
    for (const Word& guess : list.words) {
      if (clues.allow(guess)) least = std::min(least, after(guess, targets, rows));
    }
    return least;
  }
};

// Returns whether the position can always be won.
bool check_first_row(const WordList& list, const Options& options, const Word& guess) {
  const EveryGame plain{list, options};
  const Row row{guess, verdict(guess, list.words[0])};
  const RowReview review = Engine(Lexicon(list), options).review({row}).rows[0];
  const double total = plain.weight(list.words);
  const Outlook best = plain.best(list.words, {});
  const Outlook played = plain.after(guess, list.words, {});
  BOOST_CHECK_EQUAL(review.played.loss_chance > 0, played.first > 0);
  BOOST_CHECK_LE(review.best.loss_chance, review.played.loss_chance + 1e-9);
  BOOST_REQUIRE_EQUAL(review.proven, best.first == 0 || options.prior == Prior::uniform);
  if (!review.proven) return false;
  BOOST_CHECK_SMALL(review.best.loss_chance - best.first / total, 1e-6);
  if (best.first > 0) return false;
  BOOST_CHECK_SMALL(review.best.expected_guesses - best.second / total, 1e-6);
  BOOST_CHECK_EQUAL(review.skill == 99, played == best);
  if (played.first == 0) {
    BOOST_CHECK_SMALL(review.played.expected_guesses - played.second / total, 1e-6);
  }
  return true;
}

BOOST_AUTO_TEST_CASE(a_proven_row_has_the_figures_of_a_plain_search) {
  Random random(12);
  std::set<bool> outcomes;
  for (int game = 0; game < 24; ++game) {
    std::set<Word> words;
    while (words.size() < 12) words.insert(random_word(random, 3, 5));
    WordList list{{words.begin(), words.end()}};
    for (std::size_t i = 0; i < words.size(); ++i) {
      list.weights.push_back(static_cast<double>(1 + random.below(50)));
    }
    Options options{.rules = Rules::wordle,
                    .tries = 2 + game % 3,
                    .hard_mode = game % 2 == 0 ? HardMode::off : HardMode::hard};
    if (game % 4 >= 2) options.prior = Prior::frequency;
    outcomes.insert(check_first_row(list, options, random.pick(list.words)));
  }
  BOOST_CHECK_EQUAL(outcomes.size(), 2U);
}

BOOST_AUTO_TEST_CASE(a_shorter_move_that_can_lose_ranks_below_a_sure_one) {
  // With two tries: AAAB wins at once or leaves two words that look alike; CDEZ tells all apart.
  const Lexicon with_probe(WordList{words_of("aaab aaac aaad cdez"), {10, 1, 1, 0.001}});
  const Options options{.rules = Rules::wordle, .tries = 2, .prior = Prior::frequency};
  const Row row{Word("aaab"), verdict(Word("aaab"), Word("aaab"))};
  const RowReview review = Engine(with_probe, options).review({row}).rows[0];
  BOOST_CHECK_EQUAL(review.best.word, Word("cdez"));
  BOOST_CHECK_GT(review.best.expected_guesses, review.played.expected_guesses);
  BOOST_CHECK_EQUAL(review.cost(), 0);
  BOOST_CHECK_EQUAL(review.skill, 90);
}

BOOST_AUTO_TEST_CASE(every_format_says_which_rows_are_proven) {
  const std::string game = "motus-solve --review --rules wordle --target TABLE TARIE TABLE";
  const auto json = json_from(game);
  BOOST_CHECK_EQUAL(json["rows"][0]["proven"], false);
  BOOST_CHECK_EQUAL(json["rows"][0]["proof_covers"].dump(), "[]");
  BOOST_CHECK_EQUAL(json["rows"][1]["proven"], true);
  BOOST_CHECK_EQUAL(json["rows"][1]["proof_covers"].dump(),
                    R"(["loss_chance","expected_guesses"])");
  const std::string text = run(game + " --details").out;
  CHECK_CONTAINS(text, "Row 1, estimated: ");
  CHECK_CONTAINS(text, "Row 2, proven: of the solver's guesses that always win");
  const std::string csv = run(game + " --format csv").out;
  CHECK_CONTAINS(csv, ",proof_covers,proven\nTARIE,");
  CHECK_CONTAINS(csv, ",,false\nTABLE,");
  BOOST_CHECK(csv.ends_with(",loss_chance expected_guesses,true\n"));

  const std::string hopeless =
      "motus-solve --review --prior uniform --tries 2 --target BANANE BRAVOS";
  BOOST_CHECK_EQUAL(json_from(hopeless)["rows"][0]["proof_covers"].dump(), R"(["loss_chance"])");
  CHECK_CONTAINS(run(hopeless + " --details --lang fr").out, "Ligne 1, prouvée : tous les coups");
}

BOOST_AUTO_TEST_CASE(a_search_that_runs_out_of_nodes_does_so_on_any_threads) {
  const std::string game = "motus-solve --review --target RAVE RAIE --threads ";
  const auto alone = json_from(game + "1");
  BOOST_CHECK_EQUAL(alone["rows"][0]["proven"], false);
  BOOST_CHECK_EQUAL(json_from(game + "3"), alone);
}

BOOST_AUTO_TEST_CASE(progress_rises_to_the_words_of_every_row) {
  std::vector<std::int64_t> done;
  std::int64_t total = 0;
  const auto on_progress = [&](std::int64_t so_far, std::int64_t out_of) {
    done.push_back(so_far);
    total = out_of;
  };
  const Word target("banane");
  const std::vector<Row> rows{{Word("bravos"), verdict(Word("bravos"), target)},
                              {target, verdict(target, target)}};
  const Review review = Engine().review(rows, target, {.on_progress = on_progress});
  BOOST_CHECK_EQUAL(total, review.rows[0].words_before + review.rows[1].words_before);
  BOOST_REQUIRE(std::ranges::is_sorted(done) && !done.empty());
  BOOST_CHECK_EQUAL(done.back(), total);
}

BOOST_AUTO_TEST_SUITE_END()
