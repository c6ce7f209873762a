#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/messages.hpp"

namespace motus::tools {

/// Where a dialogue gets its input and puts its lines, and the language that it speaks.
class Console {
 public:
  explicit Console(Language in) : language_(in) {}
  virtual ~Console() = default;

  /// Shows the prompt and gives the line typed after it; nothing at the end of input.
  virtual std::optional<std::string> ask(const std::string& prompt) = 0;
  virtual void write_line(std::string_view line) = 0;

  Language language() const { return language_; }

  /// Writes a message of the catalogue.
  template <class... Values>
  void say(std::string_view key, const Values&... values) {
    write_line(tr_in(language_, key, values...));
  }

 private:
  Language language_;
};

/// Answers from a list, and keeps the session as a terminal would have shown it.
class ScriptedConsole : public Console {
 public:
  ScriptedConsole(Language in, std::vector<std::string> inputs);

  /// Once the inputs run out it writes nothing, not even the prompt.
  std::optional<std::string> ask(const std::string& prompt) override;
  void write_line(std::string_view line) override;

  const std::string& transcript() const { return transcript_; }
  std::size_t inputs_used() const { return inputs_used_; }

 private:
  std::vector<std::string> inputs_;
  std::size_t inputs_used_ = 0;
  std::string transcript_;
};

}  // namespace motus::tools
