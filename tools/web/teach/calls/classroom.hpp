#pragma once

#include <string>
#include <vector>

#include "motus/teach/classroom/class_results.hpp"
#include "motus/teach/grader/protocol.hpp"
#include "web/bridge/bridge.hpp"

namespace motus::web {

/// An assignment and a class, with what has been found and decided so far.
class Classroom {
 public:
  /// Reads the files that the request names. Throws `Error`.
  explicit Classroom(const Json& request);
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;

  /// `findings` are by run, and add to the earlier ones. `record` has all the decisions.
  void mark(const Json& findings, const teach::ClassRecord& record);

  teach::Json start_of(const teach::Submission& submission) const;

  teach::Assignment rules;  ///< Without cases.
  teach::Assignment assignment;
  Lexicon lexicon;
  std::string list_note;
  std::vector<teach::ClassRecord> records;  ///< As they were on opening. The last is this class's.

  teach::ClassResults results{assignment};
  std::vector<teach::Owner> owners;
  std::vector<std::string> runs;  ///< The keys of findings: they change with anything that could.
  std::vector<bool> is_pending;

 private:
  void read_assignment(const Json& request);
  void read_class(const Json& request);
  void name_runs();
  void place_decisions(const Json& request);

  std::vector<teach::PupilFile> given_;
};

/// The last that was opened.
Classroom& classroom();
void open_classroom(const Json& request);

/// Goes to the folder where the page put one kind of files, so that messages name them as the
/// teacher does.
void enter(const std::string& kind);

/// Of the class that the request names, without opening it.
std::size_t count_pupils(const Json& request);

/// Removes all those files.
void forget_inputs();

}  // namespace motus::web
