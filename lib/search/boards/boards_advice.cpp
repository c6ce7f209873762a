#include <algorithm>
#include <deque>

#include "motus/boards.hpp"
#include "search/boards/board_ranking.hpp"
#include "search/search_controls.hpp"
#include "words/alphabet.hpp"

namespace motus {

BoardsAdvice advise_boards(const Engine& engine, const BoardsSoFar& game, std::size_t top,
                           const Controls& controls) {
  require_boards(engine.options(), static_cast<int>(game.boards().size()));
  require_same(game.boards().front().alphabet(), engine.lexicon().alphabet());
  BoardsAdvice advice;
  advice.tries_left = std::max(engine.options().tries - static_cast<int>(game.guesses().size()), 0);
  for (const GameSoFar& board : game.boards()) {
    advice.boards.push_back(engine.advise(board.key(), board.rows(), 0));
  }
  advice.solved = std::ranges::all_of(advice.boards, &Advice::solved);
  const auto has_no_word = [](const Advice& board) { return board.candidates.empty(); };
  if (advice.solved || std::ranges::any_of(advice.boards, has_no_word)) return advice;

  const auto words =
      ClassWords::of(engine.lexicon(), engine.options().prior, advice.boards.front().key);
  std::deque<Puzzle> puzzles;
  std::vector<OpenBoard> open;
  for (const Advice& board : advice.boards) {
    if (board.solved) continue;
    const Puzzle& puzzle = puzzles.emplace_back(words, engine.options(), board.rows);
    open.push_back({&puzzle, puzzle.start(), board.unlisted_chance});
  }
  run_under(controls, 0, [&](const SearchControls& search) {
    advice.suggestions = rank_for_boards(open, top, search.progress);
  });
  return advice;
}

}  // namespace motus
