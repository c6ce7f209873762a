#include "motus/teach/documents/transcript.hpp"

#include <algorithm>
#include <functional>

#include "assignment/roles.hpp"
#include "motus/characters.hpp"
#include "motus/dialogue.hpp"
#include "motus/error.hpp"
#include "motus/messages.hpp"
#include "motus/round_text.hpp"
#include "motus/teach/assignment/cases.hpp"

namespace motus::teach {
namespace {

// Puts the assignment's own rows in place of those of the usual dialogue.
class Rewriting : public Console {
 public:
  Rewriting(Console& inner, std::function<Strings(const std::string&)> rewrite)
      : Console(inner.language()), inner_(inner), rewrite_(std::move(rewrite)) {}

  std::optional<std::string> ask(const std::string& prompt) override { return inner_.ask(prompt); }
  void write_line(std::string_view line) override {
    for (const std::string& part : rewrite_(std::string(line))) inner_.write_line(part);
  }

 private:
  Console& inner_;
  std::function<Strings(const std::string&)> rewrite_;
};

// The function that shows the rows, or failing that, one that writes them.
const Task& showing_task(const Assignment& assignment) {
  for (const char* role : {"show", "round", "verdict", "mask", "reveal"}) {
    if (const Task* task = assignment.with_role(role)) return *task;
  }
  return assignment.tasks.front();
}

bool play_hangman(const Writer& writer, const std::string& target, Console& console) {
  HangmanRound round(target, writer.assignment.tries, Alphabet());
  Rewriting rewriting(console, [&](const std::string& line) -> Strings {
    if (line != round.mask()) return {line};
    std::string marks = fold(round.word());
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = line[i] == '_' ? '.' : 'A';
    return {writer.task.display.line(writer.word(fold(round.word())), marks)};
  });
  converse(round, rewriting);
  return round.over();
}

// Where the assignment has no list to check, whatever is typed is a word.
Lexicon accepted_words(const Assignment& assignment, const Lexicon& fallback, const Strings& inputs,
                       const Word& target) {
  const auto checks_list = [](const Task& task) { return task.checks_for("listed"); };
  if (std::ranges::any_of(assignment.tasks, checks_list))
    return assignment.words.value_or(fallback);
  WordList typed{{target}};
  for (const std::string& input : inputs) {
    const std::string letters = fold(trim(input));
    if (std::ssize(letters) == target.size() &&
        std::ranges::all_of(letters, [](char one) { return is_capital(one); })) {
      typed.words.emplace_back(letters);
    }
  }
  return Lexicon(std::move(typed));
}

bool play_words(const Writer& writer, const Lexicon& lexicon, const Word& target,
                Console& console) {
  const Assignment& assignment = writer.assignment;
  const int tries = assignment.tries_for(target.size());
  MotusRound round(lexicon, {assignment.gives_first_letter() ? Rules::motus : Rules::wordle, tries},
                   target);
  Rewriting rewriting(console, [&](const std::string& line) {
    return std::ranges::count(grid_lines(round), line) > 0 ? Strings() : Strings{line};
  });
  Situation now{.secret = target.str(), .tries = tries};
  const auto show_rows = [&] {
    now.guess = now.earlier.emplace_back(round.rows().back().guess.str());
    for (const std::string& row : find_role("show", false).answer(writer, now).prints) {
      console.write_line(row);
    }
  };
  converse(round, rewriting, {.after_move = show_rows});
  const Task* score = assignment.with_role("score");
  if (!round.over() || score == nullptr) return round.over();
  now.used = round.tries_used();
  now.won = round.won();
  const std::string points = python_literal(find_role("score", false)
                                                .answer({assignment, *score, writer.spelling}, now)
                                                .returns.value_or(0));
  console.say("round.score", points);
  if (assignment.with_role("session") != nullptr) console.say("round.total", points);
  return true;
}

}  // namespace

bool play_assignment(const Assignment& assignment, const Lexicon& lexicon,
                     const std::string& target, const Strings& inputs, Console& console) {
  const Writer writer{assignment, showing_task(assignment), spellings_of(assignment)[0]};
  if (assignment.is_hangman()) return play_hangman(writer, target, console);
  if (assignment.with_role("placed_letters") != nullptr) {
    SimpleRound round(target, false, assignment.tries_for(Word(target).size()), Alphabet());
    converse(round, console);
    return round.over();
  }
  return play_words(writer, accepted_words(assignment, lexicon, inputs, Word(target)), Word(target),
                    console);
}

std::string verdict_under(const Assignment& assignment, const Word& guess, const Word& target) {
  if (guess.size() != target.size())
    throw Error("verdict.lengths_differ", guess.str(), target.str());
  const Task* task = assignment.with_role("verdict");
  const Task usual;
  const Writer writer{assignment, task != nullptr ? *task : usual, spellings_of(assignment)[0]};
  const Notation& notation = writer.task.prints ? writer.task.display : writer.task.notation;
  return python_text(
      notation.value(writer.word(guess.str()), writer.marks(guess.str(), target.str())));
}

Strings transcript_notes(const ScriptedConsole& console, const Strings& inputs, bool finished,
                         Language in) {
  Strings notes;
  if (const std::size_t unused = inputs.size() - console.inputs_used(); unused > 0)
    notes.push_back(
        translate(in, "teach.transcript.unused", unused, shorten(inputs[console.inputs_used()])));
  if (!finished) notes.push_back(translate(in, "teach.transcript.unfinished"));
  return notes;
}

}  // namespace motus::teach
