#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/files.hpp"
#include "game/daily_schedule.hpp"
#include "harness/process.hpp"
#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"
#include "motus/daily.hpp"
#include "motus/real_games.hpp"
#include "motus/round_text.hpp"

BOOST_AUTO_TEST_SUITE(daily_test)

using namespace motus;
using namespace motus::test;

constexpr const char* kLogFile = ".local/share/motus/daily.txt";

Date day(std::string_view text) { return Date::parse(text).value(); }

std::string sample_log() {
  return read_file(source_path("tests/play/samples/daily-1.txt"), kMebibyte);
}

// The sample as it is saved: the same games, under the current version.
std::string saved_sample() { return "motus-daily 3" + sample_log().substr(13); }

// The game's clock stands at the time in the file "clock", a second before midnight.
std::string daily_command(const Workspace& home, const std::string& options) {
  home.write("clock", "2027-03-04 23:59:59");
  // faketime's own setting would hide the file, and AddressSanitizer expects to be loaded first.
  return "ASAN_OPTIONS=verify_asan_link_order=0 FAKETIME_TIMESTAMP_FILE=clock FAKETIME_NO_CACHE=1 "
         "faketime --exclude-monotonic -f +0 env -u FAKETIME motus-play --daily " +
         options;
}

std::vector<Word> words_from(const DailySchedule& schedule, Date first, const Lexicon& lexicon) {
  std::vector<Word> words;
  for (Date date = first; words.size() < schedule.period(); ++date.days) {
    words.push_back(schedule.word_on(date, lexicon));
  }
  return words;
}

BOOST_AUTO_TEST_CASE(only_real_dates_are_read) {
  BOOST_CHECK_EQUAL(day("2028-02-29").str(), "2028-02-29");
  BOOST_CHECK_EQUAL(day("1970-01-02").days, 1);
  for (const char* text :
       {"2027-02-29", "2027-13-01", "2027-1-1", "01-01-2027", "2027-01-01x", ""}) {
    BOOST_CHECK_MESSAGE(!Date::parse(text), text);
  }
}

BOOST_AUTO_TEST_CASE(half_past_midnight_after_the_clocks_change_is_the_new_day) {
  ::setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
  const auto utc = [](const char* date, int minutes) {
    return (std::time_t{day(date).days} * 24 * 60 + minutes) * 60;
  };
  BOOST_CHECK_EQUAL(Date::local(utc("2027-03-28", 22 * 60 + 30)).str(), "2027-03-29");
  BOOST_CHECK_EQUAL(Date::local(utc("2027-10-31", 22 * 60 + 30)).str(), "2027-10-31");
  BOOST_CHECK_EQUAL(Date::local(utc("2027-10-31", 23 * 60 + 30)).str(), "2027-11-01");
  ::unsetenv("TZ");
}

BOOST_AUTO_TEST_CASE(no_word_comes_twice_in_three_years) {
  const std::vector<Word> words = words_from(DailySchedule(), day("2040-06-01"), Lexicon());
  BOOST_CHECK_GT(words.size(), 3U * 366);
  BOOST_CHECK_EQUAL(std::set(words.begin(), words.end()).size(), words.size());
}

BOOST_AUTO_TEST_CASE(a_word_withdrawn_from_the_targets_has_a_replacement_in_the_schedule) {
  const DailySchedule schedule;
  Date date = day("9000-01-01");
  for (std::size_t i = 0; i < schedule.period(); ++i, ++date.days) {
    const Word word = schedule.scheduled_on(date);
    BOOST_CHECK_MESSAGE(Lexicon().is_target(word), "replace " << word << " in data/daily.txt");
  }
}

// A replacement starts at a later date, so it never changes the first word of a line.
BOOST_AUTO_TEST_CASE(the_published_schedule_never_moves) {
  const DailySchedule schedule;
  std::uint64_t digest = 0;
  Date date = day("2025-12-31");
  for (std::size_t i = 0; i < schedule.period(); ++i, date = date.previous()) {
    for (const char letter : schedule.scheduled_on(date))
      digest = (digest * 31 + letter) % 1000000007;
  }
  BOOST_CHECK_EQUAL(digest, 315714780U);
  BOOST_CHECK_EQUAL(schedule.scheduled_on(day("2026-01-01")), Word("cerner"));
}

BOOST_AUTO_TEST_CASE(edits_to_the_list_change_only_the_date_of_a_removed_word) {
  const DailySchedule schedule;
  const Date first = day("2027-01-01");
  const std::vector<Word> before = words_from(schedule, first, Lexicon());
  std::vector<Word> edited = Lexicon().targets({6, '\0'});
  std::erase(edited, before[40]);
  edited.emplace_back("abacas");
  std::ranges::reverse(edited);
  std::vector<Word> after = words_from(schedule, first, Lexicon(WordList{edited}));
  BOOST_CHECK_EQUAL(std::ranges::count(before, after[40]), 0);
  after[40] = before[40];
  BOOST_CHECK(after == before);
}

BOOST_AUTO_TEST_CASE(a_replacement_leaves_past_dates_alone) {
  const DailySchedule schedule("AA\nBB DD 2026-01-04\nCC\n[spares]\nDD\nEE\n");
  const Lexicon without_bb(WordList{words_of("aa cc dd ee")});
  BOOST_CHECK_EQUAL(spaced(words_from(schedule, day("2026-01-01"), without_bb)), "AA BB CC");
  BOOST_CHECK_EQUAL(spaced(words_from(schedule, day("2026-01-04"), without_bb)), "AA DD CC");
}

BOOST_AUTO_TEST_CASE(the_sample_of_format_1_opens_and_gives_its_statistics) {
  const DailyLog log(sample_log(), "sample");
  BOOST_CHECK_EQUAL(log.str(), saved_sample());
  const DailyStatistics totals = log.statistics(day("2026-03-05"));
  BOOST_CHECK_EQUAL(totals.played, 4);
  BOOST_CHECK_EQUAL(totals.won, 3);
  BOOST_CHECK_EQUAL(totals.won_with_hint, 1);
  BOOST_CHECK_EQUAL(totals.streak, 1);
  BOOST_CHECK_EQUAL(totals.best_streak, 2);
  BOOST_CHECK((totals.wins_by_tries == std::array{1, 1, 1, 0, 0, 0}));
  BOOST_CHECK_EQUAL(log.statistics(day("2026-03-03")).streak, 0);
  BOOST_CHECK_EQUAL(log.statistics(day("2026-03-06")).streak, 0);
  BOOST_CHECK_EQUAL(share_lines(*log.game_of(day("2026-03-02")), day("2026-03-02")).front(),
                    "Motus 2026-03-02 3/6* 💡");
}

BOOST_AUTO_TEST_CASE(damaged_lines_of_the_log_are_kept_and_a_later_format_is_refused) {
  const std::string damaged = "2026-04-01 BANANE BAL\n2026-04-02 BANANE BANANE BRAVOS\n???\n";
  BOOST_CHECK_EQUAL(DailyLog(damaged + sample_log(), "log").str(), saved_sample() + damaged);
  BOOST_CHECK_EQUAL(error_code([] { return DailyLog("motus-daily 4\n", "log"); }),
                    "daily.later_version");
}

BOOST_AUTO_TEST_CASE(a_game_that_is_left_is_resumed_and_a_finished_one_is_not_played_again) {
  const Workspace home;
  home.write(kLogFile, sample_log());
  const std::string command = daily_command(home, "--date 2026-03-05");
  const Outcome left = run(home, command, "jouets\n");
  BOOST_CHECK(!contains(left.out + left.err, "JARDIN"));
  const std::string result =
      "\nMotus 2026-03-05 3/6\n🟥🟥🟦🟦🟦🟥\n🟥🟦🟦🟦🟦🟦\n🟥🟥🟥🟥🟥🟥\n\n"
      "Played: 5\nWon: 4 (80%), 1 with a hint\nStreak: 2 (best: 2)\n";
  const Outcome resumed = run(home, command, "jardin\n");
  CHECK_CONTAINS(resumed.out, "The word starts with J\nJ A . . . N\n");
  CHECK_CONTAINS(resumed.out, result);
  CHECK_CONTAINS(resumed.out, "  3 | ###### 2\n");
  CHECK_CONTAINS(run(home, command, "jardin\n").out, "it was JARDIN.\n" + result);
}

BOOST_AUTO_TEST_CASE(a_game_that_runs_past_midnight_counts_for_the_day_it_began) {
  const Workspace home;
  PseudoTerminal game(home, daily_command(home, "--plain"));
  REQUIRE_SHOWS(game, "The word starts with");
  home.write("clock", "2027-03-05 00:00:01");
  game.type("?giveup\r");
  REQUIRE_SHOWS(game, "Motus 2027-03-04 X/6");
  BOOST_CHECK_EQUAL(game.exit_code(), 0);
  const Date began = day("2027-03-04");
  CHECK_CONTAINS(home.read(kLogFile), "2027-03-04 " + DailySchedule().scheduled_on(began).str());
  BOOST_CHECK(DailyLog(home.read(kLogFile), "log").counts_for_streak(began));
}

BOOST_AUTO_TEST_CASE(a_log_that_cannot_be_written_does_not_stop_the_game) {
  const Workspace home;
  home.write(".local", "a file where a folder is needed");
  const Outcome game = run(home, daily_command(home, "--date 2026-01-01"), "cerner\n");
  CHECK_CONTAINS(game.out, "Motus 2026-01-01 1/6");
  CHECK_CONTAINS(game.err, ".local/share/motus");
  BOOST_CHECK_EQUAL(game.code, 1);
}

BOOST_AUTO_TEST_CASE(the_sample_of_format_2_counts_other_days_in_all_but_the_streak) {
  const std::string text = read_file(source_path("tests/play/samples/daily-2.txt"), kMebibyte);
  const DailyLog log(text, "sample");
  BOOST_CHECK_EQUAL(log.str(), "motus-daily 3" + text.substr(text.find('\n')));
  const DailyStatistics totals = log.statistics(day("2026-03-05"));
  BOOST_CHECK_EQUAL(totals.played, 5);
  BOOST_CHECK_EQUAL(totals.won, 4);
  BOOST_CHECK_EQUAL(totals.streak, 2);
  BOOST_CHECK_EQUAL(totals.best_streak, 2);
}

BOOST_AUTO_TEST_CASE(a_log_of_format_1_keeps_every_game_as_it_becomes_format_2) {
  const Workspace home;
  home.write(kLogFile, sample_log());
  // The eve of a streak of two.
  const std::string word = DailySchedule().scheduled_on(day("2026-02-28")).str();
  const Outcome game = run(home, daily_command(home, "--date 2026-02-28"), word + "\n");
  CHECK_CONTAINS(game.out, "Played: 5\nWon: 4 (80%), 1 with a hint\nStreak: 0 (best: 2)\n");
  CHECK_CONTAINS(game.err, "does not count for the streak");
  BOOST_CHECK_EQUAL(home.read(kLogFile), "motus-daily 3\n2026-02-28 " + word + " " + word +
                                             " +other-day" + sample_log().substr(13));
}

BOOST_AUTO_TEST_CASE(only_the_day_on_which_a_game_begins_decides_for_the_streak) {
  const Date monday = day("2027-01-04");
  const Date tuesday = day("2027-01-05");
  const MotusRound begun({}, {}, Word("banane"));
  MotusRound won = begun;
  won.play("banane");
  DailyLog log;
  log.record(monday, begun, monday);
  log.record(tuesday, begun, monday);
  log.record(monday, won, tuesday);
  log.record(tuesday, won, tuesday);
  BOOST_CHECK(log.counts_for_streak(monday) && !log.counts_for_streak(tuesday));
  BOOST_CHECK_EQUAL(log.statistics(tuesday).streak, 1);
}

BOOST_AUTO_TEST_CASE(merged_logs_keep_the_better_game_of_a_day_in_either_direction) {
  const std::vector<std::string> worst_first{"+hint",
                                             "BRAVOS",
                                             "BRAVOS +hint",
                                             "BALLON BATEAU",
                                             "+gave-up +other-day",
                                             "+gave-up",
                                             "BRAVOS +gave-up",
                                             "BANANE +other-day",
                                             "BALLON BATEAU BANANE",
                                             "BRAVOS BANANE +hint",
                                             "BALLON BANANE",
                                             "BRAVOS BANANE",
                                             "BALLON BANANE +hard",
                                             "BANANE"};
  const auto log_of = [&](std::size_t i) {
    return DailyLog("2026-03-03 BANANE " + worst_first[i], "log");
  };
  for (std::size_t own = 0; own < worst_first.size(); ++own) {
    for (std::size_t other = 0; other < worst_first.size(); ++other) {
      DailyLog log = log_of(own);
      BOOST_CHECK_EQUAL(log.merge(log_of(other)), own == other ? 0 : 1);
      BOOST_CHECK_EQUAL(log.str(), log_of(std::max(own, other)).str());
    }
  }
}

BOOST_AUTO_TEST_CASE(merged_logs_hold_every_day_and_each_damaged_line_once) {
  const DailyLog first("2026-03-01 CHEVAL CHEVAL\nrubbish\n", "first");
  const DailyLog second("2026-03-02 MAISON MAISON +other-day\nrubbish\nmore rubbish\n", "second");
  for (auto [log, other] : {std::pair(first, second), std::pair(second, first)}) {
    BOOST_CHECK_EQUAL(log.merge(other), 0);
    BOOST_CHECK_EQUAL(log.str(),
                      "motus-daily 3\n2026-03-01 CHEVAL CHEVAL\n"
                      "2026-03-02 MAISON MAISON +other-day\nmore rubbish\nrubbish\n");
  }
}

BOOST_AUTO_TEST_CASE(the_sample_of_format_3_keeps_each_game_and_its_statistics_apart) {
  const std::string text = read_file(source_path("tests/play/samples/daily-3.txt"), kMebibyte);
  const auto totals_of = [&](const DailyGame& game) {
    const DailyLog log(text, "sample", game);
    BOOST_CHECK_EQUAL(log.str(), text);
    const DailyStatistics totals = log.statistics(day("2026-03-02"));
    return std::array{totals.played, totals.won, totals.streak};
  };
  BOOST_CHECK((totals_of({}) == std::array{2, 2, 2}));
  BOOST_CHECK((totals_of({{}, Rules::motus, Lengths{7, 7}}) == std::array{2, 1, 1}));
  BOOST_CHECK((totals_of({lexicon_for(RealGame::wordle), Rules::wordle}) == std::array{1, 1, 1}));
  BOOST_CHECK((totals_of({{}, Rules::motus, Lengths{8, 8}}) == std::array{0, 0, 0}));
}

BOOST_AUTO_TEST_CASE(another_daily_game_leaves_the_days_of_an_older_log_as_they_were) {
  for (const char* sample : {"daily-1.txt", "daily-2.txt"}) {
    const Workspace home;
    const std::string text = read_file(source_path("tests/play/samples/") + sample, kMebibyte);
    home.write(kLogFile, text);
    const std::string before = run(home, "motus-play --stats --date 2026-03-05").out;
    const std::string out = run(home, daily_command(home, "--length 7"), "?giveup\n").out;
    CHECK_CONTAINS(out, "Motus 2027-03-04 X/6 (7)\n\nPlayed: 1\n");
    CHECK_CONTAINS(out, "Next word in 0 h 1 min.");
    CHECK_CONTAINS(home.read(kLogFile), "motus-daily 3" + text.substr(13) + "2027-03-04 ");
    BOOST_CHECK_EQUAL(run(home, "motus-play --stats --date 2026-03-05").out, before);
    BOOST_CHECK_EQUAL(run(home, "motus-play --stats --date 2026-03-05 --length 6").out, before);
    CHECK_CONTAINS(run(home, "motus-play --stats --length 7").out, "Played: 1\nWon: 0");
  }
}

// Their order comes from the built-in lists, so a change of those lists would move every date.
BOOST_AUTO_TEST_CASE(the_other_daily_games_never_move_and_repeat_no_word_within_three_years) {
  std::string words;
  for (const DailyGame& game :
       {DailyGame({}, Rules::motus, Lengths{7, 7}), DailyGame({}, Rules::motus, Lengths{8, 8}),
        DailyGame({}, Rules::motus, Lengths{9, 9}), DailyGame({}, Rules::motus, Lengths{6, 9}),
        DailyGame(lexicon_for(RealGame::sutom), Rules::motus),
        DailyGame(lexicon_for(RealGame::wordle), Rules::wordle)}) {
    std::set<Word> seen;
    for (Date date = day("2027-01-01"); date < day("2030-01-01"); ++date.days) {
      BOOST_REQUIRE(seen.insert(game.word_on(date)).second);
      words += game.word_on(date).view();
    }
  }
  BOOST_CHECK_EQUAL(digest_of(words), "4790ca9e75b330e6");
}

BOOST_AUTO_TEST_CASE(a_list_gives_the_same_daily_words_however_it_was_saved) {
  const Workspace home;
  home.write("a.txt", "lapin\ntortue\néléphant\nâne\nchat\n");
  home.write("b.csv", "mot;note\r\nCHAT;x\r\n\xC9l\xE9phant;x\r\ntortue;x\r\nlapin;x\r\n");
  std::set<std::string> words;
  for (const std::string date : {"2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"}) {
    const std::string play = "motus-play --daily --date " + date;
    const std::string out = run(home, play + " --targets a.txt", "?giveup\n").out;
    const std::size_t start = out.find("was ");
    const std::string word = out.substr(start, out.find('\n', start) - start);
    words.insert(word.substr(4));
    CHECK_CONTAINS(run(home, play + " --dict b.csv").out, "it " + word + ".");
  }
  BOOST_CHECK((words == std::set<std::string>{"CHAT", "ELEPHANT", "LAPIN", "TORTUE"}));
}

BOOST_AUTO_TEST_CASE(a_daily_game_in_another_alphabet_is_resumed) {
  const Workspace home;
  home.write("ord.txt", "åskor\nöster\n");
  const std::string play =
      "motus-play --daily --rules wordle --alphabet sv --dict ord.txt --date 2027-01-01";
  run(home, play, "?hint\n");
  const std::string out = run(home, play, "åskor\nöster\n").out;
  CHECK_CONTAINS(out, "Played: 1\nWon: 1 (100%), 1 with a hint");
  CHECK_CONTAINS(run(home, "motus-play --stats").out, "Played: 0");
}

BOOST_AUTO_TEST_SUITE_END()
