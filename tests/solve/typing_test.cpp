// What players type into motus-solve, and what it tells them of the words that it does not list.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/report.hpp"

BOOST_AUTO_TEST_SUITE(typing_test)

using namespace motus;
using namespace motus::test;
using nlohmann::json;

struct Lists : Workspace {
  Lists() {
    write("t", "BALADE\nBALISE\nBANANE\nBATEAU\nBOBINE\nBORDER\n");
    write("g", "BRAVOS\nBANALE\nBAGAGE\n");
  }

  Outcome solve(const std::string& words, std::string_view input = {}) const {
    return run(*this, "motus-solve --targets t --guesses g " + words, input);
  }

  json advice(const std::string& words) const {
    return json::parse(solve(words + " --format json").out);
  }

  std::string candidates(const std::string& words) const {
    return join(advice(words)["candidates"].get<std::vector<std::string>>(), " ");
  }
};

BOOST_FIXTURE_TEST_CASE(every_spelling_of_a_row_or_a_mask_means_the_same, Lists) {
  const std::string slack =
      "BRAVOS=:grand_carré_rouge::grand_carré_bleu::grand_cercle_jaune::grand_carré_bleu:"
      ":grand_carre\u0301_bleu::large_blue_square:";
  for (const std::string& row :
       {std::string("bravos 201000"), std::string("'bravos 201000'"), std::string("BRAVOS=B-a---"),
        std::string("bravos B_a___"), std::string("bravos 🟥🟦🟡🟦🟦🟦"), slack}) {
    BOOST_CHECK_MESSAGE(advice(row) == advice("BRAVOS=B.a..."), row);
  }
  for (const char* mask : {"B6", "b6", "B-----", "'B _ _ _ _ _'", "'B?\?\?\?\?'", "B ------"}) {
    BOOST_CHECK_MESSAGE(advice(mask) == advice("B....."), mask);
  }
  BOOST_CHECK_EQUAL(solve("--review bravos 201000 banane 222222").out,
                    solve("--review --target BANANE BRAVOS BANANE").out);
}

BOOST_FIXTURE_TEST_CASE(known_letters_narrow_the_candidates, Lists) {
  BOOST_CHECK_EQUAL(candidates("B.L..E"), "BALADE BALISE");
  BOOST_CHECK_EQUAL(candidates("b.l..é"), "BALADE BALISE");
  BOOST_CHECK_EQUAL(candidates("B--a--"), "BALISE BATEAU");
  BOOST_CHECK_EQUAL(candidates("B --has aa --lacks N,T"), "BALADE");
  BOOST_CHECK_EQUAL(candidates("B --lacks AB"), "BORDER");
  BOOST_CHECK_EQUAL(candidates("BRAVOS=201000 --has N"), "BANANE");
  BOOST_CHECK_EQUAL(candidates("--rules wordle B-B---"), "BOBINE");
  BOOST_CHECK_EQUAL(candidates("--L---"), "BALADE BALISE");
  BOOST_CHECK_EQUAL(candidates("B.G..."), "BAGAGE");
  BOOST_CHECK(advice("B.G...")["widened"]);
}

BOOST_FIXTURE_TEST_CASE(a_hard_mode_binds_to_the_known_letters, Lists) {
  BOOST_CHECK_GT(advice("B.L...")["suggestions"].size(), 2U);
  BOOST_CHECK_EQUAL(advice("B.L... --hard")["suggestions"].size(), 2U);
}

BOOST_FIXTURE_TEST_CASE(slips_are_explained, Lists) {
  const auto refuses = [&](const char* words, const char* reason) {
    const Outcome outcome = solve(words);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, reason);
  };
  refuses("B21", "not a mask");
  refuses("B.L... B.N...", "both L and N");
  refuses("B --has A --lacks A", "both in the word and absent");
  refuses("B --has A7", "not a set of letters");
  refuses("B --ALL-TARGETS", "--all-targets");
  refuses("B --past absent", "absent");
  refuses("B --refused absent", "absent");
}

BOOST_FIXTURE_TEST_CASE(a_refused_word_is_gone_and_a_past_answer_is_still_a_guess, Lists) {
  const auto is_suggested = [&](const std::string& words) {
    return contains(advice(words)["suggestions"].dump(), "BALISE");
  };
  write("old", "balise\nBOBINE\n");
  write("none", "");
  for (const char* option : {"--exclude balise,BOBINE", "--refused old", "--past old"}) {
    BOOST_CHECK_EQUAL(candidates("B " + std::string(option)), "BALADE BANANE BATEAU BORDER");
  }
  BOOST_CHECK(!is_suggested("B --exclude BALISE"));
  BOOST_CHECK(is_suggested("B --past old"));
  BOOST_CHECK(advice("B --past none") == advice("B"));
  BOOST_CHECK_EQUAL(candidates("B.B... --past old"), "BOBINE");
  const Outcome played = run(*this, "motus-eval --dict t --exclude BALISE --format csv");
  BOOST_CHECK(contains(played.out, "BALADE") && !contains(played.out, "BALISE"));
}

BOOST_FIXTURE_TEST_CASE(skip_suggests_another_word_and_can_remember, Lists) {
  const auto first = [&](const std::string& words) {
    return advice(words)["suggestions"][0]["word"].get<std::string>();
  };
  const std::string best = first("B");
  const Outcome outcome = solve("B --interactive --refused r", "?\nskip\nskip bravos\n");
  CHECK_CONTAINS(outcome.out, "Take back the last row");
  CHECK_CONTAINS(outcome.out, "[" + first("B --exclude " + best) + "]");
  BOOST_CHECK_EQUAL(read("r"), best + "\nBRAVOS\n");
  BOOST_CHECK_NE(first("B --refused r"), best);

  write("r", "# mine\r\nbagage");
  solve("B --interactive --refused r", "banale\nskip\n");
  BOOST_CHECK_EQUAL(read("r"), "# mine\r\nbagage\r\nBANALE\r\n");
  write("r", "[\"bagage\"]");
  CHECK_CONTAINS(solve("B --interactive --refused r", "skip\n").err, "was not saved");
  BOOST_CHECK_EQUAL(read("r"), "[\"bagage\"]");
}

BOOST_AUTO_TEST_CASE(one_listed_target_is_no_certainty) {
  const std::string text = run("motus-solve --prior uniform MARINE=200102").out;
  for (const char* part : {"MOITIE", "MIOCHE", "if the answer is a listed target"})
    CHECK_CONTAINS(text, part);
  BOOST_CHECK(!contains(text, "100"));

  const Row row{Word("MARINE"), verdict(Word("MARINE"), Word("MIOCHE"))};
  const Advice advice = Engine().advise({6, 'M'}, {row});
  const Engine all(Lexicon().with_all_targets());
  BOOST_CHECK_EQUAL(advice.candidates.size() + advice.others.count,
                    all.advise({6, 'M'}, {row}).candidates.size());
  BOOST_CHECK_EQUAL(json::parse(to_json(advice))["also_possible"], advice.others.count);
  BOOST_CHECK(std::ranges::is_sorted(Lexicon().weights(advice.others.likeliest), std::greater<>()));
  CHECK_CONTAINS(run("motus-solve --game pendu CHANTE_").out, "CHANTEZ");
}

BOOST_FIXTURE_TEST_CASE(the_only_word_that_fits_is_certain_and_none_may_mean_unlisted, Lists) {
  const std::string text = solve("BRAVOS=210010").out;
  CHECK_CONTAINS(text, "100.0%");
  BOOST_CHECK(!contains(text, "other accepted"));
  CHECK_CONTAINS(solve("BRAVOS=222220").err, "unlisted");
  CHECK_CONTAINS(solve("B --has Z").err, "unlisted");
}

BOOST_AUTO_TEST_CASE(a_widened_search_ranks_by_frequency) {
  const Advice advice =
      Engine().advise({7, 'B'}, {{Word("BIGOTES"), verdict(Word("BIGOTES"), Word("BIGOUDI"))}});
  BOOST_CHECK(advice.widened);
  BOOST_CHECK_EQUAL(spaced(advice.candidates), "BIGORNA BIGOUDI");
  BOOST_CHECK_EQUAL(advice.suggestions.front().word, Word("BIGOUDI"));
}

BOOST_AUTO_TEST_CASE(a_share_text_chooses_its_game) {
  const auto game_of = [](const std::string& header, const std::string& grid, const char* word) {
    return read_played_game({{word}, header + "\n" + grid}).real_game;
  };
  BOOST_CHECK(game_of("#SUTOM #425 1/6", "🟥🟥🟥🟥🟥🟥", "BANANE") == RealGame::sutom);
  BOOST_CHECK(game_of("TUSMO (@tusmo_xyz) #12", "🟥🟥🟥🟥🟥🟥", "BANANE") == RealGame::tusmo);
  BOOST_CHECK(game_of("Le Mot (@WordleFR) #9 1/6", "🟩🟩🟩🟩🟩", "ECOLE") == RealGame::lemot);
  BOOST_CHECK(game_of("Wordle 1,234 1/6", "🟩🟩🟩🟩🟩", "MOUSE") == RealGame::wordle);
  BOOST_CHECK(!game_of("Wordle 12 1/6", "🟩🟩🟩🟩🟩", "ECOLE"));
  BOOST_CHECK(!game_of("", "🟥🟥🟥🟥🟥🟥", "BANANE"));

  const Outcome shared =
      run("motus-solve --review --length 4 - CAKE LAKE", "Wordle 7 2/6\n⬛🟩🟩🟩\n🟩🟩🟩🟩\n");
  BOOST_CHECK_EQUAL(shared.out,
                    run("motus-solve --review --for wordle --target LAKE CAKE LAKE").out);
  CHECK_CONTAINS(shared.err, "--for wordle");
}

BOOST_AUTO_TEST_CASE(an_english_game_on_french_words_gets_a_warning) {
  CHECK_CONTAINS(run("motus-solve --rules wordle MOUTH=20000").err, "--for wordle");
  CHECK_CONTAINS(run("motus-play --rules wordle --target MOUTH").err, "--for wordle");
  BOOST_CHECK_EQUAL(run("motus-solve --rules wordle MONDE=20000").err, "");
}

BOOST_AUTO_TEST_SUITE_END()
