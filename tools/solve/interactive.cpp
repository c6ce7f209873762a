#include "interactive.hpp"

#include "advice_text.hpp"
#include "cli/interrupt.hpp"
#include "cli/line_input.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/session_file.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

class OneBoard : public TrackedGame {
 public:
  explicit OneBoard(GameSoFar game) : game_(std::move(game)) {}

  const GameSoFar& any_board() const override { return game_; }
  std::size_t rows() const override { return game_.rows().size(); }

  void add_class(std::string_view text, const Solver& solver) override {
    GameSoFar tried = game_;
    tried.add(text);
    if (tried.has_class()) solver.require_words(tried.key().length);
    game_ = std::move(tried);
  }

  Shown show(const Solver& solver) override {
    const Advice advice =
        solver.engine.advise_on(game_, solver.top, TerminalControls(solver.limits).get());
    if (advice.candidates.empty()) solver.require_words(game_.key().length);
    print_line();
    print_text(solver, advice);
    warn_of_language(game_.rows(), solver.engine);
    return {advice.suggestions, refusal_of(advice, language()), advice.solved};
  }

  std::string verdict_prompt(const Word& guess) const override {
    return tr("solve.interactive.ask_verdict", game_.alphabet().spell(guess));
  }

  void add_verdict(const Word& guess, std::string_view text, Rules rules) override {
    game_.add(Row{guess, parse_verdict(guess, text, rules, game_.alphabet())});
  }

  void undo() override { game_.undo(); }

 private:
  GameSoFar game_;
};

class Conversation {
 public:
  Conversation(Solver solver, TrackedGame& game, std::optional<std::string> refused_file)
      : solver_(std::move(solver)), game_(game), refused_file_(std::move(refused_file)) {}

  int run() {
    print_line(styled(tr("solve.interactive.welcome"), Style::dim));
    while (!game_.any_board().has_class() && !over_)
      ask(tr("solve.interactive.ask_class"), &Conversation::on_class);
    if (over_) return kExitDone;
    // From here on a word of another length is a slip, not a new game.
    game_.add_class(mask_of(game_.any_board().key(), alphabet_), solver_);

    while (!over_) {
      const auto [suggestions, refusal, solved] = game_.show(solver_);
      if (!refusal.empty()) print_line(styled(refusal, Style::warning));
      if (InterruptGuard::flag()) return kExitInterrupted;
      if (solved) break;
      if (!refusal.empty() && game_.rows() == 0) return kExitNo;
      print_line();
      suggestion_ = suggestions.empty() ? Word() : suggestions.front().word;
      read_row();
    }
    return kExitDone;
  }

 private:
  // Returns when a row was added or taken back, a word was skipped, or the user has left.
  void read_row() {
    forget_guess();
    skipped_ = false;
    const std::size_t rows = game_.rows();
    while (!over_ && !skipped_ && game_.rows() == rows) {
      if (!guess_.empty()) {
        ask(game_.verdict_prompt(guess_), &Conversation::on_verdict);
      } else if (suggestion_.empty()) {
        ask(tr("solve.interactive.ask_undo"), &Conversation::on_guess);
      } else {
        ask(tr("solve.interactive.ask_guess", rows + 1, alphabet_.spell(suggestion_)),
            &Conversation::on_guess);
      }
    }
  }

  // A wrong line is explained, and the caller asks again.
  void ask(const std::string& prompt, void (Conversation::*handle)(std::string_view)) {
    const std::optional<std::string> line = editor_.ask(prompt);
    const std::string command = fold(trim(line.value_or("quit")));
    if (command == "QUIT") {
      over_ = true;
    } else if (command == "UNDO") {
      undo();
    } else if (command == "?") {
      print_line(tr("solve.interactive.help"));
    } else {
      try {
        if (!skip(trim(*line))) (this->*handle)(trim(*line));
      } catch (const Error& error) {
        note(describe(error));
      }
    }
  }

  // `skip` or `skip WORD`. With a verdict after it, SKIP is a word that was played.
  bool skip(std::string_view command) {
    const std::vector<std::string_view> parts = split_on_spaces(command);
    if (parts.empty() || parts.size() > 2 || fold(parts[0]) != "SKIP") return false;
    const std::optional<Word> word = parts.size() == 2 ? alphabet_.parse(parts[1])
                                     : guess_.empty()  ? suggestion_
                                                       : guess_;
    if (!word) return false;
    if (word->empty()) throw Error("solve.interactive.nothing_to_skip");
    const Engine& engine = solver_.engine;
    const bool is_new = engine.lexicon().accepts(*word);
    solver_.engine = Engine(without_words(engine.lexicon(), {*word}), engine.options());
    skipped_ = true;
    if (!is_new) {
      print_line(tr("solve.interactive.never_offered", alphabet_.spell(*word)));
    } else if (refused_file_) {
      remember_refused(*refused_file_, *word, alphabet_);
      print_line(
          tr("solve.interactive.remembered", alphabet_.spell(*word), printable(*refused_file_)));
    } else {
      print_line(tr("solve.interactive.skipped", alphabet_.spell(*word)));
    }
    return true;
  }

  void forget_guess() {
    guess_ = Word();
    game_.drop_verdicts();
  }

  void undo() {
    if (!guess_.empty()) {
      forget_guess();
    } else if (game_.rows() == 0) {
      note(tr("solve.interactive.nothing_to_undo"));
    } else {
      game_.undo();
    }
  }

  void on_class(std::string_view line) { game_.add_class(line, solver_); }

  // Nothing, a word, a word and its verdict, or the verdict of the suggestion.
  void on_guess(std::string_view line) {
    if (line.empty()) {
      if (suggestion_.empty()) undo();
      guess_ = suggestion_;
      return;
    }
    const auto [first, tiles] = word_and_verdict(line);
    const Word guess = first.empty() ? suggestion_ : alphabet_.word(first);
    game_.any_board().require_playable(guess);
    if (!tiles.empty()) game_.add_verdict(guess, tiles, solver_.engine.options().rules);
    guess_ = guess;
  }

  // Either may be empty. Where digits are symbols, 21011 is a word only if the list has it.
  std::pair<std::string_view, std::string_view> word_and_verdict(std::string_view line) const {
    if (const auto row = split_row(line, alphabet_); row && !row->first.empty()) return *row;
    const std::string_view first = split_on_spaces(line).front();
    const std::optional<Word> word = alphabet_.parse(first);
    const bool is_digits = line.find_first_not_of("012,-") == line.npos;
    const bool is_verdict = is_digits || are_colour_initials(line);
    const bool is_word = word && (!is_verdict || solver_.engine.lexicon().accepts(*word));
    if (!is_word && line.find('=') == line.npos && !suggestion_.empty()) return {{}, line};
    return {first, trim(line.substr(first.size()))};
  }

  void on_verdict(std::string_view line) {
    game_.add_verdict(guess_, line, solver_.engine.options().rules);
  }

  Solver solver_;
  Alphabet alphabet_ = solver_.alphabet();
  TrackedGame& game_;
  std::optional<std::string> refused_file_;
  LineEditor editor_;
  Word suggestion_;
  Word guess_;  ///< Played, and waiting for its verdict.
  bool skipped_ = false;
  bool over_ = false;
};

}  // namespace

int converse(const Arguments& arguments, Solver solver, TrackedGame& game) {
  return Conversation(std::move(solver), game, arguments.text("refused")).run();
}

int converse(const Arguments& arguments, Solver solver, GameSoFar game) {
  OneBoard board(std::move(game));
  return converse(arguments, std::move(solver), board);
}

}  // namespace motus::tools
