#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "teach/class_results.hpp"
#include "teach/protocol.hpp"
#include "teach/worksheet.hpp"
#include "web/bridge/bridge.hpp"

namespace motus::web {

/// An assignment and a class, with what has been found and decided so far.
class Classroom {
 public:
  /// Reads the files that the request names. Throws `Error`.
  explicit Classroom(const Json& request);
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;

  /// The page keeps findings under `run`, and decisions under `work`.
  struct Keys {
    std::string run;   ///< Changes with anything that could change the findings.
    std::string work;  ///< Changes only with the pupil's files. Stored work depends on its form.
  };

  /// `findings` are by run, and add to the earlier ones. `decisions` are by work, and are all.
  void mark(const Json& findings, const Json& decisions);

  teach::Json start_of(const teach::Submission& submission) const;

  std::string text;         ///< Of the assignment's file.
  teach::Assignment rules;  ///< Without cases.
  teach::Assignment assignment;
  Lexicon lexicon;
  std::string list_note;
  std::optional<std::string> skeleton;
  std::optional<teach::Worksheet> worksheet;
  std::vector<std::string> left_out;

  tools::ClassResults results{assignment};  ///< With the decisions.
  std::vector<Keys> keys;
  std::vector<std::optional<teach::Report>> found;  ///< Without them; nothing until it is run.

 private:
  void read_assignment(const Json& request);
  void read_class(const Json& request);
  void give_keys();

  std::vector<teach::PupilFile> given_;
};

/// The last that was opened.
Classroom& classroom();
void open_classroom(const Json& request);

/// Goes to the folder where the page put one kind of files, so that messages name them as the
/// teacher does.
void enter(const std::string& kind);

/// Removes all those files.
void forget_inputs();

}  // namespace motus::web
