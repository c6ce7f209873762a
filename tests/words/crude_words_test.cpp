// The crude words come from the data files, so that no test spells one.

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/engine.hpp"
#include "motus/hangman.hpp"
#include "motus/list_reader.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(crude_words_test)

using namespace motus;
using namespace motus::test;

const std::vector<Word>& french_crude_words() {
  static const std::vector<Word> words = read_list(source_path("data/unfit_words.txt")).list.words;
  return words;
}

bool is_crude(const Word& word) { return std::ranges::binary_search(french_crude_words(), word); }

std::size_t crude_words_played(const Evaluation& evaluation) {
  std::size_t count = 0;
  for (const Plan& plan : evaluation.classes) {
    for (const GamePath& game : games_of(plan.root)) count += std::ranges::count_if(game, is_crude);
  }
  return count;
}

constexpr ClassKey kClass{8, 'E'};

Word crude_opener() {
  const Word word =
      Engine(with_vocabulary({}, Vocabulary::all)).advise(kClass).suggestions.front().word;
  BOOST_REQUIRE(is_crude(word));
  return word;
}

BOOST_AUTO_TEST_CASE(they_are_accepted_and_are_targets_only_under_a_prior) {
  const auto check = [](const Lexicon& lexicon, const std::vector<Word>& words) {
    const Engine weighted(lexicon, {.prior = Prior::frequency});
    BOOST_CHECK_GT(words.size(), 500U);
    BOOST_CHECK(std::ranges::all_of(words, [&](const Word& word) {
      return lexicon.accepts(word) && !lexicon.is_target(word) &&
             weighted.lexicon().is_target(word);
    }));
  };
  check({}, french_crude_words());
  check(lexicon_for(RealGame::wordle),
        read_list(source_path("data/english/unfit_words.txt")).list.words);
}

BOOST_AUTO_TEST_CASE(no_strategy_plays_one_unless_asked) {
  const Scope scope{{{8, 8}}, 'E'};
  for (const StrategyInfo& info : strategies()) {
    const Options options{.strategy = info.strategy};
    BOOST_CHECK_EQUAL(crude_words_played(Engine({}, options).evaluate(scope)), 0U);
  }
  BOOST_CHECK_GT(crude_words_played(Engine(with_vocabulary({}, Vocabulary::all)).evaluate(scope)),
                 0U);
}

BOOST_AUTO_TEST_CASE(one_counts_but_is_shown_only_as_the_likeliest_word_left) {
  const Word secret = crude_opener();
  for (const Prior prior : {Prior::uniform, Prior::frequency}) {
    for (const Strategy strategy : {Strategy::entropy, Strategy::lookahead}) {
      const Engine engine({}, {.strategy = strategy, .prior = prior});
      std::vector<Word> fitting = engine.lexicon().guesses(kClass);
      std::vector<Row> rows;
      while (rows.empty() || !rows.back().verdict.is_win()) {
        const Advice advice = engine.advise(kClass, rows);
        if (prior == Prior::frequency) BOOST_CHECK_EQUAL(advice.remaining(), fitting.size());
        const double heaviest = std::ranges::max(engine.lexicon().weights(fitting));
        const auto may_show = [&](const Word& word) {
          return !is_crude(word) || (engine.lexicon().weights({word})[0] == heaviest &&
                                     std::ranges::binary_search(fitting, word));
        };
        BOOST_CHECK(std::ranges::all_of(advice.candidates, may_show));
        BOOST_CHECK(std::ranges::all_of(advice.suggestions, may_show, &Suggestion::word));
        const Word guess = advice.suggestions.at(0).word;
        rows.push_back({guess, verdict(guess, secret)});
        std::erase_if(
            fitting, [&](const Word& word) { return verdict(guess, word) != rows.back().verdict; });
      }
    }
  }
}

// Such words have been real answers.
BOOST_AUTO_TEST_CASE(a_player_finds_the_common_ones_and_the_review_agrees) {
  const Engine engine(
      with_familiar_words(lexicon_for(RealGame::wordle)),
      {.rules = Rules::wordle, .strategy = Strategy::lookahead, .prior = Prior::frequency});
  std::vector<Word> secrets = read_list(source_path("data/english/unfit_words.txt")).list.words;
  std::erase_if(secrets, [&](const Word& word) {
    return word.size() != 5 || engine.lexicon().weights({word})[0] < 45'000;
  });
  const Evaluation played = engine.evaluate_secrets(secrets, {.opening = {Word("SLATE")}});
  BOOST_CHECK_GT(played.statistics.targets, 10);
  BOOST_CHECK_EQUAL(played.statistics.failures, 0);

  const GamePath game = played.hardest().at(0);
  std::vector<Row> rows;
  for (const Word& guess : game) rows.push_back({guess, verdict(guess, game.back())});
  const Review review = engine.review(rows);
  for (const RowReview& row : std::span(review.rows).subspan(1)) BOOST_CHECK_GE(row.skill, 95);
}

BOOST_AUTO_TEST_CASE(a_review_and_hangman_show_none) {
  for (const Word& target : words_of("ELEPHANT ENTRAVES")) {
    const Word guess("ENTRAINE");
    const Review review = Engine().review({{guess, verdict(guess, target)}}, target);
    BOOST_CHECK(!is_crude(review.rows[0].best.word));
    BOOST_CHECK(std::ranges::none_of(review.rows[0].words_after, is_crude));
  }
  const LetterAdvice advice =
      advise_letters({}, {.prior = Prior::frequency}, HangmanPosition("_____", "", {}));
  BOOST_CHECK(!advice.candidates.empty() && std::ranges::none_of(advice.candidates, is_crude));
}

BOOST_AUTO_TEST_CASE(the_summary_of_an_evaluation_shows_none) {
  const auto json =
      nlohmann::json::parse(run("motus-eval --for sutom --length 5 --format json").out);
  std::vector<nlohmann::json> games = json["hardest"];
  for (const auto& family : json["families"])
    games.insert(games.end(), family["words"].begin(), family["words"].end());
  BOOST_CHECK_GT(games.size(), 30U);
  for (const auto& game : games) BOOST_CHECK(!is_crude(Word(game["target"].get<std::string>())));
}

BOOST_AUTO_TEST_CASE(the_lists_of_a_user_are_not_filtered) {
  const Word word = crude_opener();
  const WordList list{{word, Word("ELEPHANT")}};
  BOOST_CHECK_EQUAL(Engine(Lexicon(list)).advise(kClass).candidates.size(), 2U);
  BOOST_CHECK_EQUAL(Engine(Lexicon(list, std::nullopt)).advise(kClass).candidates.size(), 2U);
  const Lexicon own_guesses(std::nullopt, WordList{Lexicon().guesses(kClass)});
  BOOST_CHECK_EQUAL(Engine(own_guesses).advise(kClass).suggestions.front().word, word);
}

BOOST_AUTO_TEST_CASE(the_options_lift_the_rule_and_a_typed_word_is_played) {
  const auto opener = [](const std::string& options) {
    const Outcome outcome = run("motus-eval --length 8 --first-letter E --format json " + options);
    return Word(nlohmann::json::parse(outcome.out)["classes"][0]["opener"].get<std::string>());
  };
  BOOST_CHECK(!is_crude(opener("")));
  BOOST_CHECK(is_crude(opener("--any-word")));
  BOOST_CHECK(is_crude(opener("--opener " + crude_opener().str())));
}

BOOST_AUTO_TEST_CASE(stored_files_keep_the_rule_that_they_were_made_under) {
  const Workspace workspace;
  for (const std::string rule : {"", "--any-word"}) {
    for (const std::string format : {"json", "lines"}) {
      const Outcome outcome =
          run(workspace, "motus-eval --length 5 --first-letter N --prior frequency " + rule +
                             " --tree t --tree-format " + format +
                             " && motus-eval --verify t --prior frequency");
      BOOST_CHECK_EQUAL(outcome.code, 0);
      BOOST_CHECK_EQUAL(outcome.err, "");
    }
  }
  const std::string search =
      "motus-eval --length 8 --first-letter E --strategy optimal --format csv";
  const Outcome begun = run(workspace, search + " --checkpoint c --any-word");
  const Outcome resumed = run(workspace, search + " --checkpoint c");
  BOOST_CHECK_EQUAL(resumed.code, 0);
  BOOST_CHECK(resumed.out == begun.out);
}

BOOST_AUTO_TEST_CASE(the_manual_prints_none) {
  std::vector<std::string> pages{source_path("README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  for (const std::string& page : pages) {
    std::string text = read_file(page, kMebibyte);
    std::ranges::replace_if(text, [](char c) { return c < 'A' || c > 'Z'; }, ' ');
    for (const std::string_view capitals : split_on_spaces(text)) {
      const std::optional<Word> word = Word::parse(capitals);
      if (word && is_crude(*word)) BOOST_ERROR(page << " prints " << *word);
    }
  }
  BOOST_CHECK_GT(pages.size(), 5U);
}

BOOST_AUTO_TEST_SUITE_END()
