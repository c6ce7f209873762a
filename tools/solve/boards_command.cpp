#include "advice_text.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "commands.hpp"
#include "interactive.hpp"
#include "motus/boards.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

BoardsAdvice advice_for(const Solver& solver, const BoardsSoFar& game) {
  solver.require_words(game.boards().front().key().length);
  return advise_boards(solver.engine, game, solver.top, TerminalControls(solver.limits).get());
}

void print_board(const Solver& solver, int number, const Advice& board) {
  const std::string state = board.solved
                                ? tr("boards.won", board.alphabet.spell(board.candidates.front()))
                                : tr("boards.remaining", board.remaining());
  print_line(styled(tr("boards.of_board", number, state), Style::bold));
  if (board.solved) return;
  print_rows(board);
  if (board.widened) print_line(tr("solve.widened"));
  print_candidates(solver, board.candidates, board.widened);
  print_sentences(doubts_of(board, solver.engine.lexicon(), language()));
}

void print_boards(const Solver& solver, const BoardsSoFar& game, const BoardsAdvice& advice) {
  // Before the first row they are all alike.
  if (game.guesses().empty()) {
    print_line(styled(tr("boards.each", advice.boards.front().remaining()), Style::bold));
  }
  for (std::size_t board = 0; board < advice.boards.size() && !game.guesses().empty(); ++board) {
    print_board(solver, static_cast<int>(board) + 1, advice.boards[board]);
    print_line();
  }
  print_line(advice.solved ? tr("boards.solved", game.guesses().size())
                           : tr("boards.tries_left", advice.tries_left));
  OtherWords others;
  for (const Advice& board : advice.boards) {
    if (board.others.count > others.count) others = board.others;
  }
  print_suggestions(advice.suggestions, others, solver.alphabet());
}

// Where only a word is typed, each open board is asked for its verdict in turn.
class SeveralBoards : public TrackedGame {
 public:
  explicit SeveralBoards(BoardsSoFar game) : game_(std::move(game)) {}

  const GameSoFar& any_board() const override { return game_.boards().front(); }
  std::size_t rows() const override { return game_.guesses().size(); }

  void add_class(std::string_view text, const Solver& solver) override {
    BoardsSoFar tried = game_;
    tried.add(text);
    const GameSoFar& board = tried.boards().front();
    if (board.has_class()) solver.require_words(board.key().length);
    game_ = std::move(tried);
  }

  Shown show(const Solver& solver) override {
    const BoardsAdvice advice = advice_for(solver, game_);
    print_line();
    print_boards(solver, game_, advice);
    return {advice.suggestions, refusal_of(advice, language()), advice.solved};
  }

  std::string verdict_prompt(const Word& guess) const override {
    return tr("boards.ask_verdict", any_board().alphabet().spell(guess),
              with_won_boards(verdicts_).size() + 1);
  }

  void add_verdict(const Word& guess, std::string_view text, Rules rules) override {
    std::vector<std::string> verdicts{std::string(text)};
    if (text.find(',') == text.npos) {
      parse_verdict(guess, text, rules, any_board().alphabet());  // A slip is told at once.
      verdicts = with_won_boards(verdicts_);
      verdicts.emplace_back(text);
      verdicts = with_won_boards(verdicts);
      if (verdicts.size() < game_.boards().size()) {
        verdicts_ = std::move(verdicts);
        return;
      }
    }
    game_.add(any_board().alphabet().spell(guess) + "=" + join(verdicts, ","));
    drop_verdicts();
  }

  void drop_verdicts() override { verdicts_.clear(); }
  void undo() override { game_.undo(); }

 private:
  // The same, with a dash for each won board up to the next open one.
  std::vector<std::string> with_won_boards(std::vector<std::string> verdicts) const {
    while (verdicts.size() < game_.boards().size() && game_.is_won(verdicts.size())) {
      verdicts.emplace_back("-");
    }
    return verdicts;
  }

  BoardsSoFar game_;
  std::vector<std::string> verdicts_;  ///< Those typed so far for the next row.
};

}  // namespace

int run_boards(const Arguments& arguments, const Request& request) {
  const Format format = format_of(arguments);
  const Solver solver(arguments, engine_of(request));
  BoardsSoFar game = boards_of(request, solver.engine);
  if (arguments.has("interactive")) {
    SeveralBoards tracked(std::move(game));
    return converse(arguments, solver, tracked);
  }
  const BoardsAdvice advice = advice_for(solver, game);
  if (format == Format::text) print_boards(solver, game, advice);
  if (format == Format::json) print_line(to_json(advice, language()));
  if (format == Format::csv) print_csv(advice.suggestions, solver.alphabet());
  const std::string refusal = refusal_of(advice, language());
  if (refusal.empty()) return kExitDone;
  note(refusal);
  return kExitNo;
}

}  // namespace motus::tools
