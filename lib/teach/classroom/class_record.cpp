#include "motus/teach/classroom/class_record.hpp"

#include <algorithm>
#include <set>

namespace motus::teach {
namespace {

using Entry = ClassRecord::Entry;

// Unlike a decision, which is one member's, a group's row is a sign of any of its members.
bool is_related(const Owner& a, const Owner& b) {
  return is_same_pupil(a, b) || is_same_pupil(b, a);
}

bool is_most_of_smaller(std::size_t common, std::size_t a, std::size_t b) {
  return 2 * common > std::min(a, b);
}

// The one row that the entry is for. An entry made on a group is for the group's row, even while a
// worksheet shows its members.
std::optional<Owner> owner_now(const Owner& then, const std::vector<Owner>& pupils) {
  std::map<std::string, Owner> fitting;
  for (const Owner& now : pupils) {
    if (now.digest != then.digest || !is_same_pupil(then, now)) continue;
    const Owner owner = now.is_member && !then.listed ? now.group() : now;
    fitting.emplace(owner.key(), owner);
  }
  return fitting.size() == 1 ? std::optional(fitting.begin()->second) : std::nullopt;
}

// An entry never displaces another: it takes a key that no row has.
void add_entry(ClassRecord& record, std::string key, Entry entry) {
  while (record.entries.contains(key)) key += '+';
  record.entries.emplace(std::move(key), std::move(entry));
}

void take_entries(const ClassRecord& then, const std::vector<Owner>& pupils, ClassRecord& now) {
  std::set<std::string> keys;
  for (const Owner& pupil : pupils) {
    keys.insert(pupil.key());
    if (pupil.is_member) keys.insert(pupil.group().key());
  }
  // Those that are in place go first, so that they stay there.
  for (const bool is_in_place : {true, false}) {
    for (const auto& [key, entry] : then.entries) {
      if (keys.contains(key) != is_in_place) continue;
      const std::optional<Owner> owner =
          key == entry.owner.key() ? owner_now(entry.owner, pupils) : std::nullopt;
      add_entry(now, owner ? owner->key() : key, {owner.value_or(entry.owner), entry.decision});
    }
  }
}

}  // namespace

const Entry* ClassRecord::entry_for(const Owner& owner) const {
  auto found = entries.find(owner.key());
  if (found == entries.end() && owner.is_member) found = entries.find(owner.group().key());
  return found == entries.end() ? nullptr : &found->second;
}

ClassRecord record_of(const std::string& title, const Assignment& assignment,
                      const std::vector<Submission>& submissions) {
  ClassRecord record{title, assignment.name, {}, owners_of(submissions)};
  for (const Task& task : assignment.tasks) {
    if (!task.is_given()) record.functions.push_back(task.function);
  }
  return record;
}

bool is_same_class(const ClassRecord& then, const ClassRecord& now) {
  const auto functions = std::ranges::count_if(now.functions, [&](const std::string& function) {
    return std::ranges::count(then.functions, function) > 0;
  });
  if (!is_most_of_smaller(functions, then.functions.size(), now.functions.size())) return false;

  std::size_t known = 0;
  std::size_t comparable = 0;
  std::size_t unchanged = 0;
  for (const Owner& pupil : now.pupils) {
    std::set<std::string> earlier;
    for (const Owner& old : then.pupils) {
      if (is_related(old, pupil)) earlier.insert(old.digest);
    }
    known += earlier.empty() ? 0 : 1;
    earlier.erase("");
    if (earlier.empty() || pupil.digest.empty()) continue;
    ++comparable;
    unchanged += earlier.count(pupil.digest);
  }
  // Names alone would also fit the class's next assignment, unless there is no work to go by.
  const auto is_absent = [](const Owner& pupil) { return pupil.digest.empty(); };
  const bool has_no_work =
      std::ranges::all_of(then.pupils, is_absent) && std::ranges::all_of(now.pupils, is_absent);
  return is_most_of_smaller(known, then.pupils.size(), now.pupils.size()) &&
         (unchanged > 0 || has_no_work) && 2 * unchanged >= comparable;
}

void open_record(std::vector<ClassRecord>& records, ClassRecord now) {
  const ClassRecord opened = now;
  std::vector<ClassRecord> others;
  // The latest goes first, since the first entry for a row is the one that counts.
  std::ranges::reverse(records);
  for (ClassRecord& then : records) {
    const auto is_blank = [](const auto& keyed) { return keyed.second.decision.is_blank(); };
    if (std::ranges::all_of(then.entries, is_blank)) continue;
    if (!is_same_class(then, opened)) {
      others.insert(others.begin(), std::move(then));
      continue;
    }
    take_entries(then, opened.pupils, now);
    // A part of the class may be opened now, and another part later.
    const std::vector<Owner> present = now.pupils;
    for (const Owner& old : then.pupils) {
      const auto stands_for_it = [&](const Owner& pupil) {
        return is_related(old, pupil) && (old.digest.empty() || !pupil.digest.empty());
      };
      if (std::ranges::none_of(present, stands_for_it)) now.pupils.push_back(old);
    }
  }
  others.push_back(std::move(now));
  records = std::move(others);
}

}  // namespace motus::teach
