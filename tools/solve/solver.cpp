#include "solver.hpp"

#include <algorithm>
#include <array>

namespace motus::tools {

Solver::Solver(const Arguments& arguments, Engine made)
    : top(*arguments.integer("top")),
      words_shown(*arguments.integer("words")),
      limits(controls_of(arguments)),
      engine(std::move(made)) {}

void Solver::require_words(int length) const {
  require_length(engine.lexicon().with_all_targets(), length);
}

bool reads_list_from_input(const Arguments& arguments) {
  return std::ranges::any_of(
      std::array{"dict", "targets", "guesses", "refused", "past", "vocabulary"},
      [&](const char* option) { return arguments.text(option) == "-"; });
}

}  // namespace motus::tools
