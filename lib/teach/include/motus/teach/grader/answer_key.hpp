#pragma once

#include <functional>
#include <string>
#include <vector>

#include "motus/teach/grader/protocol.hpp"
#include "motus/teach/grader/report.hpp"

namespace motus::teach {

/// The assignment that a teacher's key implies.
struct KeyReading {
  struct Function {
    std::string name;
    Strings parameters;  ///< As the key names them.
    Value keys;          ///< Those of its table in the file. Null if it was not recognised.
  };

  /// A case that the key itself gets wrong.
  struct Fault {
    std::string call;
    std::string expected;
    std::string got;
    const Mistake* mistake = nullptr;
  };

  Value settings;  ///< The keys at the top of the file.
  std::vector<Function> functions;
  std::vector<Fault> faults;
};

/// Has the key run, with the files beside it that it names. Then has it graded against what was
/// recognised, and keeps only what it passes, but for a wrong verdict. The caller does the running.
/// Each step may throw `Error`.
class KeyReader {
 public:
  explicit KeyReader(std::string path);

  const Submission& key() const { return key_; }

  /// What key_reader.py starts from; then its reply to an empty request.
  Json start(const Lexicon& lexicon, double seconds) const;
  void take_draft(Json draft);

  /// What to grade the key against. Until its report gives true, there is another.
  Assignment next_assignment();
  bool take_report(const Report& report);

  const KeyReading& reading() const { return reading_; }

 private:
  std::string path_;
  Submission key_;
  Json functions_;
  KeyReading reading_;
};

/// The assignment's file. `comment` words a key of the catalogue, with its values.
using Wording = std::function<std::string(const Remark&)>;
std::string assignment_text(const KeyReading& reading, const Wording& comment);

}  // namespace motus::teach
