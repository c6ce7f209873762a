// Seeded classes, in every layout at once, whose files have the names that pupils give them.

#include <map>
#include <set>

#include "classroom/paths.hpp"
#include "harness/test.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/classroom/submissions.hpp"

BOOST_AUTO_TEST_SUITE(submissions_property_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

// Each file's content ends with a comment that gives its owner and its path.
class DrawnClass {
 public:
  explicit DrawnClass(std::uint64_t seed) : random_(seed) {
    const std::string top = one_of({"", "export/"});
    // Two whole works: with fewer, the folder could be one pupil's.
    for (const std::string pupil : {"y", "z"}) add(top + pupil + ".py", kWhole, pupil);
    for (char letter = 'a'; letter < 'g'; ++letter) {
      const std::string pupil(1, letter);
      const std::string place =
          top + one_of({"", "", "", pupil + "/", pupil + "_1_assignsubmission_file/"});
      for (auto count = random_.below(5); count > 0; --count) {
        const std::string inner = place == top ? "" : one_of({"", "", "src/"});
        add_any(place + inner, pupil);
      }
    }
  }

  std::map<std::string, std::string> files;

 private:
  static constexpr const char* kWhole = "def f(): pass\ndef g(): pass\n";

  std::string one_of(const std::vector<std::string>& texts) {
    return texts[random_.below(texts.size())];
  }

  void add(const std::string& path, const std::string& text, const std::string& pupil) {
    files.emplace(path, text + "# by " + pupil + " in <" + path + ">");
  }

  void add_any(const std::string& folder, const std::string& pupil) {
    if (random_.below(4) == 0) {
      add(folder +
              one_of({"words.txt", "data/words.txt", pupil + ".pdf", pupil + ".zip", "old.bak"}),
          "", pupil);
      return;
    }
    std::string code = one_of({"", "", "", "", "", std::string(kHandOutFirstLine) + "\n"});
    for (auto count = random_.below(3); count > 0; --count) {
      code += "import " + one_of({"motus", "outils", "main", "a", "b", "b.motus", "z"}) + "\n";
    }
    code += one_of({"", "open('words.txt')\n"});
    code += one_of({"", "def f(): pass\n", "def g(): pass\n", kWhole});
    add(folder + one_of({pupil, pupil, "test_" + pupil, "motus", "outils", "main"}) + ".py", code,
        pupil);
  }

  Random random_;
};

ClassFolder sorted(const DrawnClass& drawn) {
  std::vector<ClassFile> files;
  files.reserve(drawn.files.size());
  for (const auto& [path, content] : drawn.files) files.push_back({path, content});
  return find_submissions(unpack(std::move(files)), {.tasks = {{.function = "f", .points = 1},
                                                               {.function = "g", .points = 1}}});
}

std::vector<PupilFile> files_of(const Submission& submission) {
  std::vector<PupilFile> files = submission.others;
  if (!submission.program.name.empty()) files.push_back(submission.program);
  return files;
}

// What is listed without its content is known by its name, and by where its row is.
bool is_in_row(const std::string& path, const Submission& submission) {
  return std::ranges::any_of(files_of(submission), [&](const PupilFile& file) {
    if (!file.content.empty()) return contains(file.content, "<" + path + ">");
    return file_name_of(file.name) == file_name_of(path) &&
           (path.starts_with(submission.name) || !submission.program.name.empty());
  });
}

BOOST_AUTO_TEST_CASE(every_file_is_in_a_row_or_named_as_left_out_and_never_both) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const DrawnClass drawn(seed);
    const ClassFolder found = sorted(drawn);
    for (const auto& entry : drawn.files) {
      const std::string& path = entry.first;
      const bool has_row = std::ranges::any_of(
          found.submissions, [&](const Submission& one) { return is_in_row(path, one); });
      BOOST_REQUIRE_MESSAGE(std::ranges::count(found.left_out, path) == (has_row ? 0 : 1),
                            "seed " << seed << ": " << path);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_firm_row_has_the_graded_functions_of_one_pupil_only) {
  int doubts = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    for (const Submission& submission : sorted(DrawnClass(seed)).submissions) {
      doubts += submission.status == Status::check ? 1 : 0;
      if (submission.status != Status::graded) continue;
      std::set<char> owners;
      for (const PupilFile& file : files_of(submission)) {
        if (file.name != submission.program.name && !contains(file.content, "def ")) continue;
        owners.insert(file.content.at(file.content.find("# by ") + 5));
      }
      BOOST_REQUIRE_MESSAGE(owners.size() == 1, "seed " << seed << ": " << submission.name);
    }
  }
  BOOST_CHECK_GT(doubts, 100);
}

BOOST_AUTO_TEST_SUITE_END()
