#include <algorithm>
#include <atomic>

#include "feedback/notation.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/hints.hpp"
#include "motus/report.hpp"

BOOST_AUTO_TEST_SUITE(engine_test)

using namespace motus;
using namespace motus::test;

const Scope kFiveInV{.lengths = {{5, 5}}, .first_letter = 'V'};

BOOST_AUTO_TEST_CASE(a_winning_word_need_not_be_listed_but_must_fit_the_other_rows) {
  const Row win = parse_row("BZZZZZ=222222", Rules::motus, {});
  BOOST_CHECK(Engine().advise({6, 'B'}, {win}).solved);
  const Advice advice = Engine({}, {.strategy = Strategy::optimal}).advise({6, 'B'}, {win});
  BOOST_CHECK(!advice.contradicting_row && advice.suggestions.at(0).chance == 1);
  BOOST_CHECK_EQUAL(spaced(advice.candidates), "BZZZZZ");
  const Row earlier = parse_row("BRAVOS=201000", Rules::motus, {});
  BOOST_CHECK_EQUAL(Engine().advise({6, 'B'}, {earlier, win}).contradicting_row.value_or(0), 1);
}

BOOST_AUTO_TEST_CASE(the_programs_print_the_json_of_the_library) {
  const auto printed = [](const std::string& command) {
    return run(command + " --format json").out;
  };
  GameSoFar game(Rules::motus, {}, {});
  game.add("BRAVOS=B.a...");
  const Engine engine(with_familiar_words({}),
                      {.strategy = Strategy::lookahead, .prior = Prior::frequency});
  BOOST_CHECK_EQUAL(printed("motus-solve BRAVOS=B.a..."),
                    to_json(engine.advise(game.key(), game.rows())) + "\n");
  BOOST_CHECK_EQUAL(printed("motus-solve --review BRAVOS=B.a..."),
                    to_json(engine.review(game.rows())) + "\n");
  BOOST_CHECK_EQUAL(printed("motus-eval --length 5 --first-letter V"),
                    to_json(Engine().evaluate(kFiveInV)) + "\n");
  BOOST_CHECK_EQUAL(printed("motus-solve --game pendu _A_A_E"),
                    to_json(advise_letters({}, {.tries = kHangmanMisses, .prior = Prior::frequency},
                                           HangmanPosition("_A_A_E", "", {}), 10)) +
                        "\n");
  BOOST_CHECK_EQUAL(printed("motus-eval --game pendu --length 4"),
                    to_json(evaluate_hangman({}, {.tries = kHangmanMisses}, {4, 4})) + "\n");
}

BOOST_AUTO_TEST_CASE(every_strategy_of_the_table_opens_alike_in_advice_and_in_evaluation) {
  BOOST_REQUIRE_GE(strategies().size(), 4);
  for (const StrategyInfo& info : strategies()) {
    const Engine engine(Lexicon().with_all_targets(), {.strategy = info.strategy});
    const Evaluation evaluation = engine.evaluate(kFiveInV);
    const Advice advice = engine.advise({5, 'V'}, {}, 1);
    BOOST_CHECK_EQUAL(advice.suggestions.at(0).word, evaluation.classes[0].root.guess);
    BOOST_CHECK_EQUAL(advice.proven, info.proves);
    BOOST_CHECK_EQUAL(evaluation.proven(), info.proves);
    BOOST_CHECK(strategy_named(name_of(info.strategy)) == info.strategy);
  }
  const auto unknown = static_cast<Strategy>(strategies().size());
  BOOST_CHECK_EQUAL(error_code([&] { return Engine({}, {.strategy = unknown}); }),
                    "option.bad_integer");
}

BOOST_AUTO_TEST_CASE(a_stop_or_a_time_limit_ends_every_kind_of_work) {
  const std::atomic<bool> stop = true;
  const std::vector rows{parse_row("BRAVOS=201000", Rules::motus, {})};
  for (const Controls& controls :
       {Controls{.stop = &stop}, {.time_limit = std::chrono::seconds(0)}}) {
    const std::string code = controls.time_limit ? "run.time_limit" : "run.interrupted";
    for (const StrategyInfo& info : strategies()) {
      const Engine engine({}, {.strategy = info.strategy});
      // A proof needs a first strategy, which only a stop denies it.
      const std::string expected = info.proves && controls.time_limit ? "none" : code;
      BOOST_CHECK_EQUAL(error_code([&] { engine.evaluate({}, controls); }), expected);
      BOOST_CHECK_EQUAL(error_code([&] { engine.advise({6, 'B'}, {}, 1, controls); }), expected);
    }
    BOOST_CHECK_EQUAL(error_code([&] { Engine().review(rows, {}, controls); }), code);
    BOOST_CHECK_EQUAL(error_code([&] { evaluate_hangman({}, {}, {5, 5}, controls); }), code);
  }
}

BOOST_AUTO_TEST_CASE(a_proof_stopped_from_its_own_report_returns_its_best_so_far) {
  const Engine engine(Lexicon().with_all_targets(), {.strategy = Strategy::optimal});
  const Evaluation whole = engine.evaluate(kFiveInV);
  std::atomic<bool> stop = false;
  std::vector<Bounds> reports;
  const auto on_bounds = [&](const Bounds& bounds) {
    reports.push_back(bounds);
    stop = true;
  };
  const Evaluation cut = engine.evaluate(kFiveInV, {.stop = &stop, .on_bounds = on_bounds});
  BOOST_CHECK(cut.cut_short && !cut.proven() && !whole.cut_short);
  BOOST_CHECK_LE(reports.at(0).lower_bound, whole.statistics.total_guesses);
  BOOST_CHECK_LE(cut.lower_bound().value(), whole.statistics.total_guesses);
  BOOST_CHECK_GE(cut.statistics.total_guesses, whole.statistics.total_guesses);
  BOOST_CHECK_LT(cut.nodes, whole.nodes);
  BOOST_CHECK_EQUAL(error_code([&] { engine.evaluate(kFiveInV, {.memory_bytes = 1000}); }),
                    "solve.memory");
}

BOOST_AUTO_TEST_CASE(progress_rises_to_the_number_of_targets) {
  const Lexicon lexicon(WordList{words_of("czzzz")}, std::nullopt);
  std::vector<std::int64_t> done;
  std::vector<std::int64_t> totals;
  const auto on_progress = [&](std::int64_t so_far, std::int64_t total) {
    done.push_back(so_far);
    totals.push_back(total);
  };
  const Evaluation evaluation =
      Engine(lexicon.with_all_targets())
          .evaluate({{{5, 5}}, 'C'}, {.threads = 3, .on_progress = on_progress});
  BOOST_CHECK(done.size() > 2 && std::ranges::is_sorted(done));
  BOOST_CHECK_EQUAL(done.back(), evaluation.statistics.targets);
  BOOST_CHECK_EQUAL(std::ranges::count(totals, done.back()), totals.size());
}

BOOST_AUTO_TEST_CASE(the_node_count_of_one_thread_is_fixed) {
  const Engine engine(Lexicon().with_all_targets(), {.strategy = Strategy::optimal});
  const std::int64_t nodes = engine.evaluate(kFiveInV, {.threads = 1}).nodes;
  BOOST_CHECK_GT(nodes, 0);
  BOOST_CHECK_EQUAL(engine.evaluate(kFiveInV, {.threads = 1}).nodes, nodes);
}

BOOST_AUTO_TEST_CASE(an_error_is_a_sentence_in_either_language) {
  const Error error("file.missing", "mots.txt");
  CHECK_CONTAINS(describe(error, Language::english), "mots.txt does not exist");
  CHECK_CONTAINS(describe(error, Language::french), "mots.txt n'existe pas");
  CHECK_CONTAINS(to_json(error), R"("error": "file.missing")");
  BOOST_CHECK_EQUAL(describe(Error("mine", 1), Language::french), "mine [1]");
}

BOOST_AUTO_TEST_CASE(a_round_is_played_hinted_and_reviewed_on_the_public_api) {
  MotusRound round(Lexicon(), {}, Word("banane"));
  BOOST_CHECK_EQUAL(describe(round.play("ban").value(), round.key(), Language::french, {}),
                    "Mauvaise longueur (6 lettres attendues)");
  BOOST_CHECK_EQUAL(words_left(round), Lexicon().targets({6, 'B'}).size());
  while (!round.over()) BOOST_REQUIRE(!round.play(take_hint(round).value().word.view()));
  BOOST_CHECK(round.won() && round.hinted());
  BOOST_CHECK_EQUAL(review_of(round).rows.size(), round.rows().size());
}

BOOST_AUTO_TEST_SUITE_END()
