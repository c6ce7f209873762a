// The files of released/ were stored by release 1.0, with its built-in lists. Never rewrite them.

#include "analysis/json_run.hpp"

BOOST_AUTO_TEST_SUITE(released_files_test)

using namespace motus::test;

struct Stored : Workspace {
  Stored() {
    const std::string files = shell_word(source_path("tests/compatibility/released")) + "/*";
    const Outcome copied = run(
        *this, "cp " + files + " . && chmod u+w * && mkdir -p " + data + " && cp *.txt " + data);
    BOOST_REQUIRE_MESSAGE(copied.code == 0, copied.err);
  }

  const std::string data = ".local/share/motus/";
};

BOOST_FIXTURE_TEST_CASE(a_tree_replays_to_its_total, Stored) {
  const auto json = json_from(*this, "motus-eval --verify tree.json");
  BOOST_CHECK_EQUAL(json.at("valid"), true);
  BOOST_CHECK_EQUAL(json.at("targets"), 74);
  BOOST_CHECK_EQUAL(json.at("total_guesses"), 180);
}

BOOST_FIXTURE_TEST_CASE(a_tree_with_a_crude_opener_is_still_valid, Stored) {
  const auto json = json_from(*this, "motus-eval --verify tree_8e.json");
  const auto stored = nlohmann::json::parse(read("tree_8e.json")).at("classes").at(0).at("tree");
  BOOST_CHECK_EQUAL(json.at("valid"), true);
  BOOST_CHECK_EQUAL(json.at("classes").at(0).at("opener"), stored.at("guess"));
  BOOST_CHECK_EQUAL(json.at("targets"), 143);
  BOOST_CHECK_EQUAL(json.at("total_guesses"), 319);
}

BOOST_FIXTURE_TEST_CASE(a_tree_is_improved_in_place_or_replaced, Stored) {
  const std::string search = "motus-eval --first-letter B --strategy optimal --tree ";
  const auto improved = json_from(*this, search + "tree.json --start-from tree.json");
  BOOST_CHECK_EQUAL(json_from(*this, "motus-eval --verify tree.json").at("total_guesses"),
                    improved.at("total_guesses"));
  BOOST_CHECK_EQUAL(run(*this, search + "tree_8e.json").code, 0);
}

BOOST_FIXTURE_TEST_CASE(a_checkpoint_keeps_its_work_and_resumes_to_the_optimum, Stored) {
  const std::string command =
      "motus-eval --all-targets --first-letter C --strategy optimal --checkpoint checkpoint.json";
  // A search that started afresh would reach 5,203 too, but not these bounds in no time.
  const auto kept = json_from(*this, command + " --time-limit 0.001");
  BOOST_CHECK_LE(kept.at("total_guesses"), 5211);
  BOOST_CHECK_GE(kept.at("lower_bound"), 4632);

  const auto json = json_from(Stored(), command);
  BOOST_CHECK_EQUAL(json.at("total_guesses"), 5203);
  BOOST_CHECK_EQUAL(json.at("lower_bound"), 5203);
  BOOST_CHECK_EQUAL(json.at("proven"), true);
}

// The lists have gained words since, a prior takes the crude ones too, and the weights have
// changed.
BOOST_FIXTURE_TEST_CASE(work_on_the_first_edition_of_the_lists_resumes_and_verifies, Stored) {
  const auto check = [&](const std::string& options, int targets, int total) {
    BOOST_TEST_INFO_SCOPE(options);
    const auto json = json_from(*this, "motus-eval " + options);
    BOOST_CHECK_EQUAL(json.at("targets"), targets);
    BOOST_CHECK_EQUAL(json.at("total_guesses"), total);
    return json;
  };
  const std::string prove = " --length 5 --strategy optimal ";
  const std::string sutom = "--for sutom --first-letter N" + prove;
  const auto resumed =
      check(sutom + "--checkpoint checkpoint_sutom.json --tree again.json", 195, 673);
  CHECK_CONTAINS(resumed.at("claims").back().get<std::string>(), "first edition");
  check(sutom + "--merge checkpoint_sutom.json", 195, 673);
  check(sutom + "--start-from tree_sutom.json", 195, 673);
  check("--verify tree_sutom.json", 195, 673);
  check("--verify again.json", 195, 673);
  check("--for sutom --verify tree_sutom.lines", 195, 673);
  check("--prior frequency --first-letter G" + prove + "--checkpoint checkpoint_frequency.json",
        338, 1196);
  check("--all-targets --first-letter H" + prove + "--checkpoint checkpoint_all.json", 196, 597);
  check("--for wordle --dict english.list" + prove + "--checkpoint checkpoint_english.json", 13,
        32);
  BOOST_CHECK(json_from(*this, "motus-eval " + sutom).at("targets") > resumed.at("targets"));
}

BOOST_FIXTURE_TEST_CASE(the_daily_games_are_counted_and_kept_when_one_is_added, Stored) {
  const std::string statistics = run(*this, "motus-play --stats").out;
  CHECK_CONTAINS(statistics, "Played: 2\nWon: 2 (100%)\n");
  CHECK_CONTAINS(statistics, "(best: 2)");
  CHECK_CONTAINS(run(*this, "motus-play --daily --date 2026-12-24").out, "it was UNIQUE");

  BOOST_CHECK_EQUAL(run(*this, "motus-play --daily --date 2026-12-22", "?giveup\n").code, 0);
  CHECK_CONTAINS(run(*this, "motus-play --stats").out, "Played: 3\nWon: 2 ");
  CHECK_CONTAINS(read(data + "daily.txt"), "2026-12-23 ARTERE ARTERE\n2026-12-24 UNIQUE UNIQUE\n");
}

BOOST_FIXTURE_TEST_CASE(the_score_is_shown_and_kept_when_one_is_added, Stored) {
  CHECK_CONTAINS(run(*this, "motus-play --best").out, " 1. A / B / 600\n");
  write("one.txt", "BANANE\n");
  write("other.txt", "BATEAU\n");
  run(*this, "motus-play --targets one.txt --guesses other.txt --scores HighScore.txt",
      "bateau\nbanane\nn\ny\nC\n");
  CHECK_CONTAINS(run(*this, "motus-play --best --scores HighScore.txt").out,
                 " 1. A / B / 600\n 2. C / 500\n");
}

BOOST_AUTO_TEST_SUITE_END()
