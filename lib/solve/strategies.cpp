#include "solve/strategies.hpp"

#include "solve/builder.hpp"
#include "solve/ranking.hpp"
#include "support/limits.hpp"

namespace motus {

Node play_out(const Puzzle& puzzle, const Position& position, Strategy strategy,
              std::optional<WordId> first_guess, const SearchControls& controls) {
  if (strategy == Strategy::lookahead) {
    Node tree = look_ahead(puzzle, position, first_guess, 1, controls).tree;
    controls.progress.advance(std::ssize(position.targets));
    return tree;
  }
  const auto choose = [&](const Position& next) {
    return best_guess(puzzle, next, strategy, controls.progress);
  };
  return build_tree(puzzle, position, choose, first_guess, controls.progress);
}

Lookahead look_ahead(const Puzzle& puzzle, const Position& position,
                     std::optional<WordId> first_guess, std::size_t wanted,
                     const SearchControls& controls) {
  // The wider search runs only where the narrow one loses a word.
  constexpr std::size_t kWidths[] = {8, 24};
  const SearchControls silent{{controls.progress.stop}};
  Lookahead result{{}, play_out(puzzle, position, Strategy::entropy, first_guess, silent)};
  for (const std::size_t width : kWidths) {
    const exact::Task task{.width = width,
                           .wanted = wanted,
                           .fixed_opener = first_guess.has_value(),
                           .memory_bytes = controls.memory_bytes,
                           .progress = silent.progress};
    exact::Standing standing = exact::first_standing(puzzle, position, std::move(result.tree));
    result = {exact::improve(puzzle, position, task, standing), std::move(standing.tree)};
    controls.progress.throw_if_stopped();
    if (result.guesses.front().cost < exact::kLoss) break;
  }
  return result;
}

void require_valid(const Settings& settings) {
  if (settings.tries < 1 || settings.tries > limits::kTries) {
    throw Error("option.bad_integer", "tries", settings.tries, 1, limits::kTries);
  }
  if (settings.prior == Prior::frequency &&
      (settings.strategy == Strategy::lookahead || settings.strategy == Strategy::optimal)) {
    throw Error("solve.prior_and_search");
  }
}

}  // namespace motus
