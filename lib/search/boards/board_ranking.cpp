#include "search/boards/board_ranking.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "motus/boards.hpp"
#include "search/entropy_bound.hpp"
#include "search/guess_scorer.hpp"
#include "search/top_guesses.hpp"

namespace motus {
namespace {

class BoardRanking {
 public:
  explicit BoardRanking(std::span<const OpenBoard> boards) : boards_(boards) {
    for (const auto& [puzzle, position, unlisted] : boards) {
      scorers_.emplace_back(*puzzle, position, Criterion::entropy);
      heaviest_.push_back(puzzle->heaviest(position));
      if (position.targets.size() == 1) sure_.push_back(position.targets.front());
    }
    std::ranges::sort(sure_);
    sure_.erase(std::unique(sure_.begin(), sure_.end()), sure_.end());
  }

  std::vector<Suggestion> best(std::size_t top, const Progress& progress) const {
    TopGuesses sure(top);
    for (const WordId id : sure_) sure.offer({score(id), id, true});
    std::vector<RankedGuess> ranked = std::move(sure).best_first();
    if (ranked.size() < top) {
      std::ranges::copy(best_others(top - ranked.size(), progress), std::back_inserter(ranked));
    }
    std::vector<Suggestion> suggestions;
    for (const RankedGuess& guess : ranked) {
      const Suggestion next = describe(guess.id);
      if (next.possible || next.bits > 0) suggestions.push_back(next);
    }
    return suggestions;
  }

 private:
  bool is_legal(WordId id) const {
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      if (boards_[i].puzzle->is_legal(id, boards_[i].position, heaviest_[i])) return true;
    }
    return false;
  }

  double score(WordId id) const {
    constexpr double kNoThreshold = -std::numeric_limits<double>::infinity();
    double sum = 0;
    for (const GuessScorer& scorer : scorers_) sum += scorer.of(id, kNoThreshold);
    return sum;
  }

  // For each guess, the sum of its upper bounds on the boards.
  std::vector<RankedGuess> upper_bounds() const {
    std::vector<RankedGuess> sums(boards_.front().puzzle->words().size());
    std::vector<float> bits(sums.size());
    for (std::size_t board = 0; board < boards_.size(); ++board) {
      const auto& [puzzle, position, unlisted] = boards_[board];
      EntropyBound(*puzzle, position.targets)(0, bits);
      auto target = position.targets.begin();
      for (WordId id = 0; id < sums.size(); ++id) {
        const bool possible = target != position.targets.end() && *target == id;
        if (possible) ++target;
        sums[id] = {sums[id].score + scorers_[board].upper_bound(id, possible, bits[id]), id,
                    sums[id].possible || possible};
      }
    }
    return sums;
  }

  // The highest bounds go first, and set a threshold that most of the others cannot reach.
  std::vector<RankedGuess> best_others(std::size_t top, const Progress& progress) const {
    std::vector<RankedGuess> bounds = upper_bounds();
    std::erase_if(bounds, [&](const RankedGuess& bound) {
      return !is_legal(bound.id) || std::ranges::binary_search(sure_, bound.id);
    });
    top = std::min(top, bounds.size());
    if (top == 0) return {};
    const auto seeds = static_cast<std::ptrdiff_t>(std::min(bounds.size(), top + 15));
    std::ranges::partial_sort(bounds, bounds.begin() + seeds, std::greater<>(),
                              &RankedGuess::score);
    TopGuesses best(top);
    for (const RankedGuess& bound : bounds) {
      if (!best.admits(bound)) continue;
      progress.throw_if_stopped();
      best.offer({score(bound.id), bound.id, bound.possible});
    }
    return std::move(best).best_first();
  }

  Suggestion describe(WordId id) const {
    Suggestion all{boards_.front().puzzle->word(id)};
    for (std::size_t board = 0; board < boards_.size(); ++board) {
      Suggestion one = scorers_[board].describe(id);
      one.chance *= 1 - boards_[board].unlisted_chance;
      all.bits += one.bits;
      all.expected_remaining += one.expected_remaining;
      all.worst_case = std::max(all.worst_case, one.worst_case);
      all.possible = all.possible || one.possible;
      all.chance = 1 - (1 - all.chance) * (1 - one.chance);
    }
    return all;
  }

  std::span<const OpenBoard> boards_;
  std::deque<GuessScorer> scorers_;
  std::vector<double> heaviest_;
  std::vector<WordId> sure_;  // In order.
};

}  // namespace

void require_boards(const Options& options, int boards) {
  if (boards < 1 || boards > kMaxBoards) {
    throw Error("option.bad_integer", "boards", boards, 1, kMaxBoards);
  }
  if (options.hard_mode != HardMode::off) {
    throw Error("option.conflict", "boards", name_of(options.hard_mode));
  }
  if (options.own || options.strategy != Strategy::entropy)
    throw Error("boards.strategy", options.own ? options.own->name : name_of(options.strategy));
}

std::vector<Suggestion> rank_for_boards(std::span<const OpenBoard> boards, std::size_t top,
                                        const Progress& progress) {
  return top == 0 ? std::vector<Suggestion>() : BoardRanking(boards).best(top, progress);
}

}  // namespace motus
