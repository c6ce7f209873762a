#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(screen_play_test)

using namespace motus::test;

constexpr const char* kUnicodeGame = "LC_ALL=C.UTF-8 motus-play --target banane";
constexpr const char* kFirstRow = "[B]    R    (A)    V     O     S";

void play_first_row(PseudoTerminal& terminal, std::string_view shown = kFirstRow) {
  REQUIRE_SHOWS(terminal, "The word starts with B");
  terminal.type("bravos\r");
  REQUIRE_SHOWS(terminal, shown);
}

BOOST_FIXTURE_TEST_CASE(a_round_is_typed_into_the_grid_and_its_score_saved, Workspace) {
  PseudoTerminal terminal(*this, std::string(kUnicodeGame) + " --scores s.txt");
  REQUIRE_SHOWS(terminal, "B     ·     ·     ·     ·     ·");
  terminal.type("âtxx\x7F\x7Fé");  // Without the first letter, which is given.
  REQUIRE_SHOWS(terminal, "B     A     T     E     ·     ·");
  terminal.type("\r");
  REQUIRE_SHOWS(terminal, "Wrong length");
  terminal.type("au\r");
  REQUIRE_SHOWS(terminal, "B     A     ·     ·     ·     ·");
  CHECK_CONTAINS(terminal.screen(), "[B]   [A]    T    (E)   (A)    U");
  CHECK_CONTAINS(terminal.screen(), "[A]  Z  (E)  R   T   Y");
  terminal.type("b nane\r");
  REQUIRE_SHOWS(terminal, "Round score: 500");
  terminal.type("n");
  REQUIRE_SHOWS(terminal, "Save the score?");
  terminal.type("\ry\rZoé\r");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 0);
  BOOST_CHECK(terminal.is_in_line_mode());
  BOOST_CHECK_EQUAL(read("s.txt"), "Zoé / 500\n");
  for (const char* colour : {"48;5;26m", "48;5;160m", "48;5;220m"}) {
    BOOST_CHECK_MESSAGE(contains(terminal.output(), colour), colour);
  }
}

BOOST_FIXTURE_TEST_CASE(the_three_states_differ_without_colour, Workspace) {
  PseudoTerminal terminal(*this, std::string("NO_COLOR=1 ") + kUnicodeGame);
  play_first_row(terminal, "┃[B]┃   R   │(A)│   V");
  BOOST_CHECK(!contains(terminal.output(), "8;5;"));
}

BOOST_FIXTURE_TEST_CASE(the_c_locale_gets_an_ascii_board_and_still_takes_accents, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --target banane --keyboard qwerty");
  REQUIRE_SHOWS(terminal, "Q   W   E   R   T   Y");
  terminal.type("bâteau\r");
  REQUIRE_SHOWS(terminal, "[B] [A]  T  (E) (A)  U");
  for (const char byte : terminal.output())
    BOOST_REQUIRE_LT(static_cast<unsigned char>(byte), 0x80);
}

BOOST_FIXTURE_TEST_CASE(help_keys_explain_count_hint_and_give_up, Workspace) {
  PseudoTerminal terminal(*this, kUnicodeGame);
  play_first_row(terminal);
  terminal.type("?");
  REQUIRE_SHOWS(terminal, "3. A is misplaced");
  terminal.type("\r=");
  REQUIRE_SHOWS(terminal, "words are still possible");
  terminal.type("!");
  REQUIRE_SHOWS(terminal, "with a hint");
  terminal.type("\x1B");
  REQUIRE_SHOWS(terminal, "Give up?");
  terminal.type("y");
  REQUIRE_SHOWS(terminal, "The word was BANANE");
}

BOOST_FIXTURE_TEST_CASE(a_round_survives_any_resize, Workspace) {
  PseudoTerminal terminal(*this, kUnicodeGame);
  play_first_row(terminal);
  terminal.type("ban");
  terminal.resize(34, 16);
  REQUIRE_SHOWS(terminal, "[B] R (A) V  O  S");
  terminal.resize(20, 5);
  REQUIRE_SHOWS(terminal, "B . a . . .\nB A N . . .");
  terminal.resize(2, 1);
  terminal.type("a?");
  BOOST_REQUIRE(terminal.wait_until([&] { return !contains(terminal.screen(), "B"); }));
  terminal.type("\r");
  terminal.resize(120, 40);
  REQUIRE_SHOWS(terminal, kFirstRow);
  REQUIRE_SHOWS(terminal, "B     A     N     A     ·     ·");
}

BOOST_FIXTURE_TEST_CASE(a_tiny_window_a_dumb_terminal_and_plain_get_plain_lines, Workspace) {
  const std::string game = kUnicodeGame;
  for (const auto& [command, rows] : {std::pair{game, 9},
                                      {"TERM=dumb " + game, 24},
                                      {"TERM=no-such " + game, 24},
                                      {game + " --plain", 24}}) {
    PseudoTerminal terminal(*this, command, 60, rows);
    play_first_row(terminal, "B . a . . .\nB . . . . .");
    BOOST_CHECK(!contains(terminal.output(), "\x1B"));
  }
}

BOOST_FIXTURE_TEST_CASE(ctrl_c_and_ctrl_d_give_the_terminal_back, Workspace) {
  for (const auto& [key, code] : {std::pair{"\x03", 130}, {"\x04", 0}}) {
    PseudoTerminal terminal(*this, std::string("echo before; ") + kUnicodeGame);
    REQUIRE_SHOWS(terminal, "The word starts with B");
    BOOST_CHECK(!terminal.is_in_line_mode());
    terminal.type(key);
    BOOST_CHECK_EQUAL(terminal.exit_code(), code);
    BOOST_CHECK(terminal.is_in_line_mode());
    BOOST_CHECK(terminal.screen().starts_with("before\n"));
  }
}

// Stops the game, checks that the shell has the terminal, and brings the game back.
void suspend_and_resume(PseudoTerminal& terminal) {
  terminal.type("\x1A");
  REQUIRE_SHOWS(terminal, "in the shell");
  BOOST_CHECK(terminal.is_in_line_mode());
  terminal.type("\r");
  BOOST_REQUIRE(terminal.wait_until([&] { return !terminal.is_in_line_mode(); }));
}

constexpr const char* kThenShell = "; echo in the shell; read -r _; fg >/dev/null";

BOOST_FIXTURE_TEST_CASE(ctrl_z_gives_the_terminal_back_until_the_game_resumes, Workspace) {
  PseudoTerminal terminal(*this, std::string(kUnicodeGame) + kThenShell);
  play_first_row(terminal);
  suspend_and_resume(terminal);
  REQUIRE_SHOWS(terminal, kFirstRow);
  terminal.type("banane\r");
  REQUIRE_SHOWS(terminal, "Well done!");
}

BOOST_FIXTURE_TEST_CASE(the_secret_of_simple_is_never_echoed, Workspace) {
  PseudoTerminal terminal(*this, std::string("motus-play --game simple --carry") + kThenShell);
  REQUIRE_SHOWS(terminal, "Secret word");
  suspend_and_resume(terminal);
  terminal.type("Val5e\rValse\r");
  REQUIRE_SHOWS(terminal, "5 letters starting with V");
  terminal.type("veste\r");
  REQUIRE_SHOWS(terminal, "V   .   .   .   E");
  BOOST_CHECK(!contains(terminal.output(), "Val"));
}

BOOST_FIXTURE_TEST_CASE(ctrl_c_during_the_secret_gives_the_echo_back, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --game simple");
  REQUIRE_SHOWS(terminal, "Secret word");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
  BOOST_CHECK(terminal.is_in_line_mode());
}

BOOST_FIXTURE_TEST_CASE(hangman_draws_its_gallows_miss_by_miss, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --game pendu --target arc-en-ciel");
  REQUIRE_SHOWS(terminal, "_   _   _   -   _   _   -");
  terminal.type("3çbdfghjk");
  REQUIRE_SHOWS(terminal, "Misses: 7 of 8");
  CHECK_CONTAINS(terminal.screen(), "/|\\");
  BOOST_CHECK(!contains(terminal.screen(), "/ \\"));
  terminal.type("m");
  REQUIRE_SHOWS(terminal, "/ \\");
  terminal.type("\r");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 0);
  CHECK_CONTAINS(terminal.screen(), "The word was arc-en-ciel");
}

BOOST_FIXTURE_TEST_CASE(an_interrupted_daily_game_resumes_and_leaves_its_grid_to_copy, Workspace) {
  write(".local/share/motus/daily.txt", "motus-daily 1\n2026-01-01 BANANE\n");
  const std::string command = "LC_ALL=C.UTF-8 motus-play --daily --date 2026-01-01";
  PseudoTerminal first(*this, command);
  play_first_row(first);
  first.type("\x03");
  BOOST_CHECK_EQUAL(first.exit_code(), 130);
  PseudoTerminal second(*this, command);
  REQUIRE_SHOWS(second, kFirstRow);
  second.type("banane\r\r");
  BOOST_CHECK_EQUAL(second.exit_code(), 0);
  CHECK_CONTAINS(second.screen(), "Motus 2026-01-01 2/6\n🟥🟦🟡🟦🟦🟦\n");
}

BOOST_FIXTURE_TEST_CASE(a_list_from_a_pipe_leaves_the_keys_to_the_terminal, Workspace) {
  PseudoTerminal terminal(*this, "echo banane | motus-play --dict -");
  REQUIRE_SHOWS(terminal, "The word starts with B");
  terminal.type("banane\r");
  REQUIRE_SHOWS(terminal, "Well done!");
}

BOOST_FIXTURE_TEST_CASE(a_repeated_guess_costs_nothing, Workspace) {
  for (const std::string game : {"motus", "simple"}) {
    PseudoTerminal terminal(*this, "motus-play --target banane --tries 2 --game " + game);
    REQUIRE_SHOWS(terminal, "give up");
    terminal.type("bravos\rBRAVOS\r");
    REQUIRE_SHOWS(terminal, "This word was already tried");
    terminal.type(
        "\x15"
        "banane\r");
    REQUIRE_SHOWS(terminal, "Well done!");
  }
}

BOOST_FIXTURE_TEST_CASE(hangman_takes_a_whole_phrase_over_two_rows, Workspace) {
  PseudoTerminal terminal(*this,
                          "motus-play --game pendu --target \"l'appétit vient en mangeant\"");
  REQUIRE_SHOWS(terminal, "= whole word");
  terminal.type("e=lap\r");
  REQUIRE_SHOWS(terminal, "Some letters are missing");
  CHECK_CONTAINS(terminal.screen(), "L   '   A   P   _   E");
  terminal.type("\x1B");
  REQUIRE_SHOWS(terminal, "= whole word");
  terminal.type("=lappetitvientenmarchant\r");
  REQUIRE_SHOWS(terminal, "Misses: 1 of 8");
  terminal.type("=l'appétit vient en mangeant\r");
  REQUIRE_SHOWS(terminal, "you won!");
}

BOOST_FIXTURE_TEST_CASE(a_long_review_shows_that_it_thinks_and_can_be_stopped, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --rules wordle --all-targets --target abandonner");
  REQUIRE_SHOWS(terminal, "10 letters");
  terminal.type("abandonner\r=");
  REQUIRE_SHOWS(terminal, "Thinking... ");
  terminal.type("\x1B");
  REQUIRE_SHOWS(terminal, "Play again?");
  terminal.type("=");
  REQUIRE_SHOWS(terminal, "Thinking... ");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
  BOOST_CHECK(terminal.is_in_line_mode());
}

BOOST_FIXTURE_TEST_CASE(a_hint_that_is_cancelled_leaves_no_mark, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --rules wordle --all-targets --target abandonner");
  REQUIRE_SHOWS(terminal, "10 letters");
  terminal.type("!\x1B");
  BOOST_REQUIRE(terminal.wait_until([&] {
    return contains(terminal.output(), "Thinking") && !contains(terminal.screen(), "Thinking");
  }));
  terminal.type("abandonner\r");
  REQUIRE_SHOWS(terminal, "Round score: 600");
  BOOST_CHECK(!contains(terminal.screen(), "hint"));
}

BOOST_FIXTURE_TEST_CASE(a_day_to_come_is_played_only_after_a_warning, Workspace) {
  const std::string command = "motus-play --daily --date 2999-01-01";
  PseudoTerminal declined(*this, command + "; ls -A");
  REQUIRE_SHOWS(declined, "Play it anyway?");
  CHECK_CONTAINS(declined.screen(), "2999-01-01 is yet to come");
  declined.type("n\r");
  BOOST_CHECK_EQUAL(declined.exit_code(), 0);
  BOOST_CHECK(!contains(declined.screen(), ".local"));
  PseudoTerminal agreed(*this, command);
  REQUIRE_SHOWS(agreed, "Play it anyway?");
  agreed.type("y\r");
  REQUIRE_SHOWS(agreed, "Word of 2999-01-01, in advance");
  PseudoTerminal piped(*this, "echo '?giveup' | " + command);
  REQUIRE_SHOWS(piped, "The word was");
  BOOST_CHECK(piped.output().starts_with("Warning: "));
}

BOOST_FIXTURE_TEST_CASE(another_alphabet_has_its_own_tiles_and_keyboard, Workspace) {
  write("list", "кошка\nмышка\nёжики\n");
  PseudoTerminal terminal(
      *this, "LC_ALL=C.UTF-8 motus-play --alphabet ru --dict list --rules wordle --target кошка");
  REQUIRE_SHOWS(terminal, "Й   Ц   У   К   Е   Н   Г   Ш   Щ   З   Х   Ъ");
  terminal.type("мышqка\r");
  REQUIRE_SHOWS(terminal, "У  [К]  Е");
  CHECK_CONTAINS(terminal.screen(), "[Ш]");
  terminal.type("кошка\r");
  REQUIRE_SHOWS(terminal, "Round score: 500");
}

BOOST_FIXTURE_TEST_CASE(a_symbol_of_the_game_is_no_shortcut, Workspace) {
  write("list", "1+2=3\n3-2=1\n");
  PseudoTerminal terminal(*this,
                          "motus-play --alphabet auto --dict list --rules wordle --target 3-2=1");
  REQUIRE_SHOWS(terminal, "+   -   1   2   3   =");
  terminal.type("#");
  REQUIRE_SHOWS(terminal, "2 words are still possible");
  terminal.type("1+2=3\r");
  REQUIRE_SHOWS(terminal, "(1)  +  [2] [=] (3)");
}

BOOST_AUTO_TEST_SUITE_END()
