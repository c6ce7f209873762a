// What a player of a real game is told by default.

#include <algorithm>
#include <map>
#include <set>

#include "analysis/json_run.hpp"
#include "motus/engine.hpp"

BOOST_AUTO_TEST_SUITE(player_test)

using namespace motus;
using namespace motus::test;

std::string first_word(const nlohmann::json& advice) {
  return advice.at("suggestions").at(0).at("word");
}

bool has(const nlohmann::json& words, const std::string& word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

BOOST_AUTO_TEST_CASE(every_accepted_word_is_possible_unless_the_prior_is_uniform) {
  const auto advice = json_from("motus-solve MARINE=200102");
  BOOST_CHECK(has(advice["candidates"], "MOITIE") && has(advice["candidates"], "MYOPIE"));
  BOOST_CHECK_LT(advice["suggestions"][0]["chance"], 0.9);
  BOOST_CHECK_EQUAL(advice["vocabulary"], "common");
  BOOST_CHECK_EQUAL(json_from("motus-solve MARINE=200102 --prior uniform")["remaining"], 1);
}

BOOST_AUTO_TEST_CASE(no_word_of_the_built_in_lists_is_certain) {
  for (const std::string game :
       {"CHANTEU.", "--for wordle .ZURE", "--game pendu CHANTEU_ --missed S",
        "--boards 2 CHANTEUX=22222220,22222220"}) {
    BOOST_TEST_INFO_SCOPE(game);
    const double chance = json_from("motus-solve " + game).at("suggestions").at(0).at("chance");
    BOOST_CHECK(chance > 0.9 && chance < 1);
  }
  const auto obscure = json_from("motus-solve --for wordle ZOEA.  --lacks EL");
  BOOST_CHECK_GT(obscure.at("unlisted_chance"), 0.5);
  CHECK_CONTAINS(run("motus-solve --for wordle ZOEA. --lacks EL").out, "that the lists lack");

  const Workspace workspace;
  workspace.write("own", "BAL\nBOL\n");
  BOOST_CHECK_EQUAL(
      json_from(workspace, "motus-solve --dict own BAL=202")["suggestions"][0]["chance"], 1);
}

BOOST_AUTO_TEST_CASE(the_lists_know_recent_and_borrowed_words) {
  for (const Word& word : words_of("INTRO CYBER ADMIN MORPH"))
    BOOST_CHECK(lexicon_for(RealGame::wordle).accepts(word));
  BOOST_CHECK(Lexicon().accepts(Word("GRAAL")));
}

BOOST_AUTO_TEST_CASE(safety_comes_first_and_the_order_follows_the_score) {
  const auto advice =
      json_from("motus-solve --for wordle RAISE=10001 OUTED=10020 LYMPH=00000 CROWN=01100");
  std::set<Verdict> verdicts;
  for (const Word& word : words_of("BORER BOXER GOFER JOKER"))
    verdicts.insert(verdict(Word(first_word(advice)), word));
  BOOST_CHECK_EQUAL(verdicts.size(), 4U);
  std::vector<double> scores;
  for (const auto& guess : advice["suggestions"]) scores.push_back(guess.at("score"));
  BOOST_CHECK(scores.size() == 10 && std::ranges::is_sorted(scores));
}

BOOST_AUTO_TEST_CASE(a_loss_weighs_as_much_as_its_word) {
  const Workspace workspace;
  const auto first_with = [&](const std::string& others) {
    workspace.write("list.csv",
                    "word,weight\nbatch,600000\nlatch,200000\nmatch," + others + "\nblimp,1\n");
    return first_word(json_from(workspace, "motus-solve --for wordle --dict list.csv --tries 2"));
  };
  BOOST_CHECK_EQUAL(first_with("120000"), "BLIMP");
  BOOST_CHECK_EQUAL(first_with("10"), "BATCH");
}

BOOST_AUTO_TEST_CASE(a_past_answer_is_unlikely_and_not_impossible) {
  const Workspace workspace;
  workspace.write("past", "plant\nghost\nriver\n");
  const std::string game = "motus-solve --for wordle CHOSE=02220";
  const auto advice = json_from(workspace, game + " --past past");
  BOOST_CHECK_EQUAL(first_word(advice), "GHOST");
  BOOST_CHECK(advice["suggestions"][0]["chance"] < json_from(game)["suggestions"][0]["chance"]);
  BOOST_CHECK_EQUAL(first_word(json_from(workspace, game + " --past past --prior uniform")),
                    "GHOST");
  const auto played =
      json_from(workspace, "motus-eval --for wordle --opener slate --past past --secrets past");
  BOOST_CHECK(played["targets"] == 3 && played["failures"] == 0);
}

BOOST_AUTO_TEST_CASE(a_refused_word_is_left_out_of_the_review) {
  const std::string review = "motus-solve --review --target BANANE BRAVOS BANANE";
  const std::string best = json_from(review)["rows"][0]["best"]["word"];
  const auto without = json_from(review + " --exclude " + best);
  BOOST_CHECK_NE(without["rows"][0]["best"]["word"], best);
  BOOST_CHECK_EQUAL(without["rows"][0]["words_before"], Lexicon().guesses({6, 'B'}).size() - 1);
}

BOOST_AUTO_TEST_CASE(a_vocabulary_changes_the_probes_and_never_the_answers) {
  const Workspace workspace;
  workspace.write("mine", "BALISE\nBOUCAN\nZZZZZZ\n");
  const auto all = json_from("motus-solve B --vocabulary all");
  const std::vector<Word> common = offered_guesses(with_familiar_words({}), {6, 'B'});
  for (const std::string vocabulary : {"common", "clean", "mine"}) {
    const auto advice = json_from(workspace, "motus-solve B --vocabulary " + vocabulary);
    BOOST_CHECK_EQUAL(advice["remaining"], all["remaining"]);
    BOOST_CHECK_EQUAL(advice["vocabulary"], vocabulary == "mine" ? "file" : vocabulary);
    if (vocabulary == "mine")
      BOOST_CHECK_EQUAL(advice["suggestions"].size(), 3U);  // And the likeliest.
    for (const auto& guess : advice["suggestions"]) {
      const Word word(guess["word"].get<std::string>());
      BOOST_CHECK(vocabulary != "common" || std::ranges::binary_search(common, word));
    }
  }
  BOOST_CHECK_EQUAL(json_from("motus-eval --first-letter B")["vocabulary"], "clean");
  BOOST_CHECK_EQUAL(json_from(workspace, "motus-eval --secrets mine")["vocabulary"], "common");
  BOOST_CHECK_EQUAL(json_from(workspace, "motus-solve B --dict mine")["vocabulary"], "all");

  check_refused("motus-solve B --vocabulary comon", "neither a vocabulary nor a file");
  workspace.write("english", "WHICH\nWOULD\n");
  CHECK_CONTAINS(run(workspace, "motus-solve B --vocabulary english").err, "same language");
  CHECK_CONTAINS(run(workspace, "motus-solve W5 --dict english --vocabulary common").err,
                 "--for wordle");
}

BOOST_AUTO_TEST_CASE(a_rare_word_is_played_where_it_alone_is_safe) {
  const Workspace workspace;
  const Lexicon english = with_familiar_words(lexicon_for(RealGame::wordle));
  const std::vector<Word> common = offered_guesses(english, {5});
  std::vector<Word> rare = offered_guesses(lexicon_for(RealGame::wordle), {5});
  std::erase_if(rare, [&](const Word& word) {
    return std::ranges::binary_search(common, word) ||
           std::ranges::count_if(std::string("BLMP"), [&](char c) {
             return word.view().find(c) != std::string::npos;
           }) < 3;
  });
  const std::string probe = rare.at(0).str();
  workspace.write("list.csv",
                  "word,weight\nbatch,999\nlatch,999\nmatch,999\npatch,999\n" + probe + ",1\n");
  const std::string game = "motus-solve --for wordle --dict list.csv --vocabulary common --tries ";
  BOOST_CHECK_EQUAL(first_word(json_from(workspace, game + "2")), probe);
  BOOST_CHECK_NE(first_word(json_from(workspace, game + "6")), probe);
}

BOOST_AUTO_TEST_CASE(secrets_are_played_as_by_one_who_takes_each_first_suggestion) {
  const Workspace workspace;
  workspace.write("secrets", "BANANE\nBIOGAZ\nBUTTES\nMOITIE\nRADOUBER\n");
  for (const std::string options : {"", "--for tusmo --hard "}) {
    const auto played = json_from(workspace, "motus-eval --secrets secrets " + options);
    BOOST_CHECK_EQUAL(played["hardest"].size(), 5U);
    for (const auto& game : played["hardest"]) {
      const Word secret(game["target"].get<std::string>());
      std::string command = "motus-solve " + options + secret[0] + std::to_string(secret.size());
      for (const std::string guess : game["path"]) {
        BOOST_CHECK_EQUAL(first_word(json_from(command)), guess);
        command += " " + guess + "=" + to_letters(Word(guess), verdict(Word(guess), secret), {});
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_figures_of_a_real_game_are_weighted) {
  const std::string command = "motus-eval --for sutom --first-letter B --tries 4";
  const auto json = json_from(command);
  std::map<std::string, double> weights;
  double weight = 0;
  double guesses = 0;
  double lost = 0;
  const std::string csv = run(command + " --format csv").out;
  const std::vector<std::string_view> lines = split_lines(csv);
  BOOST_CHECK_EQUAL(lines.at(0), "target,guesses,path,weight");
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const auto cells = split_at(line, ",");
    if (cells.size() != 4) continue;
    const double own = weights[std::string(cells[0])] = *read_number<double>(cells[3]);
    const int count = *read_number<int>(cells[1]);
    weight += own;
    guesses += own * count;
    lost += count > 4 ? own : 0;
  }
  BOOST_CHECK_CLOSE(json["classes"][0]["weighted_mean"].get<double>(), guesses / weight, 1e-9);
  BOOST_CHECK_CLOSE(json["loss_chance"].get<double>(), lost / weight, 1e-9);
  double mean = 0;
  for (const auto& [count, share] : json["weighted_histogram"].items())
    mean += std::stoi(count) * share.get<double>();
  BOOST_CHECK_CLOSE(mean, guesses / weight, 1e-9);
  for (const auto& game : json["hardest"]) BOOST_CHECK_GE(weights.at(game["target"]), 9000);
  CHECK_CONTAINS(run(command).out, "Chance of losing");
}

// A claim that names no restriction must survive the lifting of each.
BOOST_AUTO_TEST_CASE(a_claim_names_whatever_restriction_could_be_lifted) {
  const std::string search = "motus-eval --strategy optimal --length 8 --first-letter E ";
  const auto free = json_from(search + "--vocabulary all");
  const std::string best = free["classes"][0]["opener"];
  CHECK_CONTAINS(free["claims"][0].get<std::string>(), "any of the 4703 accepted words");
  const std::vector<std::pair<std::string, std::string>> restrictions{
      {"", "(vocabulary: clean)"},
      {"--vocabulary common", "(vocabulary: common)"},
      {"--any-word --exclude " + best, "the others are left out"},
      {"--any-word --opener ELEPHANT", "opens with ELEPHANT"}};
  for (const auto& [options, words] : restrictions) {
    BOOST_TEST_INFO_SCOPE(options);
    const auto restricted = json_from(search + options);
    const std::string claim = restricted["claims"][0];
    BOOST_CHECK(restricted["proven"] && restricted["total_guesses"] > free["total_guesses"]);
    CHECK_CONTAINS(claim, words);
    CHECK_CONTAINS(run(search + options).out, claim);
  }
  CHECK_CONTAINS(json_from("motus-solve E8 --strategy optimal --prior uniform --top 1")["claims"][0]
                     .get<std::string>(),
                 "(vocabulary: common)");
  CHECK_CONTAINS(run(search + "--hard").out, "under the rule hard");
  CHECK_CONTAINS(run(search + "--tries 2").err, "of the 4703 accepted words");
  CHECK_CONTAINS(run(search + "--html page >/dev/null && cat page").out, "(vocabulary: clean)");
}

BOOST_AUTO_TEST_SUITE_END()
