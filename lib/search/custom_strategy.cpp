#include "search/custom_strategy.hpp"

#include <numeric>

#include "base/limits.hpp"
#include "search/builder.hpp"
#include "search/greedy.hpp"

namespace motus {
namespace {

class PuzzleTurn : public Turn {
 public:
  PuzzleTurn(const Puzzle& puzzle, const Position& position)
      : puzzle_(puzzle),
        position_(position),
        splitter_(puzzle, position.targets),
        targets_(puzzle.words_of(position.targets)) {
    if (is_all_legal()) return;
    for (WordId id = 0; id < puzzle.words().size(); ++id) {
      // As if it were the likeliest: the caller may play any word that is left.
      if (puzzle.is_legal(id, position, puzzle.weight(id))) legal_ids_.push_back(id);
    }
    legal_words_ = puzzle.words_of(legal_ids_);
  }

  const std::vector<Word>& targets() const override { return targets_; }
  const std::vector<Word>& guesses() const override {
    return is_all_legal() ? puzzle_.words() : legal_words_;
  }
  int tries_left() const override { return position_.tries; }

  std::vector<std::uint32_t> part_sizes(std::size_t index) const override {
    if (index >= guesses().size()) throw Error("custom.bad_index", index, guesses().size());
    thread_local Partition partition;
    splitter_.split(id_of(index), partition);
    return partition.sizes;
  }

  std::vector<int> part_counts() const override {
    std::vector<int> counts(guesses().size());
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] = splitter_.count_parts(id_of(i));
    return counts;
  }

 private:
  bool is_all_legal() const { return !puzzle_.hard() && puzzle_.has_only_probes(); }
  WordId id_of(std::size_t index) const {
    return is_all_legal() ? static_cast<WordId>(index) : legal_ids_[index];
  }

  const Puzzle& puzzle_;
  const Position& position_;
  Splitter splitter_;
  std::vector<Word> targets_;
  std::vector<WordId> legal_ids_;  // These two are empty where every guess is legal.
  std::vector<Word> legal_words_;
};

}  // namespace

Plans plan_custom(const Lexicon& lexicon, const PlanRequest& request,
                  const CustomStrategy& strategy) {
  return plan_classes(lexicon, request, [&](const Puzzle& puzzle, auto opening) {
    const auto choose = [&](const Position& position) {
      // The last target takes one more guess, and a stored tree must still open.
      if (request.options.tries - position.tries >= limits::kTreeDepth - 1) {
        throw Error("custom.endless", limits::kTreeDepth, puzzle.spell(position.targets.front()));
      }
      const Word guess = strategy(PuzzleTurn(puzzle, position));
      const std::optional<WordId> id = puzzle.find(guess);
      if (!id || !position.clues.allow(guess))
        throw Error("custom.illegal", puzzle.alphabet().spell(guess));
      return *id;
    };
    return build_tree(puzzle, puzzle.start(), choose, opening, request.controls.progress);
  });
}

}  // namespace motus
