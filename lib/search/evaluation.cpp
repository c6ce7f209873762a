#include "search/evaluation.hpp"

#include <algorithm>
#include <functional>

#include "search/tree.hpp"

namespace motus {
namespace {

// `figure(plan, guesses)` is that of one game.
double weighted_mean_of(const Evaluation& evaluation,
                        const std::function<double(const Plan&, std::size_t)>& figure) {
  std::vector<Word> targets;
  std::vector<double> figures;
  for (const Plan& plan : evaluation.classes) {
    for_each_game(plan.root, [&](const std::vector<const Node*>& path) {
      targets.push_back(path.back()->guess);
      figures.push_back(figure(plan, path.size()));
    });
  }
  return weighted_mean(targets, figures, evaluation.lexicon);
}

// The weights of one class, looked up together.
class WeightedTargets {
 public:
  WeightedTargets(const Lexicon& lexicon, ClassKey key)
      : words_(lexicon.targets(key)), weights_(lexicon.weights(words_)) {}

  double weight_of(const Word& word) const {
    return weights_[std::ranges::lower_bound(words_, word) - words_.begin()];
  }
  double heaviest() const { return std::ranges::max(weights_); }

 private:
  std::vector<Word> words_;
  std::vector<double> weights_;
};

}  // namespace

bool Evaluation::proven() const { return std::ranges::all_of(classes, &Plan::proven); }

std::optional<std::int64_t> Evaluation::lower_bound() const {
  std::int64_t total = 0;
  for (const Plan& plan : classes) {
    if (!plan.lower_bound) return std::nullopt;
    total += *plan.lower_bound;
  }
  return total;
}

std::vector<Opening> Evaluation::restricted_to() const {
  std::vector<Opening> openings;
  for (const Plan& plan : classes) {
    openings.insert(openings.end(), plan.restricted_to.begin(), plan.restricted_to.end());
  }
  return openings;
}

Coverage Evaluation::coverage() const {
  Coverage all{vocabulary_of(lexicon)};
  for (const Plan& plan : classes) {
    all.probes += plan.coverage.probes;
    all.accepted += plan.coverage.accepted;
  }
  return all;
}

std::optional<Losses> Evaluation::losses() const {
  Losses all;
  for (const Plan& plan : classes) all += plan.losses.value_or(Losses());
  return all.lost > 0 ? std::optional(all) : std::nullopt;
}

double WeightedStatistics::mean() const {
  double sum = 0;
  for (const auto& [guesses, own] : histogram) sum += guesses * own;
  return sum / weight;
}

WeightedStatistics& WeightedStatistics::operator+=(const WeightedStatistics& other) {
  weight += other.weight;
  lost += other.lost;
  for (const auto& [guesses, own] : other.histogram) histogram[guesses] += own;
  return *this;
}

std::map<ClassKey, WeightedStatistics> Evaluation::weighted_by_class(Rules rules) const {
  std::map<ClassKey, WeightedStatistics> found;
  for (const Plan& plan : classes) {
    const WeightedTargets targets(lexicon, plan.key);
    for_each_game(plan.root, [&](const std::vector<const Node*>& path) {
      WeightedStatistics& own = found[ClassKey::of(path.back()->guess, rules)];
      const double weight = targets.weight_of(path.back()->guess);
      own.weight += weight;
      own.lost += std::ssize(path) > options.tries ? weight : 0;
      own.histogram[static_cast<int>(path.size())] += weight;
    });
  }
  return found;
}

WeightedStatistics Evaluation::weighted() const {
  WeightedStatistics all;
  for (const auto& [key, own] : weighted_by_class(Rules::wordle)) all += own;
  return all;
}

std::vector<GamePath> Evaluation::hardest(std::size_t count) const {
  std::vector<GamePath> games;
  const auto keep_if_hard = [&](const std::vector<const Node*>& path, const auto& is_shown) {
    const auto place = std::ranges::partition_point(games, [&](const GamePath& kept) {
      return kept.size() != path.size() ? kept.size() > path.size()
                                        : kept.back() < path.back()->guess;
    });
    if (static_cast<std::size_t>(place - games.begin()) == count || !is_shown(path.back()->guess))
      return;
    games.insert(place, guesses_along(path));
    if (games.size() > count) games.pop_back();
  };
  for (const Plan& plan : classes) {
    std::optional<WeightedTargets> targets;
    if (weighted_mean) targets.emplace(lexicon, plan.key);
    constexpr double kLikelyShare = 0.1;
    const double heaviest = targets ? targets->heaviest() : 0;
    // As in advice, a crude word shows if it is the likeliest.
    const auto is_shown = [&](const Word& word) {
      if (!targets) return true;
      const double weight = targets->weight_of(word);
      return weight == heaviest ||
             (weight >= kLikelyShare * heaviest && !is_withheld(lexicon, word));
    };
    for_each_game(plan.root,
                  [&](const std::vector<const Node*>& path) { keep_if_hard(path, is_shown); });
  }
  return games;
}

Evaluation evaluation_of(const Lexicon& lexicon, const Options& options, Plans plans) {
  Evaluation evaluation{lexicon, options, std::move(plans.classes)};
  evaluation.options.tries = plans.tries;
  evaluation.nodes = plans.nodes;
  evaluation.cut_short = plans.cut_short;
  evaluation.open_openers = plans.open_openers;
  for (const Plan& plan : evaluation.classes)
    add_games(evaluation.statistics, plan.root, plans.tries);
  if (options.prior == Prior::uniform) return evaluation;

  evaluation.weighted_mean = weighted_mean_of(
      evaluation, [](const Plan&, std::size_t guesses) { return static_cast<double>(guesses); });
  if (!evaluation.lower_bound()) return evaluation;
  evaluation.weighted_lower_bound =
      weighted_mean_of(evaluation, [](const Plan& plan, std::size_t guesses) {
        return plan.proven ? static_cast<double>(guesses) : *plan.weighted_lower_bound;
      });
  return evaluation;
}

double weighted_mean(const std::vector<Word>& targets, const std::vector<double>& costs,
                     const Lexicon& lexicon) {
  const std::vector<double> weights = lexicon.weights(targets);
  double total = 0;
  double weighted = 0;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    total += weights[i];
    weighted += weights[i] * costs[i];
  }
  return targets.empty() ? 0 : weighted / total;
}

}  // namespace motus
