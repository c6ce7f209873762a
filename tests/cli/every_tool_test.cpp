#include "base/text.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"

struct Tool {
  std::string name;
  std::string work;  // Arguments that make it print a result, with an accent where it takes words.
  std::size_t numeric_options;  // At least; the options themselves are read from its help.

  std::string command() const { return name + " " + work; }
};

const std::vector<Tool> kEveryTool{{"motus-play", "--dict élus.txt", 3},
                                   {"motus-solve", "--dict élus.txt bâtons=220000", 7},
                                   {"motus-eval", "--dict élus.txt --format csv", 6},
                                   {"motus-teach verdict", "élève ELEVE", 0},
                                   {"motus-teach transcript", "--target élèves écoles élèves", 1},
                                   {"motus-teach tests", "--as csv --game pendu", 1},
                                   {"motus-teach grade", "--no-sandbox --game pendu élève.py", 2},
                                   {"motus-teach words", "--dict élus.txt", 1}};

struct ToolsFolder {
  ToolsFolder() {
    workspace.write("élus.txt", "bâtard\nbalade\nbêtise\n");
    workspace.write("élève.py", "");
  }
  motus::test::Workspace workspace;
};

BOOST_FIXTURE_TEST_SUITE(every_tool_test, ToolsFolder)

using namespace motus;
using namespace motus::test;

std::vector<std::string> numeric_options_of(const Tool& tool) {
  const std::string help = run(tool.name + " --help").out;
  std::vector<std::string> options;
  for (const std::string_view line : split_lines(help)) {
    const std::vector<std::string_view> words = split_on_spaces(line);
    if (!line.starts_with("  --") || words.size() < 2) continue;
    const std::string_view value = words[1].substr(0, words[1].find('|'));
    if (value == "N" || value == "SECONDS" || value == "MIB") options.emplace_back(words[0]);
  }
  return options;
}

// The option without which `option` would have no effect.
std::string companion_of(const Tool& tool, const std::string& option) {
  if (tool.name.starts_with("motus-teach")) return "";
  if (option == "--time-limit" || option == "--memory") return " --strategy optimal";
  const bool draws = option == "--games" || option == "--seed";
  return draws && tool.name == "motus-eval" ? " --boards 2" : "";
}

void check_refused(const Outcome& outcome, std::initializer_list<std::string_view> parts) {
  BOOST_CHECK_EQUAL(outcome.code, 2);
  BOOST_CHECK_EQUAL(outcome.out, "");
  BOOST_CHECK_EQUAL(split_lines(outcome.err).size(), 1);
  for (const std::string_view part : parts) CHECK_CONTAINS(outcome.err, part);
}

BOOST_AUTO_TEST_CASE(a_negative_huge_or_non_numeric_value_is_named_with_its_option) {
  for (const Tool& tool : kEveryTool) {
    const std::vector<std::string> options = numeric_options_of(tool);
    BOOST_CHECK_GE(options.size(), tool.numeric_options);
    for (const std::string& option : options) {
      for (const char* value : {"-1", "18446744073709551617", "nan", "6x"}) {
        const std::string command =
            tool.command() + companion_of(tool, option) + " " + option + " " + value;
        BOOST_TEST_INFO_SCOPE(command);
        check_refused(run(workspace, command), {option, value});
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_unknown_option_gets_a_suggestion) {
  for (const Tool& tool : kEveryTool) {
    BOOST_TEST_INFO_SCOPE(tool.name);
    check_refused(run(workspace, tool.command() + " --colour never"), {"--colour", "--color"});
    check_refused(run(workspace, tool.command() + " --xylophone"), {"--xylophone", "--help"});
    check_refused(run(workspace, tool.command() + " --color never --color always"), {"--color"});
  }
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_gives_exit_code_1_and_no_complaint) {
  run(workspace, "mkfifo pipe");
  for (const Tool& tool : kEveryTool) {
    BOOST_TEST_INFO_SCOPE(tool.name);
    const Outcome outcome = run(workspace, "exec 3<>pipe 4>pipe 3<&-; " + tool.command() + " >&4");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    BOOST_CHECK_MESSAGE(!contains(outcome.err, "motus-"), outcome.err);
  }
}

BOOST_AUTO_TEST_CASE(a_full_disk_under_standard_output_is_reported) {
  for (const Tool& tool : kEveryTool) {
    BOOST_TEST_INFO_SCOPE(tool.name);
    const Outcome outcome = run(workspace, tool.command() + " >/dev/full");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    CHECK_CONTAINS(outcome.err, "no room for the output");
  }
}

BOOST_AUTO_TEST_CASE(a_full_disk_under_an_output_file_leaves_the_old_one_whole) {
  const std::string old = std::string(2000, 'x') + " / 100\n";
  const std::string file = "out/élève-retour.txt";
  for (const std::string& command :
       {"printf 'balade\\nn\\no\\nZoé\\n' | motus-play --target balade --scores " + file,
        "motus-eval --first-letter B --force --tree " + file,
        "motus-eval --dict élus.txt --force --html " + file,
        std::string(
            "motus-teach grade --no-sandbox --dict élus.txt élève.py --feedback out --force")}) {
    BOOST_TEST_INFO_SCOPE(command);
    workspace.write(file, old);
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    const Outcome outcome = run(workspace, "ulimit -f 1; " + command + " >/dev/null");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    CHECK_CONTAINS(outcome.err, file);
    BOOST_CHECK_EQUAL(workspace.read(file), old);
    BOOST_CHECK_EQUAL(run(workspace, "ls -A out | grep -v '[.]lock$'").out, "élève-retour.txt\n");
  }
}

BOOST_AUTO_TEST_CASE(the_c_locale_gives_the_same_bytes_as_a_french_one) {
  for (const Tool& tool : kEveryTool) {
    BOOST_TEST_INFO_SCOPE(tool.name);
    const Outcome plain = run(workspace, "LC_ALL=C " + tool.command() + " --lang fr");
    BOOST_CHECK_MESSAGE(plain.code == 0 && !plain.out.empty(), plain.err);
    BOOST_CHECK_EQUAL(run(workspace, "LC_ALL=fr_FR.UTF-8 " + tool.command()).out, plain.out);
  }
}

BOOST_AUTO_TEST_SUITE_END()
