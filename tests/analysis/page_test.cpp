#include "json_run.hpp"

BOOST_AUTO_TEST_SUITE(page_test)

using namespace motus::test;

BOOST_AUTO_TEST_CASE(the_page_is_one_file_and_the_same_on_any_threads) {
  const Workspace workspace;
  const Outcome outcome = run(workspace, "motus-eval --length 4 --html one --threads 1");
  BOOST_CHECK_EQUAL(outcome.out,
                    run(workspace, "motus-eval --length 4 --html two --threads 3").out);
  const std::string page = workspace.read("one");
  BOOST_CHECK(page == workspace.read("two"));
  CHECK_CONTAINS(page, "<title>Motus, 4 letters, entropy</title>");
  for (const char* absent : {"://", "src=", "href=", "url(", "innerHTML"}) {
    BOOST_CHECK_MESSAGE(!contains(page, absent), absent);
  }
}

BOOST_AUTO_TEST_CASE(the_page_never_replaces_an_input) {
  check_refused("echo banane >list; motus-eval --dict list --html ./list", "would overwrite");
  check_refused("motus-eval --html -", "real file");
}

BOOST_AUTO_TEST_CASE(the_hardest_words_name_their_family) {
  const Workspace workspace;
  workspace.write("list", "bumpy\ndumpy\njumpy\nlumpy\ncrane\nslate\n");
  const auto report = json_from(workspace, "motus-eval --rules wordle --dict list --opener crane");
  BOOST_REQUIRE_EQUAL(report["families"].size(), 2);
  const auto& family = report["families"][0];
  BOOST_CHECK_EQUAL(family["pattern"], ".UMPY");
  BOOST_CHECK_EQUAL(family["words"].size(), 4);
  BOOST_CHECK_EQUAL(family["words"][0]["target"], "BUMPY");
  BOOST_CHECK_EQUAL(report["first_letters"][0]["mean"], family["words"][0]["guesses"]);
}

BOOST_AUTO_TEST_SUITE_END()
