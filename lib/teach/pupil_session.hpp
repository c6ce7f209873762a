#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "teach/assignment.hpp"
#include "teach/sandbox.hpp"

namespace motus::teach {

/// What reading a file tells, before any of it runs.
struct SourceFacts {
  struct Function {
    bool documented = false;
    std::vector<int> sixes;       ///< The lines with a bare 6.
    std::set<std::string> reads;  ///< The names that it uses.
    std::string shape;            ///< Its body, without comments or layout.
  };

  int syntax_line = 0;  ///< 0 if the file parses.
  std::string syntax_error;
  std::string header;  ///< The comments before the first statement.
  std::map<std::string, Function> functions;
  std::set<std::string> top_level_reads;
};

/// A top-level statement that did not simply run.
struct Incident {
  std::string outcome;
  int line = 0;
  std::string error;
  bool guarded = false;  ///< Under `if __name__ == "__main__"`.
};

struct RunSettings {
  const Sandbox& sandbox;
  const Progress& progress;
  std::string word_file;
  double seconds;  ///< Of processor time, for a call or a top-level statement.
};

/// One pupil's file in a sandbox, which is started again whenever the pupil's code ruins it.
class PupilSession {
 public:
  PupilSession(const RunSettings& settings, std::string source);

  const SourceFacts& facts() const { return facts_; }
  const std::vector<Incident>& incidents() const { return incidents_; }

  /// What the call did, for the judge.
  Json run(const Case& item);

  /// From now on these functions are right ones, in a new process.
  void use_stand_ins(Strings functions);

 private:
  Json start();
  void load(const Case& item);
  Json call(const Case& item);

  const RunSettings& settings_;
  std::string source_;
  SourceFacts facts_;
  std::unique_ptr<Child> child_;
  bool reusable_ = false;  // What is loaded will do for a case that needs no fresh start.
  bool has_loaded_ = false;
  const char* unloadable_ = nullptr;  // The outcome of every call, once loading is given up.
  std::vector<int> skipped_;          // The top-level statements that went past a limit.
  std::vector<Incident> incidents_;
  Strings stand_ins_;
};

}  // namespace motus::teach
