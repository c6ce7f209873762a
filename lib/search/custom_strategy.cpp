#include "search/custom_strategy.hpp"

#include "base/limits.hpp"
#include "search/builder.hpp"
#include "search/greedy.hpp"

namespace motus {
namespace {

class PuzzleTurn : public Turn {
 public:
  PuzzleTurn(const Puzzle& puzzle, const Position& position, std::vector<Row> rows)
      : puzzle_(puzzle),
        position_(position),
        rows_(std::move(rows)),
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
  const Alphabet& alphabet() const override { return puzzle_.alphabet(); }
  const std::vector<Row>& rows() const override { return rows_; }

  std::vector<double> weights() const override {
    std::vector<double> weights;
    weights.reserve(targets_.size());
    for (const WordId target : position_.targets) weights.push_back(puzzle_.weight(target));
    return weights;
  }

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
  std::vector<Row> rows_;
  Splitter splitter_;
  std::vector<Word> targets_;
  std::vector<WordId> legal_ids_;  // These two are empty where every guess is legal.
  std::vector<Word> legal_words_;
};

WordId own_guess(const OwnStrategy& strategy, const Puzzle& puzzle, const Position& position,
                 std::vector<Row> rows) {
  if (position.targets.size() == 1) return position.targets.front();
  const Word guess = strategy.choose(PuzzleTurn(puzzle, position, std::move(rows)));
  const std::optional<WordId> id = puzzle.find(guess);
  if (!id || !position.clues.allow(guess))
    throw Error("custom.illegal", puzzle.alphabet().spell(guess));
  return *id;
}

// The last target takes one more guess, and a stored tree must still open.
void require_an_end(const Puzzle& puzzle, const Position& position, std::size_t rows) {
  if (rows + 1 >= limits::kTreeDepth)
    throw Error("custom.endless", limits::kTreeDepth, puzzle.spell(position.targets.front()));
}

}  // namespace

void suggest_by_own(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice) {
  require_an_end(puzzle, puzzle.start(), advice.rows.size());
  const WordId guess = own_guess(*request.options.own, puzzle, puzzle.start(), advice.rows);
  advice.suggestions = {GuessScorer(puzzle, puzzle.start(), Criterion::entropy).describe(guess)};
}

Plans plan_by_own(const Lexicon& lexicon, const PlanRequest& request) {
  return plan_classes(lexicon, request, [&](const Puzzle& puzzle, auto opening) {
    // For each target, the guesses that the strategy has played against it, after the opening.
    std::vector<std::vector<WordId>> played(puzzle.words().size());
    const auto choose = [&](const Position& position) {
      const WordId target = position.targets.front();
      const auto count = static_cast<std::size_t>(request.options.tries - position.tries);
      require_an_end(puzzle, position, count);
      std::vector<Row> rows;
      for (const std::span<const WordId> guesses : {opening.first(count - played[target].size()),
                                                    std::span<const WordId>(played[target])}) {
        for (const WordId id : guesses)
          rows.push_back({puzzle.word(id), verdict(puzzle.word(id), puzzle.word(target))});
      }
      const WordId guess = own_guess(*request.options.own, puzzle, position, std::move(rows));
      for (const WordId other : position.targets) played[other].push_back(guess);
      return guess;
    };
    return build_tree(puzzle, puzzle.start(), choose, opening, request.controls.progress);
  });
}

}  // namespace motus
