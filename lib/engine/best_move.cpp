#include "engine/best_move.hpp"

#include <algorithm>
#include <optional>

#include "base/parallel.hpp"
#include "engine/play_out.hpp"
#include "engine/quick_search.hpp"
#include "search/bounded_search.hpp"
#include "search/guess_scorer.hpp"
#include "search/ranking.hpp"

namespace motus {
namespace {

constexpr double kSameFigure = 1e-9;

// An estimate of the chance of losing is no finer than this.
constexpr double kEstimatedRiskMargin = 0.01;

// Among many words, two moves that an estimate sets closer than this may rank either way.
constexpr double kEstimatedGuessesMargin = 0.025;
constexpr std::size_t kManyWords = 200;

// Of the safest moves, the one with the fewest guesses. The first is the played one, and keeps a
// tie. Where every move can lose, the safest are those within `margin` of the least chance.
Move best_of(const std::vector<Move>& moves, double margin) {
  const double least = std::ranges::min(moves, {}, &Move::loss_chance).loss_chance;
  const double allowed =
      least == 0 ? 0 : std::min(least + margin, moves.front().loss_chance) * (1 + kSameFigure);
  std::optional<Move> best;
  for (const Move& move : moves) {
    if (move.loss_chance > allowed) continue;
    const double saved = best ? best->expected_guesses - move.expected_guesses : 1;
    if (saved > kSameFigure ||
        (saved > -kSameFigure && move.loss_chance < best->loss_chance - kSameFigure)) {
      best = move;
    }
  }
  return *best;
}

double score_of(const Move& move) {
  return move.expected_guesses + kGuessesPerLoss * move.loss_chance;
}

class MoveJudge {
 public:
  MoveJudge(const Puzzle& puzzle, WordId played, const Progress& progress)
      : puzzle_(puzzle),
        start_(puzzle.start()),
        played_(played),
        progress_(progress),
        scorer_(puzzle, start_, Criterion::entropy),
        weight_(weight_of(puzzle, start_)) {}

  std::optional<Choice> prove() const {
    std::optional<Searched> played;
    std::optional<Searched> best;
    parallel_in_order(2, [&](std::size_t i) {
      (i == 0 ? played : best) = search_from(i == 0 ? std::optional(played_) : std::nullopt);
    });
    if (!played || !best || !best->least_risk) return std::nullopt;
    // Beside a move that always wins, it is enough to know that the played one can lose.
    if (!played->least_risk && best->move.loss_chance > 0) return std::nullopt;

    Move own = played->move;
    if (own.loss_chance > 0) own = best_of({own, estimate(played_, [](double) {}).move}, 0);
    const Move better = best_of({own, best->move}, 0);
    return Choice{better.word == own.word ? better : own, better, true};
  }

  // By the search that gives advice, so that the review agrees with it.
  std::optional<Choice> appraise_under_prior() const {
    const std::optional<Appraisal> found = appraise(puzzle_, start_, 1, progress_, played_);
    if (!found) return std::nullopt;
    const auto move_for = [&](const Outlook& guess) {
      return Move{puzzle_.word(guess.word), scorer_.describe(guess.word).bits, guess.guesses,
                  guess.loss_chance};
    };
    Choice choice{move_for(*found->imposed), move_for(found->best.front())};
    // A proof is about the strategies that always win, so it stands only where none does better.
    if (const std::optional<Choice> proven =
            choice.best.loss_chance == 0 ? prove() : std::nullopt) {
      const auto is_no_worse = [](const Move& a, const Move& b) {
        return score_of(a) <= score_of(b) + kSameFigure;
      };
      if (is_no_worse(proven->best, choice.best) && is_no_worse(proven->best, choice.played)) {
        choice.best = proven->best;
        choice.proven =
            proven->played.loss_chance > 0 || is_no_worse(proven->played, choice.played);
        if (is_no_worse(proven->played, choice.played)) choice.played = proven->played;
      }
    }
    if (score_of(choice.played) <= score_of(choice.best) + kSameFigure) choice.best = choice.played;
    return choice;
  }

  Choice estimate(const std::function<void(double)>& on_share) const {
    const std::vector<WordId> ids = moves_to_try();
    std::vector<Estimate> estimates(ids.size());
    parallel_in_order(ids.size(), [&](std::size_t i) {
      estimates[i] = estimate(
          ids[i], [&](double share) { on_share(share / static_cast<double>(ids.size())); });
    });
    // The played move, then the others from the fewest guesses up, while they can be the best.
    std::stable_sort(estimates.begin() + 1, estimates.end(), [](const auto& a, const auto& b) {
      return a.move.expected_guesses < b.move.expected_guesses - kSameFigure;
    });
    std::vector<Move> moves;
    QuickSearch for_played(puzzle_, progress_);
    QuickSearch for_others(puzzle_, progress_);
    for (const Estimate& next : estimates) {
      const auto is_safe_and_shorter = [&](const Move& move) {
        return move.loss_chance == 0 && move.expected_guesses < next.move.expected_guesses;
      };
      if (std::ranges::any_of(moves, is_safe_and_shorter)) break;
      moves.push_back(
          without_loss(next, moves.empty() ? for_played : for_others).value_or(next.move));
    }
    return {moves.front(), best_of(moves, kEstimatedRiskMargin)};
  }

 private:
  struct Searched {
    Move move;
    bool least_risk;  // Its chance of losing is proven least, and not only to be above 0.
  };

  struct Estimate {
    Move move;
    GameSums sure;                // The guess itself, and the branches in which `entropy` wins.
    std::vector<Position> risky;  // The others.
  };

  Move move_of(WordId guess, const GameSums& sums) const {
    return {puzzle_.word(guess), scorer_.describe(guess).bits, sums.guesses / weight_,
            sums.lost / weight_};
  }
  Move move_of(const Node& tree) const {
    return move_of(*puzzle_.find(tree.guess), sums_of(puzzle_, tree, start_.tries));
  }

  // Nothing unless it is proven that the move is best, or that it can lose.
  std::optional<Searched> search_from(std::optional<WordId> first) const {
    QuickSearch search(puzzle_, progress_);
    const auto winning = search.find(start_, QuickSearch::Goal::fewest_guesses, first);
    if (!winning || !winning->finished) return std::nullopt;
    if (winning->always_wins) return Searched{move_of(winning->tree), true};
    // The search counts the words lost, and not their weight.
    if (puzzle_.weighted()) return Searched{move_of(winning->tree), false};
    const auto safest = search.find(start_, QuickSearch::Goal::fewest_losses, first);
    return Searched{move_of((safest ? safest : winning)->tree), safest && safest->finished};
  }

  Estimate estimate(WordId guess, const std::function<void(double)>& on_share) const {
    Estimate result{.sure = {weight_, 0}};
    GameSums all = result.sure;
    const auto take = [&](const Position& position, const GameSums& sums) {
      on_share(static_cast<double>(position.targets.size()) /
               static_cast<double>(start_.targets.size()));
      all += sums;
      if (sums.lost == 0) {
        result.sure += sums;
      } else {
        result.risky.push_back(position);
      }
    };
    play_out_each(puzzle_, puzzle_.branches(start_, guess), progress_, take);
    result.move = move_of(guess, all);
    std::ranges::stable_sort(result.risky, std::greater(),
                             [](const Position& position) { return position.targets.size(); });
    return result;
  }

  // A loss may be the fault of `entropy` and not of the move, so the exact search takes over.
  std::optional<Move> without_loss(const Estimate& estimated, QuickSearch& search) const {
    GameSums sums = estimated.sure;
    for (const Position& position : estimated.risky) {
      if (position.tries < 2) return std::nullopt;
      const auto found = search.find(position, QuickSearch::Goal::any_win);
      if (!found || !found->always_wins) return std::nullopt;
      sums += sums_of(puzzle_, found->tree, position.tries);
    }
    return move_of(*puzzle_.find(estimated.move.word), sums);
  }

  // The played move, the most informative guesses, and the most informative of those that can win.
  std::vector<WordId> moves_to_try() const {
    // A play-out takes time in proportion to these pairs, so a huge position gets fewer moves.
    constexpr std::size_t kPairsInAll = 500'000'000;
    const std::size_t pairs =
        start_.targets.size() * puzzle_.words().size() * (puzzle_.weighted() ? 2 : 1);
    const std::size_t count = std::clamp<std::size_t>(kPairsInAll / pairs, 2, 16);
    std::vector<WordId> ids{played_};
    const auto add = [&](WordId id) {
      if (std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
    };
    for (const WordId id : rank_guesses(puzzle_, start_, Criterion::entropy, count, progress_)) {
      add(id);
    }
    const Puzzle targets(puzzle_, start_.targets);
    for (const WordId id :
         rank_guesses(targets, targets.start(), Criterion::entropy, count / 2, progress_))
      add(start_.targets[id]);
    if (start_.tries == 1) add(likeliest_target(puzzle_, start_));
    return ids;
  }

  const Puzzle& puzzle_;
  const Position& start_;
  WordId played_;
  const Progress& progress_;
  GuessScorer scorer_;
  double weight_;
};

}  // namespace

Choice judge_move(const Puzzle& puzzle, WordId played, const Progress& progress,
                  const std::function<void(double)>& on_share) {
  const MoveJudge judge(puzzle, played, progress);
  // With one try or one word left there is nothing to search: the likeliest word is the best.
  const bool is_obvious = puzzle.start().tries == 1 || puzzle.start().targets.size() == 1;
  std::optional<Choice> searched;
  if (!is_obvious) searched = puzzle.weighted() ? judge.appraise_under_prior() : judge.prove();
  Choice choice = searched ? *searched : judge.estimate(on_share);
  choice.proven = choice.proven || is_obvious;
  const bool is_as_safe = puzzle.weighted() || choice.played.loss_chance <= choice.best.loss_chance;
  if (!choice.proven && puzzle.start().targets.size() > kManyWords && is_as_safe &&
      score_of(choice.played) < score_of(choice.best) + kEstimatedGuessesMargin) {
    choice.best = choice.played;
  }
  return choice;
}

}  // namespace motus
