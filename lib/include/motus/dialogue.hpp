#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "motus/rounds.hpp"

/// The games as lines of text, for a terminal, a pipe or a transcript.
namespace motus {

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
    write_line(translate(language_, key, values...));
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

/// What motus-play adds to a dialogue. Left empty, the dialogue is the assignment's and no more.
struct DialogueExtras {
  /// Sees each line first, and returns true if it dealt with it. It may end the round.
  std::function<bool(std::string_view line)> intercept;
  /// Called after each move that counted.
  std::function<void()> after_move;
  /// Says each row in words, for a screen reader.
  bool spoken = false;
};

/// Each plays a round from its first line to "Bravo" or "Perdu". If the input ends before that,
/// the round is left unfinished and its word untold.
void converse(MotusRound& round, Console& console, const DialogueExtras& extras = {});
void converse(SimpleRound& round, Console& console, const DialogueExtras& extras = {});
void converse(HangmanRound& round, Console& console, const DialogueExtras& extras = {});

/// The lines that follow a finished round of `motus`. `total` includes the round.
void say_score(const MotusRound& round, std::int64_t total, Console& console);

}  // namespace motus
