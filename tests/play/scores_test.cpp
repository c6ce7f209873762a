#include "motus/scores.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

#include "base/files.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(scores_test)

using namespace motus;
using namespace motus::test;
using namespace std::string_literals;

constexpr const char* kWinAndSave = "motus-play --target banane --scores s.txt";

std::string answers_to_save(const std::string& name) { return "banane\nn\no\n" + name + "\n"; }

BOOST_AUTO_TEST_CASE(the_sample_of_the_assignments_format_round_trips) {
  const std::string bytes = read_file(source_path("tests/play/samples/HighScore.txt"), kMebibyte);
  const ScoreTable table = parse_scores(bytes);
  BOOST_CHECK((table.scores.at(1) == Score{"AC / DC", 600}));
  BOOST_CHECK_EQUAL(table.str(), bytes);
}

BOOST_AUTO_TEST_CASE(every_encoding_and_line_ending_reads_alike) {
  for (const std::string& bytes :
       {"Zoé / 5\nA / 7"s, "\xEF\xBB\xBFZoé / 5\r\n\r\nA / 7 \r\n"s, "Zo\xE9 / 5\rA / 7\r"s,
        "\xFF\xFEZ\0o\0\xE9\0 \0/\0 \0005\0\n\0A\0 \0/\0 \0007\0"s}) {
    BOOST_CHECK_EQUAL(parse_scores(bytes).str(), "A / 7\nZoé / 5\n");
  }
}

BOOST_AUTO_TEST_CASE(the_older_score_comes_first_on_a_tie) {
  ScoreTable table = parse_scores("c / 1\nb / 5\na / 5\n");
  BOOST_CHECK_EQUAL(table.add({"A", 5}), 2U);
  BOOST_CHECK_EQUAL(table.str(), "b / 5\na / 5\nA / 5\nc / 1\n");
}

BOOST_AUTO_TEST_CASE(a_damaged_line_is_kept_byte_for_byte) {
  const Workspace home;
  const std::string damaged = "Bob / six\n\x81\xFF\0junk\n / 3\nx / 99999999999999999999\n"s;
  home.write("s.txt", "Ann / 700\n" + damaged + "Cy / 100");
  const Outcome game = run(home, kWinAndSave, answers_to_save("Di"));
  CHECK_CONTAINS(game.out, " 1. Ann / 700\n 2. Di / 600\n 3. Cy / 100\n");
  CHECK_CONTAINS(game.err, "4 lines are damaged");
  BOOST_CHECK_EQUAL(home.read("s.txt"), "Ann / 700\nDi / 600\nCy / 100\n" + damaged);
}

BOOST_AUTO_TEST_CASE(every_score_is_kept_and_ten_are_shown) {
  const Workspace home;
  std::string twelve;
  for (int i = 0; i < 12; ++i) twelve += "old" + std::to_string(i) + " / 900\n";
  home.write("s.txt", twelve);
  const Outcome game = run(home, kWinAndSave, answers_to_save("Zoé / Léa"));
  CHECK_CONTAINS(game.out, "10. old9 / 900\nYour rank: 13 of 13\n");
  BOOST_CHECK_EQUAL(home.read("s.txt"), twelve + "Zoé / Léa / 600\n");
  BOOST_CHECK_EQUAL(read_scores(home.path("s.txt")).scores.back().name, "Zoé / Léa");
}

BOOST_AUTO_TEST_CASE(control_characters_of_a_name_never_reach_the_output) {
  const Workspace home;
  home.write("s.txt", "file\x1B[2J\xC2\x9B / 700\n");
  const std::string out = run(home, kWinAndSave, answers_to_save("typed\x1B]0;x\a")).out;
  CHECK_CONTAINS(out, " 1. file\\x1B[2J\\x9B / 700\n 2. typed\\x1B]0;x\\x07 / 600\n");
  BOOST_CHECK_EQUAL(out.find_first_of("\x1B\a\x9B"), std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_class_of_35_saving_at_once_loses_no_score) {
  const Workspace home;
  run(home, R"(for i in $(seq 35); do printf 'banane\nn\no\npupil %s\n' "$i" | )"s + kWinAndSave +
                " & done; wait");
  std::set<std::string> names;
  for (const Score& score : read_scores(home.path("s.txt")).scores) names.insert(score.name);
  BOOST_CHECK_EQUAL(names.size(), 35U);
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_reported_and_the_old_file_stays) {
  const Workspace home;
  const std::string old = std::string(5000, 'x') + " / 1\n";
  home.write("s.txt", old);
  const Outcome game = run(home, "ulimit -f 4; "s + kWinAndSave, answers_to_save("Di"));
  BOOST_CHECK_EQUAL(game.code, 1);
  CHECK_CONTAINS(game.err, "no room to write s.txt");
  BOOST_CHECK_EQUAL(home.read("s.txt"), old);
}

BOOST_AUTO_TEST_CASE(scores_go_to_the_xdg_data_folder_by_default) {
  const Workspace home;
  run(home, "motus-play --target banane", answers_to_save("Home"));
  run(home, "XDG_DATA_HOME=$PWD/xdg motus-play --target banane", answers_to_save("Xdg"));
  BOOST_CHECK_EQUAL(home.read(".local/share/motus/HighScore.txt"), "Home / 600\n");
  BOOST_CHECK_EQUAL(home.read("xdg/motus/HighScore.txt"), "Xdg / 600\n");
  BOOST_CHECK_EQUAL(run(home, "motus-play --best").out, "Best scores:\n 1. Home / 600\n");
}

BOOST_AUTO_TEST_CASE(a_save_that_is_killed_leaves_a_whole_file_and_no_stale_lock) {
  const Workspace home;
  std::string old;
  for (int i = 0; i < 2000; ++i) old += "someone / 900\n";
  const std::string path = home.write("s.txt", old);
  // Exceeding the limit on file size kills the process in the middle of its write.
  const pid_t saver = ::fork();
  if (saver == 0) {
    const rlimit half{old.size() / 2, old.size() / 2};
    std::signal(SIGXFSZ, [](int) { ::raise(SIGKILL); });
    ::setrlimit(RLIMIT_FSIZE, &half);
    ::_exit(error_code([&] { save_score(path, {"killed", 1}); }) == "none" ? 0 : 1);
  }
  int status = 0;
  ::waitpid(saver, &status, 0);
  BOOST_CHECK_EQUAL(code_of(status), 128 + SIGKILL);
  BOOST_CHECK(home.read("s.txt") == old);
  save_score(path, {"next", 1});
  BOOST_CHECK(home.read("s.txt") == old + "next / 1\n");
}

BOOST_AUTO_TEST_SUITE_END()
