#include "motus/dialogue.hpp"

#include <utility>

#include "game/round.hpp"
#include "motus/characters.hpp"
#include "motus/round_text.hpp"

namespace motus {
namespace {

// The next line that is meant as a move; nothing once the round or the input is over.
std::optional<std::string> next_move(const Round& round, const std::string& prompt,
                                     Console& console, const DialogueExtras& extras) {
  while (!round.over()) {
    std::optional<std::string> line = console.ask(prompt);
    if (!line || !extras.intercept || !extras.intercept(*line)) return line;
  }
  return std::nullopt;
}

void report_move(const DialogueExtras& extras) {
  if (extras.after_move) extras.after_move();
}

// Shows the rows from `first_new` on in words, or else the whole grid.
void show_rows(const MotusRound& round, int first_new, Console& console, bool spoken) {
  if (!spoken) {
    for (const std::string& line : grid_lines(round)) console.write_line(line);
    return;
  }
  for (int i = first_new; i < round.tries_used(); ++i) {
    console.say("spoken.row", i + 1, round.settings().tries,
                spoken_row(round.rows()[i], console.language(), round.alphabet()));
  }
}

std::string shown_mask(std::string_view mask, const Console& console, bool spoken) {
  return spoken ? spoken_mask(mask, console.language()) + "." : spaced_out(mask) + " #";
}

}  // namespace

ScriptedConsole::ScriptedConsole(Language in, std::vector<std::string> inputs)
    : Console(in), inputs_(std::move(inputs)) {}

std::optional<std::string> ScriptedConsole::ask(const std::string& prompt) {
  if (inputs_used_ == inputs_.size()) return std::nullopt;
  write_line(prompt + printable(inputs_[inputs_used_]));
  return inputs_[inputs_used_++];
}

void ScriptedConsole::write_line(std::string_view line) {
  transcript_ += line;
  transcript_ += '\n';
}

void converse(MotusRound& round, Console& console, const DialogueExtras& extras) {
  const Language in = console.language();
  const auto [length, first_letter] = round.key();
  console.write_line(opening_line(round.key(), in, round.alphabet()));
  if (round.tries_used() > 0) show_rows(round, 0, console, extras.spoken);
  const std::string prompt = first_letter == '\0' ? translate(in, "round.prompt_any", length)
                                                  : translate(in, "round.prompt", length,
                                                              round.alphabet().spell(first_letter));
  while (const std::optional<std::string> line = next_move(round, prompt, console, extras)) {
    if (const std::optional<Refusal> refusal = round.play(*line)) {
      console.write_line(describe(*refusal, round.key(), in, round.alphabet()));
    } else {
      report_move(extras);
      show_rows(round, round.tries_used() - 1, console, extras.spoken);
    }
  }
  if (round.over()) console.write_line(closing_line(round, in));
}

void converse(SimpleRound& round, Console& console, const DialogueExtras& extras) {
  const Language in = console.language();
  const auto show = [&](std::string_view mask, const std::string& comment) {
    console.write_line(shown_mask(mask, console, extras.spoken) + " " + comment);
  };
  show(round.known(), opening_line(round, in));
  const std::string prompt = translate(in, "simple.prompt");
  while (const std::optional<std::string> line = next_move(round, prompt, console, extras)) {
    if (const std::optional<Refusal> refusal = round.play(*line)) {
      console.write_line(describe(*refusal, round, in));
    } else {
      report_move(extras);
      show(round.attempts().back().mask, placed_line(round.attempts().back(), in));
    }
  }
  if (round.over()) console.write_line(closing_line(round, in));
}

void converse(HangmanRound& round, Console& console, const DialogueExtras& extras) {
  using Answer = HangmanRound::Answer;
  const Language in = console.language();
  const auto show = [&] {
    console.write_line(extras.spoken ? spoken_mask(round.mask(), in) + "." : round.mask());
  };
  const auto prompt = [&] {
    return translate(in, "pendu.prompt", round.misses(), round.max_misses());
  };
  show();
  while (const std::optional<std::string> line = next_move(round, prompt(), console, extras)) {
    const Answer answer = round.play(*line);
    if (answer == Answer::found || answer == Answer::missed) report_move(extras);
    if (answer != Answer::found) console.write_line(answer_line(answer, in));
    if (answer != Answer::not_a_letter) show();
  }
  if (round.over()) console.write_line(closing_line(round, in));
}

void say_score(const MotusRound& round, std::int64_t total, Console& console) {
  console.write_line(score_line(round, console.language()));
  console.say("round.total", total);
}

}  // namespace motus
