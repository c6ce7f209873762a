#include "analysis/json_run.hpp"
#include "motus/report.hpp"

BOOST_AUTO_TEST_SUITE(proof_command_test)

using namespace motus;
using namespace motus::test;

constexpr const char* kProof = "motus-eval --strategy optimal --first-letter C ";

BOOST_AUTO_TEST_CASE(a_merge_is_proven_only_with_every_shard_of_one_problem) {
  const Workspace workspace;
  const std::string proof = kProof;
  const Outcome first = run(workspace, proof + "--shard 1/2 --checkpoint 1.json");
  CHECK_CONTAINS(first.out, "Shard 1 of 2 is finished");
  const auto second = json_from(workspace, proof + "--shard 2/2 --checkpoint 2.json");
  BOOST_CHECK(second["proven"] == false && second["cut_short"] == false);

  CHECK_CONTAINS(run(workspace, proof + "--merge 1.json 1.json").out, "do not cover every opener");
  BOOST_CHECK_EQUAL(run(workspace, proof + "--merge 2.json 1.json").out, run(proof).out);
  const Outcome other = run(workspace, proof + "--hard --merge 1.json 2.json");
  BOOST_CHECK_EQUAL(other.code, 2);
  CHECK_CONTAINS(other.err, "checkpoint of other lists");

  // What is missing can be searched from the merged checkpoint.
  BOOST_CHECK_EQUAL(json_from(workspace, proof + "--merge 2.json --checkpoint all")["proven"],
                    false);
  BOOST_CHECK_EQUAL(run(workspace, proof + "--checkpoint all").out, run(proof).out);
}

BOOST_AUTO_TEST_CASE(shards_run_under_gnu_parallel) {
  const Workspace workspace;
  const std::string proof = kProof;
  if (run("command -v parallel").code != 0) {
    BOOST_TEST_MESSAGE("skipped: GNU parallel is not installed");
    return;
  }
  BOOST_REQUIRE_EQUAL(run(workspace, "seq 3 | parallel --will-cite " + proof +
                                         "--threads 1 --shard {}/3 --checkpoint part-{}.json")
                          .code,
                      0);
  BOOST_CHECK_EQUAL(run(workspace, proof + "--merge part-*.json").out, run(proof).out);
}

BOOST_AUTO_TEST_CASE(options_of_a_proof_are_refused_elsewhere) {
  const std::string proof = kProof;
  check_refused("motus-eval --any-win", "--strategy optimal");
  check_refused("motus-eval stray", "stray");
  check_refused(proof + "--shard 1/2", "--checkpoint");
  for (const std::string shard : {"0/2", "3/2", "2", "a/b"}) {
    check_refused(proof + "--checkpoint saved --shard " + shard, "is not a shard");
  }
  check_refused(proof + "--checkpoint saved --shard 1/2 --opener cuisse", "do not go together");
  check_refused(proof + "--any-win --rank-openers 2", "do not go together");
  check_refused("touch saved; " + proof + "--merge saved --tree saved", "would overwrite");
}

BOOST_AUTO_TEST_CASE(each_kind_of_search_claims_what_it_covers) {
  const std::string proof = kProof;
  const Outcome won = run(proof + "--any-win");
  CHECK_CONTAINS(won.out, "always wins within 6 tries. The search stopped there");
  BOOST_CHECK(!contains(won.out, "Proven"));
  BOOST_CHECK_EQUAL(run(proof + "--any-win --tries 2").code, 1);

  CHECK_CONTAINS(run(proof + "--rank-openers 3").out, "Proven over all openers");
  const Outcome cut = run(proof + "--rank-openers 3 --time-limit 0.000000001");
  CHECK_CONTAINS(cut.out, "the ranking is not proven");
  BOOST_CHECK(!contains(cut.out, "Proven"));

  const std::string weighted = "motus-eval --strategy optimal --for sutom --first-letter J";
  CHECK_CONTAINS(run(weighted).out, "Better means a lower weighted mean");
  const auto hurried = json_from(weighted + " --time-limit 0.000000001");
  const auto best = json_from(weighted);
  BOOST_CHECK(!best.contains("lower_bound") &&
              best["weighted_lower_bound"] == best["weighted_mean"]);
  BOOST_CHECK(hurried["weighted_lower_bound"] < best["weighted_mean"]);
  BOOST_CHECK(hurried["weighted_mean"] >= best["weighted_mean"]);
}

BOOST_AUTO_TEST_CASE(progress_has_the_openers_and_a_rough_time) {
  const Bounds bounds{
      .best = 7920, .lower_bound = 7800, .openers = 900, .openers_done = 30, .seconds_left = 610};
  BOOST_CHECK_EQUAL(describe(bounds, Language::english),
                    "best total 7920, lower bound 7800; 30/900 openers done, ~10 min left");
}

BOOST_AUTO_TEST_CASE(a_huge_file_is_refused_before_it_is_parsed) {
  const Workspace workspace;
  workspace.write("words", "bac\nbal\n");
  std::string zeros;
  for (int i = 0; i < 1'100'000; ++i) zeros += "0,";
  workspace.write("other", R"({"data":[)" + zeros + "0]}");
  workspace.write("padded",
                  R"({"format":"motus-tree","also":"motus-checkpoint","data":[)" + zeros + "0]}");
  for (const std::string option : {"--verify ", "--strategy optimal --merge "}) {
    const std::string command = "motus-eval --dict words --length 3 " + option;
    CHECK_CONTAINS(run(workspace, command + "other").err, "is not a motus-");
    CHECK_CONTAINS(run(workspace, command + "padded").err, "holds far more");
  }
}

BOOST_AUTO_TEST_CASE(a_leaf_marked_as_no_win_is_invalid) {
  const Workspace workspace;
  workspace.write("words", "bac\n");
  run(workspace, "motus-eval --dict words --length 3 --tree t");
  const Outcome outcome =
      run(workspace, R"(sed 's/"wins":true/"wins":false/' t | motus-eval --dict words --verify -)");
  BOOST_CHECK_EQUAL(outcome.code, 1);
  CHECK_CONTAINS(outcome.err, "marked as no win");
}

BOOST_AUTO_TEST_SUITE_END()
