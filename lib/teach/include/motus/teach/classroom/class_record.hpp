#pragma once

#include <map>
#include <string>
#include <vector>

#include "motus/teach/classroom/owner.hpp"
#include "motus/teach/grader/report.hpp"

/// A decision belongs to one pupil's work, in one class, for one assignment.
namespace motus::teach {

/// What the teacher decided for one class and one assignment.
struct ClassRecord {
  struct Entry {
    Owner owner;
    Decision decision;
  };

  std::string title;  ///< The class's file or folder. It and `assignment` are only for people.
  std::string assignment;
  Strings functions;
  std::vector<Owner> pupils;

  /// An entry counts for the row whose owner has its key. All the others are set aside.
  std::map<std::string, Entry> entries;

  /// The pupil's own entry, or else the group's. Null if there is none.
  const Entry* entry_for(const Owner& owner) const;
};

/// With no entries.
ClassRecord record_of(const std::string& title, const Assignment& assignment,
                      const std::vector<Submission>& submissions);

/// No export names its class, so a class is known by its members: most of the names recur, and at
/// least half of those pupils' work is unchanged. An assignment is known by most of its functions.
bool is_same_class(const ClassRecord& then, const ClassRecord& now);

/// Adds `now` as the last of the records. It takes over those of the same class, whose entries go
/// to their pupils if the work is unchanged, and are set aside if not. No decision is dropped.
void open_record(std::vector<ClassRecord>& records, ClassRecord now);

}  // namespace motus::teach
