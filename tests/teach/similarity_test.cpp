#include "motus/teach/classroom/similarity.hpp"

#include "harness/test.hpp"
#include "motus/files.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/classroom/submissions.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(similarity_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

const Assignment kAssignment{.tasks = {{.function = "teste_mot", .points = 1},
                                       {.function = "une_manche", .points = 1},
                                       {.function = "given", .points = 0}}};

const std::string kVerdict = R"(
def teste_mot(guess, target):
    left = [t for g, t in zip(guess, target) if g != t]
    shown = ""
    for g, t in zip(guess, target):
        if g == t:
            shown += g
        elif g in left:
            left.remove(g)
            shown += g.lower()
        else:
            shown += "."
    return shown
)";

const std::string kRound = R"(
def une_manche(words):
    target = choisir_mot(words)
    rows = []
    while len(rows) < 6 and target not in rows:
        rows.append(teste_mot(input("Mot : ").upper(), target))
        print("\n".join(rows))
    return calcule_score(len(rows), target in rows)
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// "0-1:100" for each pair.
std::string pairs_among(const std::vector<std::string>& programs, std::string_view skeleton = {}) {
  std::vector<Submission> submissions;
  submissions.reserve(programs.size());
  for (const std::string& program : programs) {
    submissions.push_back({.name = std::to_string(submissions.size()), .program = {"", program}});
  }
  std::vector<std::string> pairs;
  for (const auto& [first, second, percent] :
       find_resemblances(submissions, kAssignment, skeleton)) {
    if (first > second) continue;
    pairs.push_back(std::to_string(first) + "-" + std::to_string(second) + ":" +
                    std::to_string(percent));
  }
  return join(pairs, " ");
}

BOOST_AUTO_TEST_CASE(names_strings_comments_and_order_hide_no_copy) {
  std::string copy = kRound + kVerdict;
  for (const auto& [from, to] : {std::pair{"left", "libres"},
                                 {"rows", "essais_déjà_faits"},
                                 {"\"Mot : \"", "f'Essai ?'"},
                                 {"(words):", "(words):  # à moi\n    '''Une\n    manche'''"},
                                 {" == ", "=="},
                                 {"    ", "\t"},
                                 {"\n", "\r\n"}}) {
    copy = replaced(copy, from, to);
  }
  BOOST_CHECK_EQUAL(pairs_among({kVerdict + kRound, copy}), "0-1:100");
}

BOOST_AUTO_TEST_CASE(a_small_edit_hides_no_copy) {
  const std::string edited = replaced(kRound, "    rows = []", "    print(6)\n    rows = list()");
  BOOST_CHECK(pairs_among({kVerdict + kRound, kVerdict + edited}).starts_with("0-1:9"));
}

BOOST_AUTO_TEST_CASE(a_whole_class_with_one_program_is_reported) {
  const std::string one = kVerdict + kRound;
  BOOST_CHECK_EQUAL(pairs_among({one, one, one}), "0-1:100 0-2:100 1-2:100");
}

BOOST_AUTO_TEST_CASE(short_programs_and_given_code_are_not_reported) {
  BOOST_CHECK_EQUAL(pairs_among({kRound, kRound}), "");
  const std::string one = kVerdict + kRound;
  BOOST_CHECK_EQUAL(pairs_among({one, one}, kVerdict), "");
  const std::string given = replaced(one, "def teste_mot", "def given");
  BOOST_CHECK_EQUAL(pairs_among({given, given}), "");
  const std::string everyones = replaced(one, "def teste_mot", "def helper");
  BOOST_CHECK_EQUAL(pairs_among({everyones, everyones}), "0-1:100");
  BOOST_CHECK_EQUAL(pairs_among({everyones, everyones, everyones}), "");
}

BOOST_AUTO_TEST_CASE(an_untouched_skeleton_is_not_reported) {
  std::string stubs;
  for (const char letter : std::string("abcdefghijklmnop")) {
    stubs += std::string("def ") + letter + "(guess, target):\n    pass\n";
  }
  BOOST_CHECK_EQUAL(pairs_among({stubs, stubs}), "");
  const std::string started = kRound + replaced(kVerdict, "def teste_mot(guess, target):", "");
  BOOST_CHECK_EQUAL(pairs_among({started, started}), "0-1:100");
  BOOST_CHECK_EQUAL(pairs_among({started, started, started}), "");
}

BOOST_AUTO_TEST_CASE(right_programs_written_apart_are_far_from_an_alarm) {
  const std::string samples = source_path("tests/teach/submissions/");
  const std::string expected = read_file(samples + "independent/expected.tsv", kMebibyte);
  for (const std::string game : {"motus", "simple", "pendu"}) {
    const Assignment assignment = parse_assignment(std::string(built_in_assignment(game)), game);
    std::vector<ClassFile> files = read_class(samples + game + "/correct");
    for (ClassFile& file : read_class(samples + "independent/" + game)) {
      const std::string row = game + "\t" + file.path.substr(0, file.path.find('/')) + "\t\t";
      if (contains(expected, row)) files.push_back(std::move(file));
    }
    const std::vector<Submission> all = find_submissions(files, assignment).submissions;
    BOOST_CHECK_GE(all.size(), 8);
    const std::vector<Resemblance> pairs = find_resemblances(all, assignment, "", 0);
    BOOST_CHECK_EQUAL(pairs.size(), all.size() * (all.size() - 1));
    for (const Resemblance& pair : pairs) BOOST_CHECK_LE(pair.percent, kNearlyIdentical / 2);
  }
}

BOOST_AUTO_TEST_SUITE_END()
