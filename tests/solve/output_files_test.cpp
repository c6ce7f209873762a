// The one rule for the files that a tool writes, as the programs apply it.

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(output_files_test)

using namespace motus;
using namespace motus::test;

struct SmallLists : Workspace {
  SmallLists() {
    write("list", "bac\nbal\nbar\nbol\ncap\ncar\ncol\ndos\nbain\nbois\nchat\nchou\n");
  }

  std::string succeeds(const std::string& command) const {
    const Outcome outcome = run(*this, command);
    BOOST_CHECK_MESSAGE(outcome.code == 0, command << ": " << outcome.err);
    return outcome.out;
  }

  void spares(const std::string& file, const std::string& command, std::string_view cause) const {
    BOOST_TEST_INFO_SCOPE(command);
    const std::string before = read(file);
    const Outcome outcome = run(*this, command, "skip\n");
    BOOST_CHECK_EQUAL(outcome.code, 2);
    BOOST_CHECK_EQUAL(outcome.out, "");
    CHECK_CONTAINS(outcome.err, cause);
    CHECK_CONTAINS(outcome.err, file);
    BOOST_CHECK_EQUAL(read(file), before);
  }

  // The opener of each class, in a tree that must hold.
  std::string openers_in(const std::string& file) const {
    const Outcome outcome = run(*this, "motus-eval --dict list --format json --verify " + file);
    BOOST_REQUIRE_EQUAL(outcome.err, "");
    std::vector<std::string> openers;
    const auto json = nlohmann::json::parse(outcome.out);
    for (const auto& entry : json.at("classes")) {
      openers.push_back(entry.at("opener"));
    }
    return join(openers, " ");
  }

  const std::string eval = "motus-eval --dict list --length 3 ";
  const std::string prove = eval + "--strategy optimal ";
};

BOOST_FIXTURE_TEST_CASE(a_file_of_another_kind_is_replaced_only_by_force, SmallLists) {
  for (const char* content : {"precious\n", "dos\nchat\nmaison\n", "hello world\n", "bal,bac\n",
                              "{\"format\":\"other\"}", "<!DOCTYPE html>\n<html><head>"}) {
    for (const char* option :
         {"--tree mine", "--tree mine --tree-format lines", "--html mine", "--checkpoint mine"}) {
      write("mine", content);
      spares("mine", prove + option, "--force");
      succeeds(prove + option + " --force");
      BOOST_CHECK_NE(read("mine"), content);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(one_output_does_not_replace_the_file_of_another, SmallLists) {
  succeeds(prove + "--tree tree --html page --checkpoint saved");
  spares("tree", prove + "--html tree", "--force");
  spares("tree", prove + "--checkpoint tree", "--force");
  spares("page", prove + "--tree page", "--force");
  spares("saved", prove + "--tree saved", "--force");
  CHECK_CONTAINS(run(*this, "ln -s new link; " + prove + "--tree new --html link --force").err,
                 "would overwrite");
}

BOOST_FIXTURE_TEST_CASE(an_earlier_result_is_replaced, SmallLists) {
  write("empty", "");
  succeeds(prove + "--tree empty --html page --checkpoint saved");
  succeeds(prove + "--tree empty --html page --checkpoint saved");
  for (const std::string format : {"json", "lines", "selby"}) {
    // Other lists, other rules, and a tree of one word, which looks like a word list.
    for (const std::string& first : {std::string("motus-eval --first-letter J "),
                                     eval + "--rules wordle ", eval + "--first-letter D "}) {
      succeeds(first + "--tree t --force --tree-format " + format);
      succeeds(eval + "--first-letter D --tree t");
      BOOST_CHECK_EQUAL(openers_in("t"), "DOS");
    }
  }
}

BOOST_FIXTURE_TEST_CASE(an_input_is_not_replaced_even_by_force, SmallLists) {
  succeeds(prove + "--tree tree --checkpoint saved; cp list other; ln list hard; ln -s list soft");
  for (const std::string output : {"--tree ", "--html ", "--checkpoint "}) {
    const std::string start = "motus-eval --length 3 --strategy optimal --force " + output;
    spares("list", start + "list --dict - <list", "stdin");
    spares("list", start + "list --dict /dev/stdin <list", "stdin");
    spares("list", start + "hard --targets list", "overwrite");
    spares("list", start + "list --targets other --guesses soft", "overwrite");
    write("words", "bol\n");
    spares("words", start + "words --dict list --refused words", "overwrite");
  }
  spares("other", eval + "--force --secrets other --html other", "overwrite");
  spares("tree", eval + "--force --verify tree --tree tree", "overwrite");
  spares("tree", prove + "--force --start-from tree --checkpoint tree", "overwrite");
  spares("tree", prove + "--force --start-from - --tree tree <tree", "overwrite");
  spares("saved", prove + "--force --merge saved --tree saved", "overwrite");
  spares("saved", "cp saved first; " + prove + "--force --merge first saved --html saved",
         "overwrite");
  spares("saved", prove + "--force --first-letter B --checkpoint saved", "saved");
}

BOOST_FIXTURE_TEST_CASE(the_file_that_takes_the_report_is_not_replaced, SmallLists) {
  succeeds(eval + "--tree log");
  spares("log", eval + "--tree log >>log", "prints");
  CHECK_CONTAINS(succeeds(eval + "--tree /dev/stdout | cat"), "motus-tree");
}

BOOST_FIXTURE_TEST_CASE(improving_some_classes_keeps_the_others, SmallLists) {
  write("poor",
        "bol\nbol,bal\nbol,bac\nbol,bac,bar\ncol\ncol,cap\ncol,cap,car\ndos\n"
        "bois\nbois,bain\nchou\nchou,chat\n");
  for (const std::string format : {"json", "lines", "selby"}) {
    const std::string into = " --tree all --tree-format " + format;
    succeeds("motus-eval --dict list --verify poor" + into);
    succeeds(prove + "--first-letter C --start-from all" + into);
    BOOST_CHECK_EQUAL(openers_in("all"), "BOL CAP DOS BOIS CHOU");

    succeeds("motus-eval --dict list --verify poor" + into);
    const std::string job = prove + "--first-letter C ";
    succeeds(job + "--shard 1/2 --checkpoint one --start-from all" + into);
    succeeds(job + "--shard 2/2 --checkpoint two --start-from all");
    succeeds(job + "--merge one two --checkpoint one" + into);
    BOOST_CHECK_EQUAL(openers_in("all"), "BOL CAP DOS BOIS CHOU");
  }
}

BOOST_FIXTURE_TEST_CASE(classes_improved_at_once_all_reach_the_file, SmallLists) {
  const std::string search = "motus-eval --length 4 --threads 1 --strategy optimal ";
  succeeds("motus-eval --length 4 --strategy minimax --tree all; cp all in_turn");
  const std::string each =
      "for letter in B C D F L M P R S T; do " + search + "--first-letter $letter ";
  succeeds(each + "--start-from in_turn --tree in_turn; done");
  BOOST_CHECK_NE(read("all"), read("in_turn"));
  succeeds(each + "--start-from all --tree all & done; wait");
  BOOST_CHECK_EQUAL(read("all"), read("in_turn"));
}

BOOST_FIXTURE_TEST_CASE(classes_that_cannot_be_kept_stop_the_search, SmallLists) {
  const std::string improve = "--first-letter B --start-from all --tree all --checkpoint c --force";
  succeeds(eval + "--hard --tree all");
  spares("all", prove + improve, "cannot be kept");
  // The file would have B alone among the words of four letters.
  succeeds(eval + "--tree all");
  spares("all", "motus-eval --dict list --length 3-4 --strategy optimal " + improve,
         "cannot be kept");
  BOOST_CHECK_EQUAL(run(*this, "test -e c").code, 1);

  succeeds(prove + "--first-letter B --hard --checkpoint c; " + eval + "--ultra-hard --tree all");
  const std::string merge = prove + "--first-letter B --hard --merge c --tree all";
  spares("all", merge, "cannot be kept");
  succeeds(merge + " --force");
  BOOST_CHECK_EQUAL(split_on_spaces(openers_in("all")).size(), 1U);
}

BOOST_FIXTURE_TEST_CASE(thirty_words_skipped_at_once_are_all_remembered, SmallLists) {
  std::vector<std::string> words;
  for (const char second : std::string_view("AEIOUY")) {
    for (const char third : std::string_view("BCDFG")) words.push_back({'B', second, third});
  }
  write("list", "BZZ\n" + join(words, "\n"));
  succeeds("for word in " + join(words, " ") + "; do echo skip $word | " +
           "motus-solve B --length 3 --dict list --interactive --refused r & done; wait");
  const std::string text = read("r");
  const std::vector<std::string_view> lines = split_lines(text);
  BOOST_CHECK(std::multiset<std::string>(lines.begin(), lines.end()) ==
              std::multiset<std::string>(words.begin(), words.end()));
}

BOOST_FIXTURE_TEST_CASE(a_skipped_word_is_not_added_to_a_list, SmallLists) {
  const std::string solve = "motus-solve B --length 3 --interactive --force --dict list ";
  spares("list", solve + "--refused ./list", "overwrite");
  write("past", "bal\n");
  spares("past", solve + "--past past --refused past", "overwrite");
}

BOOST_FIXTURE_TEST_CASE(a_game_is_not_saved_into_another_kind_of_file, SmallLists) {
  const std::string data = ".local/share/motus/";
  for (const std::string& file :
       {std::string("notes"), data + "HighScore.txt", data + "daily.txt"}) {
    write(file, "Shopping\nbread / butter\nmilk\n");
  }
  spares("notes", "motus-play --scores notes", "--force");
  spares(data + "HighScore.txt", "motus-play", "--force");
  spares(data + "daily.txt", "motus-play --daily", "--force");
  spares("list", "motus-play --dict list --length 3 --scores list --force", "overwrite");
  run(*this, "motus-play --target BANANE --scores notes --force", "banane\nn\ny\nA\n");
  CHECK_CONTAINS(read("notes"), "A / 600\nShopping\nbread / butter\nmilk\n");
}

BOOST_FIXTURE_TEST_CASE(benchmark_results_replace_only_earlier_ones, SmallLists) {
  if (!std::filesystem::exists(program_path("motus-bench"))) return;
  const std::string bench =
      "motus-bench --filter verdict/5/scalar --min-time 0.001 --benchmark_out=";
  spares("list", bench + "list", "--force");
  for (const char* format : {"json", "csv", "console", "json"}) {
    succeeds(bench + "results --benchmark_out_format=" + format);
  }
  succeeds(bench + "list --force");
  CHECK_CONTAINS(read("list"), "real_time");
}

BOOST_AUTO_TEST_SUITE_END()
