#include "browser.hpp"
#include "json_run.hpp"
#include "support/text.hpp"

// One case, because Chromium takes longer to start than all the checks.
BOOST_AUTO_TEST_SUITE(page_browser_test)

using namespace motus;
using namespace motus::test;

constexpr int kDesktop = 1200;
constexpr int kPhone = 340;

struct PageUser {
  Workspace workspace;
  Browser browser;
  int pages = 0;

  nlohmann::json open_report(const std::string& options, int width) {
    const std::string name = std::to_string(++pages) + ".html";
    nlohmann::json report = json_from(workspace, "motus-eval --html " + name + " " + options);
    browser.open(workspace.path(name), width);
    return report;
  }

  std::string text_of(const std::string& selector) {
    return browser.evaluate("[...document.querySelectorAll('" + selector +
                            "')].map((node) => node.textContent).join(' ')");
  }

  void tab_to(const std::string& selector) {
    for (int presses = 0; presses < 200; ++presses) {
      browser.press("Tab");
      if (browser.evaluate("document.activeElement.matches('" + selector + "')") == true) return;
    }
    BOOST_FAIL("Tab never reaches " << selector);
  }

  void look_up(const std::string& word) {
    browser.evaluate("document.getElementById('word').select()");
    browser.type(word);
    browser.press("Enter");
  }

  // "BRAVOS=201000 BANANE=222222"
  std::string board() {
    return browser.evaluate(R"([...document.querySelectorAll('#board .tiles')].map((row) =>
      row.textContent + '=' + [...row.children].map((tile) =>
        ['absent', 'misplaced', 'placed'].indexOf(tile.className)).join('')).join(' '))");
  }

  bool fits_window() {
    return browser.evaluate(
        "document.documentElement.scrollWidth <= document.documentElement.clientWidth");
  }
};

void check_figures_and_paths(PageUser& user) {
  const auto report = user.open_report("--first-letter B --compare minimax,entropy", kDesktop);
  CHECK_CONTAINS(user.text_of("#figures dd"), " " + report["total_guesses"].dump() + " ");
  BOOST_CHECK_EQUAL(user.text_of("#histogram span:nth-child(3)").substr(2, 2),
                    report["histogram"]["2"].dump());
  BOOST_CHECK_EQUAL(user.text_of("#comparison td:nth-child(2)"), "minimax entropy");
  CHECK_CONTAINS(user.text_of("#families .chip"),
                 report["hardest"][0]["target"].get<std::string>());

  const std::string games = run("motus-eval --first-letter B --format csv --strategy " +
                                report["strategy"].get<std::string>())
                                .out;
  const std::vector<std::string_view> lines = split_lines(games);
  for (std::size_t line = 1; line < lines.size(); line += 7) {
    const std::vector<Word> path = words_of(lines[line].substr(lines[line].rfind(',') + 1));
    std::vector<std::string> rows;
    rows.reserve(path.size());
    for (const Word& guess : path) {
      rows.push_back(guess.str() + "=" + to_digits(verdict(guess, path.back())));
    }
    user.look_up(path.back().str());
    BOOST_CHECK_EQUAL(user.board(), join(rows, " "));
  }
}

void check_keyboard_on_a_phone(PageUser& user) {
  const auto report = user.open_report("--length 4-5 --lang fr", kPhone);
  BOOST_CHECK(user.fits_window());
  user.tab_to("#heat button");
  for (const char* key : {"ArrowRight", "ArrowDown", "Enter"}) user.browser.press(key);
  BOOST_CHECK_EQUAL(user.text_of("#class :checked"), "B, 5 lettres");
  user.tab_to("#branches li:nth-child(2) button");
  for (int presses = 0; presses < 6 && !contains(user.board(), "=22222"); ++presses) {
    user.browser.press("Enter");
  }
  CHECK_CONTAINS(user.text_of("#status"), "Trouvé en ");
  user.tab_to("#board button");
  user.browser.press("Enter");
  CHECK_CONTAINS(user.text_of("#status"), "Jouer B");

  user.look_up(" cœur");
  CHECK_CONTAINS(user.board(), "COEUR=22222");
  user.look_up("École");
  CHECK_CONTAINS(user.board(), "ECOLE=22222");
}

void check_names_stay_text(PageUser& user) {
  const std::string name = "<img src=x onerror=alert(1)><!--<script>{{data}}$&";
  user.workspace.write(name, "anticonstitutionnels\nanticonstitutionnelx\nbumpy\ndumpy\n");
  const std::string lists = "--rules wordle --length all --dict " + shell_word(name);
  json_from(user.workspace, "motus-eval --tree tree " + lists);
  user.open_report("--verify tree " + lists, kPhone);
  BOOST_CHECK_EQUAL(user.text_of("#sources"),
                    "Targets: " + name + ". Guesses: " + name + ". Tree: tree.");
  BOOST_CHECK_EQUAL(user.text_of("#heat button"), "1.00 2.00 1.50");
  user.look_up("anticonstitutionnelx");
  CHECK_CONTAINS(user.text_of("#status"), "Found in 2 guesses");
  BOOST_CHECK(user.fits_window());
  user.look_up(name);
  CHECK_CONTAINS(user.text_of("#status"), "“" + name + "” is not among");
  BOOST_CHECK_EQUAL(user.browser.evaluate("document.images.length"), 0);
}

BOOST_AUTO_TEST_CASE(the_page_shows_the_report_and_works_by_keyboard) {
  PageUser user;
  check_figures_and_paths(user);
  check_keyboard_on_a_phone(user);
  check_names_stay_text(user);
  BOOST_CHECK_EQUAL(join(user.browser.problems(), "\n"), "");
}

BOOST_AUTO_TEST_SUITE_END()
