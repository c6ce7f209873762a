#include "solve/plain_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include "harness/test.hpp"

namespace motus::test {
namespace {

std::map<Verdict, std::vector<Word>> plain_split(const Word& guess,
                                                 const std::vector<Word>& targets) {
  std::map<Verdict, std::vector<Word>> parts;
  for (const Word& target : targets) parts[verdict(guess, target)].push_back(target);
  return parts;
}

bool uses_what_was_revealed(const Word& guess, const Row& row) {
  std::string unused(guess.begin(), guess.end());
  for (int i = 0; i < guess.size(); ++i) {
    if (row.verdict[i] == Tile::placed && guess[i] != row.guess[i]) return false;
    if (row.verdict[i] == Tile::absent) continue;
    const std::size_t copy = unused.find(row.guess[i]);
    if (copy == std::string::npos) return false;
    unused.erase(copy, 1);
  }
  return true;
}

}  // namespace

Lexicon SmallGame::lexicon() const {
  WordList accepted{guesses};
  for (const auto& [word, weight] : weights) accepted.weights.push_back(weight);
  const Lexicon lexicon(WordList{targets}, std::move(accepted));
  return probes ? with_vocabulary(lexicon, *probes) : lexicon;
}

std::vector<Word> legal_after(std::vector<Word> guesses, const Row& row, HardMode mode) {
  std::erase_if(guesses, [&](const Word& guess) {
    if (mode == HardMode::ultra_hard) return verdict(row.guess, guess) != row.verdict;
    return mode == HardMode::hard && !uses_what_was_revealed(guess, row);
  });
  return guesses;
}

SmallGame random_game(Random& random, int length, int alphabet, int targets, int other_guesses) {
  SmallGame game;
  game.options.rules = random.below(2) == 0 ? Rules::motus : Rules::wordle;
  game.options.hard_mode =
      random.pick(std::array{HardMode::hard, HardMode::off, HardMode::off, HardMode::ultra_hard});
  const std::size_t family_position = 1 + random.below(length - 1);
  std::string letters;
  const auto draw = [&](bool in_family) {
    if (!in_family || letters.empty()) letters = random_word(random, length, alphabet).str();
    letters[family_position] = static_cast<char>('A' + random.below(alphabet));
    if (game.options.rules == Rules::motus) letters[0] = 'B';
    return Word(letters);
  };
  std::set<Word> words;
  for (int i = 0; i < targets; ++i) words.insert(draw(random.below(4) != 0));
  game.targets.assign(words.begin(), words.end());
  for (int i = 0; i < other_guesses; ++i) words.insert(draw(false));
  game.guesses.assign(words.begin(), words.end());
  return game;
}

SmallGame scattered_game(Random& random, int length, int alphabet, std::size_t targets,
                         std::size_t other_guesses) {
  std::set<Word> words;
  const auto grown_to = [&](std::size_t count) {
    while (words.size() < count) words.insert(random_word(random, length, alphabet));
    return std::vector(words.begin(), words.end());
  };
  return {grown_to(targets), grown_to(targets + other_guesses), {Rules::wordle}};
}

int plain_collisions(const Word& guess, const std::vector<Word>& targets) {
  std::set<Verdict> verdicts;
  for (const Word& target : targets) verdicts.insert(verdict(guess, target));
  return static_cast<int>(targets.size() - verdicts.size());
}

std::vector<Suggestion> plain_ranking(const std::vector<Word>& targets,
                                      const std::vector<Word>& guesses, Strategy strategy) {
  std::vector<Suggestion> all;
  const auto count = static_cast<double>(targets.size());
  for (const Word& guess : guesses) {
    Suggestion next{guess};
    for (const auto& [tiles, part] : plain_split(guess, targets)) {
      const auto size = static_cast<double>(part.size());
      next.bits -= size / count * std::log2(size / count);
      next.expected_remaining += size * size / count;
      next.worst_case = std::max(next.worst_case, static_cast<int>(part.size()));
      next.possible = next.possible || tiles.is_win();
    }
    if (next.possible || next.worst_case < count) all.push_back(next);
  }
  std::ranges::stable_sort(all, [&](const Suggestion& a, const Suggestion& b) {
    if (strategy == Strategy::minimax && a.worst_case != b.worst_case)
      return a.worst_case < b.worst_case;
    if (std::abs(a.bits - b.bits) > 1e-9) return a.bits > b.bits;
    return a.possible && !b.possible;
  });
  return all;
}

int plain_greedy_total(const std::vector<Word>& targets, const std::vector<Word>& guesses,
                       const Options& options) {
  if (targets.size() == 1) return 1;
  const Word guess = plain_ranking(targets, guesses, options.strategy).front().word;
  int total = static_cast<int>(targets.size());
  for (const auto& [tiles, part] : plain_split(guess, targets)) {
    if (tiles.is_win()) continue;
    total +=
        plain_greedy_total(part, legal_after(guesses, {guess, tiles}, options.hard_mode), options);
  }
  return total;
}

int ExhaustiveSearch::weight_of(const std::vector<Word>& targets) const {
  int sum = 0;
  for (const Word& target : targets) sum += weights_.empty() ? 1 : weights_.at(target);
  return sum;
}

bool ExhaustiveSearch::may_play(const Word& guess, const std::vector<Word>& targets) const {
  if (!probes_ || std::ranges::binary_search(*probes_, guess)) return true;
  return std::ranges::count(targets, guess) > 0 &&
         std::ranges::all_of(
             targets, [&](const Word& other) { return weight_of({other}) <= weight_of({guess}); });
}

double ExhaustiveSearch::least_score(const std::vector<Word>& targets,
                                     const std::vector<Word>& guesses, int tries) {
  if (tries < 1) return (1 + kGuessesPerLoss) * weight_of(targets);
  const std::tuple key{tries, spaced(targets), mode_ == HardMode::off ? "" : spaced(guesses)};
  if (const auto found = scores_.find(key); found != scores_.end()) return found->second;
  double best = std::numeric_limits<double>::infinity();
  for (const Word& guess : guesses) {
    if (!may_play(guess, targets)) continue;
    double score = weight_of(targets);
    for (const auto& [tiles, part] : plain_split(guess, targets)) {
      if (!tiles.is_win())
        score += least_score(part, legal_after(guesses, {guess, tiles}, mode_), tries - 1);
    }
    best = std::min(best, score);
  }
  return scores_[key] = best;
}

std::optional<int> ExhaustiveSearch::total_with(const Opening& opening,
                                                const std::vector<Word>& targets,
                                                const std::vector<Word>& guesses, int tries) {
  // In a hard mode, an opening ends at its first illegal word.
  if (opening.empty() || (mode_ != HardMode::off && std::ranges::count(guesses, opening[0]) == 0))
    return least_total(targets, guesses, tries);
  if (tries < 1) return std::nullopt;
  const Word& guess = opening.front();
  const Opening later(opening.begin() + 1, opening.end());
  int total = weight_of(targets);
  for (const auto& [tiles, part] : plain_split(guess, targets)) {
    if (tiles.is_win()) continue;
    const auto rest =
        mode_ == HardMode::off
            ? total_with(later, part, guesses, tries - 1)
            : total_with(later, part, legal_after(guesses, {guess, tiles}, mode_), tries - 1);
    if (!rest) return std::nullopt;
    total += *rest;
  }
  return total;
}

std::optional<int> ExhaustiveSearch::least_total(const std::vector<Word>& targets,
                                                 const std::vector<Word>& guesses, int tries) {
  if (tries < 1) return std::nullopt;
  if (targets.size() == 1) return weight_of(targets);
  const std::tuple key{tries, spaced(targets), mode_ == HardMode::off ? "" : spaced(guesses)};
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  std::optional<int> best;
  for (const Word& guess : guesses) {
    if (!may_play(guess, targets)) continue;
    const std::optional<int> total = total_with({guess}, targets, guesses, tries);
    if (total && (!best || total < best)) best = total;
  }
  return known_[key] = best;
}

int ExhaustiveSearch::least_loss(const std::vector<Word>& targets, const std::vector<Word>& guesses,
                                 int tries, const std::optional<Word>& first) {
  if (tries < 1) return weight_of(targets);
  if (first) {
    int lost = 0;
    for (const auto& [tiles, part] : plain_split(*first, targets)) {
      if (!tiles.is_win())
        lost += least_loss(part, legal_after(guesses, {*first, tiles}, mode_), tries - 1);
    }
    return lost;
  }
  const std::tuple key{tries, spaced(targets), mode_ == HardMode::off ? "" : spaced(guesses)};
  if (const auto found = losses_.find(key); found != losses_.end()) return found->second;
  int best = weight_of(targets);
  for (const Word& guess : guesses) {
    if (best > 0 && may_play(guess, targets))
      best = std::min(best, least_loss(targets, guesses, tries, guess));
  }
  return losses_[key] = best;
}

std::optional<ExhaustiveSearch::Games> ExhaustiveSearch::least_games(
    const std::vector<Word>& targets, const std::vector<Word>& guesses, int tries,
    const std::optional<Word>& first) {
  if (tries < 1) return std::nullopt;
  if (first) {
    Games all{weight_of(targets)};
    for (const auto& [tiles, part] : plain_split(*first, targets)) {
      const std::optional<Games> own =
          tiles.is_win()
              ? Games{0, 0, 1}
              : least_games(part, legal_after(guesses, {*first, tiles}, mode_), tries - 1);
      if (!own) return std::nullopt;
      all.total += own->total;
      if (own->worst + 1 > all.worst) all = {all.total, own->worst + 1, 0};
      if (own->worst + 1 == all.worst) all.at_worst += own->at_worst;
    }
    return all;
  }
  if (targets.size() == 1) return Games{weight_of(targets), 1, 1};
  const std::tuple key{tries, spaced(targets), mode_ == HardMode::off ? "" : spaced(guesses)};
  if (const auto found = games_.find(key); found != games_.end()) return found->second;
  std::optional<Games> best;
  for (const Word& guess : guesses) {
    if (!may_play(guess, targets)) continue;
    const std::optional<Games> own = least_games(targets, guesses, tries, guess);
    if (own && (!best || *own < *best)) best = own;
  }
  return games_[key] = best;
}

SmallGame varied_game(Random& random, int round, int targets) {
  SmallGame game = random_game(random, random.pick(std::array{3, 3, 4, 7}),
                               random.pick(std::array{5, 8, 12}), targets, round % 7);
  game.options.strategy = Strategy::optimal;
  if (round % 3 == 0) {
    game.options.prior = Prior::frequency;
    game.targets = game.guesses;
    const std::size_t heaviest = random.pick(std::array{2U, 50U});
    for (const Word& word : game.targets)
      game.weights[word] = 1 + static_cast<int>(random.below(heaviest));
  }
  if (round % 5 == 0)
    game.probes.emplace(game.guesses.begin(), game.guesses.end() - std::ssize(game.guesses) / 3);
  return game;
}

}  // namespace motus::test
