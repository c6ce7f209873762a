#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "motus/boards.hpp"
#include "motus/random.hpp"
#include "search/boards/board_ranking.hpp"
#include "search/scope.hpp"
#include "search/search_controls.hpp"
#include "search/tree.hpp"

namespace motus {
namespace {

// The targets of all the classes end to end, each a stretch of a line as long as its weight.
class SecretPool {
 public:
  SecretPool(const Engine& engine, const std::vector<ClassKey>& classes) {
    for (const ClassKey key : classes) {
      starts_.push_back(words_.size());
      std::ranges::copy(engine.lexicon().targets(key), std::back_inserter(words_));
    }
    starts_.push_back(words_.size());
    weights_ = engine.options().prior == Prior::frequency ? engine.lexicon().weights(words_)
                                                          : std::vector<double>(words_.size(), 1);
    std::partial_sum(weights_.begin(), weights_.end(), std::back_inserter(ends_));
  }

  // The first secret chooses the class.
  std::vector<Word> draw(int count, Random& random) const {
    std::vector<std::size_t> drawn{pick(ends_, random)};
    const auto end = std::ranges::upper_bound(starts_, drawn.front());
    std::vector<double> left(weights_.begin() + end[-1], weights_.begin() + *end);
    std::vector<double> ends(left.size());
    while (std::ssize(drawn) < count) {
      left[drawn.back() - end[-1]] = 0;
      std::partial_sum(left.begin(), left.end(), ends.begin());
      drawn.push_back(end[-1] + pick(ends, random));
    }
    std::vector<Word> secrets;
    secrets.reserve(drawn.size());
    for (const std::size_t index : drawn) secrets.push_back(words_[index]);
    return secrets;
  }

 private:
  // The stretch that holds a random point. Never an empty one, whatever the rounding.
  static std::size_t pick(const std::vector<double>& ends, Random& random) {
    const double fraction = static_cast<double>(random.below(std::uint64_t{1} << 53)) * 0x1p-53;
    const auto last = std::ranges::lower_bound(ends, ends.back());
    return std::upper_bound(ends.begin(), last, fraction * ends.back()) - ends.begin();
  }

  std::vector<Word> words_;
  std::vector<std::size_t> starts_;  // Of each class, then the end.
  std::vector<double> weights_;
  std::vector<double> ends_;
};

void play_boards(const Puzzle& puzzle, const Opening& opening, const Progress& progress,
                 BoardsGame& game) {
  std::vector<OpenBoard> open(game.secrets.size(), {&puzzle, puzzle.start()});
  std::vector<Word> secrets = game.secrets;
  while (!open.empty()) {
    progress.throw_if_stopped();
    const std::size_t turn = game.guesses.size();
    const Word guess =
        turn < opening.size() ? opening[turn] : rank_for_boards(open, 1, progress).front().word;
    game.guesses.push_back(guess);
    if (const auto won = std::ranges::find(secrets, guess); won != secrets.end()) {
      open.erase(open.begin() + (won - secrets.begin()));
      secrets.erase(won);
    }
    for (std::size_t board = 0; board < open.size(); ++board) {
      const Verdict seen = verdict(guess, secrets[board]);
      Position& position = open[board].position;
      std::erase_if(position.targets,
                    [&](WordId id) { return verdict(guess, puzzle.word(id)) != seen; });
      --position.tries;
    }
  }
}

void play_class(const Engine& engine, ClassKey key, Opening opening, const Progress& progress,
                std::vector<BoardsGame>& games) {
  std::vector<BoardsGame*> own;
  for (BoardsGame& game : games) {
    if (key.holds(game.secrets.front())) own.push_back(&game);
  }
  if (own.empty()) return;
  const Puzzle puzzle(engine.lexicon(), engine.options(), key, {}, opening);
  if (opening.empty()) {  // The first guess is the same in every game.
    const std::vector<OpenBoard> start(own.front()->secrets.size(), {&puzzle, puzzle.start()});
    opening = {rank_for_boards(start, 1, progress).front().word};
  }
  parallel_in_order(own.size(), [&](std::size_t index) {
    play_boards(puzzle, opening, progress, *own[index]);
    progress.advance(1);
  });
}

double standard_error_of(const Statistics& statistics) {
  if (statistics.targets < 2) return 0;
  double squares = 0;
  for (const auto& [guesses, count] : statistics.histogram) {
    squares += static_cast<double>(count) * std::pow(guesses - statistics.mean(), 2);
  }
  const auto games = static_cast<double>(statistics.targets);
  return std::sqrt(squares / (games - 1) / games);
}

}  // namespace

std::vector<BoardsGame> BoardsEvaluation::hardest(std::size_t count) const {
  std::vector<std::size_t> order(games.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater<>(),
                           [&](std::size_t i) { return games[i].guesses.size(); });
  std::vector<BoardsGame> longest;
  for (std::size_t i = 0; i < std::min(count, order.size()); ++i)
    longest.push_back(games[order[i]]);
  return longest;
}

BoardsEvaluation evaluate_boards(const Engine& engine, const BoardsDraw& draw, const Scope& scope,
                                 const Controls& controls) {
  require_boards(engine.options(), draw.boards);
  if (draw.games < 1 || draw.games > kMaxBoardsGames) {
    throw Error("option.bad_integer", "games", draw.games, 1, kMaxBoardsGames);
  }
  std::vector<ClassKey> classes = classes_in(engine.lexicon(), engine.options().rules, scope);
  std::erase_if(classes,
                [&](ClassKey key) { return count_targets(engine.lexicon(), {key}) < draw.boards; });
  if (classes.empty()) throw Error("boards.few_targets", draw.boards);

  BoardsEvaluation evaluation{engine.options(), draw, std::vector<BoardsGame>(draw.games)};
  evaluation.alphabet = engine.lexicon().alphabet();
  const SecretPool pool(engine, classes);
  Random random(draw.seed);
  run_under(controls, draw.games, [&](const SearchControls& search) {
    for (BoardsGame& game : evaluation.games) {
      search.progress.throw_if_stopped();
      game.secrets = pool.draw(draw.boards, random);
    }
    for (const ClassKey key : classes) {
      play_class(engine, key, scope.opening, search.progress, evaluation.games);
    }
  });
  for (const BoardsGame& game : evaluation.games) {
    add_game(evaluation.statistics, static_cast<int>(game.guesses.size()), engine.options().tries);
  }
  evaluation.standard_error = standard_error_of(evaluation.statistics);
  return evaluation;
}

}  // namespace motus
