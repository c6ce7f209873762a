#include "motus/teach/classroom/class_record.hpp"

#include <algorithm>

#include "harness/test.hpp"
#include "motus/teach/classroom/record_json.hpp"
#include "motus/teach/classroom/submissions.hpp"
#include "motus/teach/classroom/worksheet.hpp"

BOOST_AUTO_TEST_SUITE(class_record_test)

using namespace motus;
using namespace motus::teach;

// A school whose classes share names and, as two sites of Moodle's might, numbers.
struct School {
  struct Pupil {
    std::string name;
    std::string group;  // Empty where pupils work alone.
    int version = 0;    // Of the work; 0 for none.
    bool is_enrolled = true;
  };

  explicit School(std::uint64_t seed) : random(seed) {
    for (std::size_t room = 0; room < 3; ++room) {
      std::vector<Pupil>& pupils = rooms.emplace_back();
      for (std::size_t i = 0; i < 12; ++i) {
        // The last two of each class are namesakes too.
        const std::string name(1, static_cast<char>('A' + std::min<std::size_t>(i, 10)));
        pupils.push_back({"Élève " + name, room == 2 ? "Duo " + std::to_string(i / 2) : "",
                          i % 6 < 4 ? 1 : 0, i != 0});
      }
    }
  }

  std::string work_of(std::size_t room, std::size_t pupil) const {
    const std::size_t author = rooms[room][pupil].group.empty() ? pupil : pupil / 2 * 2 + 1;
    const int version = rooms[room][author].version;
    return version == 0 ? ""
                        : std::to_string(room) + " " + std::to_string(author) + " " +
                              std::to_string(version);
  }

  // In any order, with or without folders, and with or without the worksheet.
  std::vector<Submission> exported(std::size_t room, const Assignment& assignment) {
    const bool has_folders = random.below(2) == 0;
    std::map<std::string, std::string> paths;
    std::vector<std::string> rows;
    for (std::size_t i = 0; i < rooms[room].size(); ++i) {
      const Pupil& pupil = rooms[room][i];
      if (!pupil.is_enrolled) continue;
      rows.push_back("P" + std::to_string(i) + "," + pupil.name + "," + pupil.group + ",,20\n");
      if (work_of(room, i).empty()) continue;
      const std::string label = pupil.group.empty() ? pupil.name + "_" + std::to_string(i)
                                                    : pupil.group + "_" + std::to_string(i / 2);
      paths[label + "_assignsubmission_file" + (has_folders ? "/" : "_") +
            (i / 2 % 2 == 0 ? "m.py" : "m.pdf")] = "# " + work_of(room, i);
    }
    std::vector<ClassFile> files;
    files.reserve(paths.size());
    for (const auto& [path, content] : paths) files.push_back({path, content});
    std::vector<Submission> submissions = find_submissions(files, assignment).submissions;
    if (random.below(3) == 0) return submissions;
    random.shuffle(rows);
    return match_participants(
        Worksheet("w", "Identifier,Full name,Group,Grade,Maximum grade\n" + join(rows, "")),
        submissions);
  }

  Random random;
  std::vector<std::vector<Pupil>> rooms;
};

// The test's own account of whom a row stands for.
std::string seat_of(const School& school, std::size_t room, const Assignment& assignment,
                    const Owner& owner) {
  const bool is_group = !owner.listed && !school.rooms[room][0].group.empty();
  const std::size_t number = std::stoul((owner.listed ? owner.listed : owner.exported)->number);
  return assignment.name + " " + std::to_string(room) + (is_group ? " group " : " pupil ") +
         std::to_string(number) + " on " + school.work_of(room, is_group ? number * 2 : number);
}

std::multiset<std::string> comments_in(const std::vector<ClassRecord>& records) {
  std::multiset<std::string> comments;
  for (const ClassRecord& record : records) {
    for (const auto& [key, entry] : record.entries) comments.insert(entry.decision.comment);
  }
  return comments;
}

BOOST_AUTO_TEST_CASE(across_exports_no_decision_is_lost_doubled_or_moved_to_another_owner) {
  const std::vector<Assignment> assignments{
      {.name = "one", .tasks = {{.function = "f", .points = 1}}},
      {.name = "two", .tasks = {{.function = "g", .points = 1}}}};
  int placed = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    School school(seed);
    Random& random = school.random;
    std::vector<ClassRecord> records;
    std::map<std::string, std::string> decided;  // The comment of each seat.
    for (int step = 0; step < 20; ++step) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", step " << step);
      const std::size_t room = random.below(3);
      // One pupil hands in late, one hands in again, and one joins or leaves.
      school.rooms[room][5].version = static_cast<int>(random.below(2));
      school.rooms[room][3].version = static_cast<int>(1 + random.below(2));
      school.rooms[room][0].is_enrolled = random.below(2) == 0;
      const Assignment& assignment = random.pick(assignments);
      const std::vector<Submission> submissions = school.exported(room, assignment);
      open_record(records, record_of("export", assignment, submissions));
      records = Json(records).get<std::vector<ClassRecord>>();

      for (const Owner& owner : owners_of(submissions)) {
        const std::string seat = seat_of(school, room, assignment, owner);
        auto meant = decided.find(seat);
        if (meant == decided.end() && owner.is_member)
          meant = decided.find(seat_of(school, room, assignment, owner.group()));
        const ClassRecord::Entry* entry = records.back().entry_for(owner);
        BOOST_REQUIRE_EQUAL(entry != nullptr ? entry->decision.comment : "",
                            meant != decided.end() ? meant->second : "");
        placed += entry != nullptr ? 1 : 0;
        if (random.below(3) > 0) continue;
        decided[seat] = seat + " at " + std::to_string(step);
        records.back().entries[owner.key()] = {owner, {.comment = decided[seat]}};
      }
      std::multiset<std::string> all;
      for (const auto& [seat, comment] : decided) all.insert(comment);
      BOOST_REQUIRE(comments_in(records) == all);
    }
  }
  BOOST_CHECK_GT(placed, 200);
}

// Decides on the first pupil of `then`, and gives the files of `now` that get that decision.
std::string followed(const std::vector<ClassFile>& then, const std::vector<ClassFile>& now) {
  const Assignment assignment{.tasks = {{.function = "f", .points = 1}}};
  std::vector<ClassRecord> records{
      record_of("", assignment, find_submissions(then, assignment).submissions)};
  const Owner first = records[0].pupils.front();
  records[0].entries[first.key()] = {first, {.comment = "Vu."}};
  const ClassRecord opened =
      record_of("", assignment, find_submissions(now, assignment).submissions);
  open_record(records, opened);
  BOOST_CHECK_EQUAL(comments_in(records).count("Vu."), 1);
  std::string files;
  for (const Owner& owner : opened.pupils)
    files += records.back().entry_for(owner) != nullptr ? owner.file : "";
  return files;
}

BOOST_AUTO_TEST_CASE(without_moodle_a_name_alone_carries_no_decision) {
  const ClassFile program{"b/m.py", "x = 1"};
  BOOST_CHECK_EQUAL(followed({{"a/"}, program}, {{"a/"}, program, {"c/m.py", "x = 2"}}), "a");
  BOOST_CHECK_EQUAL(followed({{"a/"}, program}, {{"a/"}, {"b/m.py", "x = 2"}}), "");
  BOOST_CHECK_EQUAL(followed({{"a/"}, program}, {{"a/"}, {"c/m.py", "x = 1"}}), "");
  BOOST_CHECK_EQUAL(followed({{"a/m.pdf", "1"}, program}, {{"a/n.pdf", "1"}, program}), "a");
  BOOST_CHECK_EQUAL(followed({{"a/m.pdf", "1"}, program}, {{"a/m.pdf", "2"}, program}), "");
}

BOOST_AUTO_TEST_CASE(namesakes_in_one_export_are_told_apart_by_their_files) {
  const std::vector<ClassFile> both{{"a.pdf", "1"}, {"à.pdf", "1"}, {"b.py", "x = 1"}};
  BOOST_CHECK_EQUAL(followed(both, both), "a.pdf");
  BOOST_CHECK_EQUAL(followed(both, {both[1], both[2]}), "");
}

BOOST_AUTO_TEST_SUITE_END()
