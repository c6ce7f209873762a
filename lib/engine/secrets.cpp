#include "engine/secrets.hpp"

#include <algorithm>
#include <map>

#include "base/parallel.hpp"
#include "search/advice.hpp"
#include "search/evaluation.hpp"
#include "search/scope.hpp"

namespace motus {
namespace {

// The advice of `lookahead` searches afresh after each row, and so need not follow one tree. A
// caller's own strategy is asked only about the positions that the secrets reach.
bool is_planned(const Options& options) {
  return options.strategy != Strategy::lookahead && !options.own;
}

// Follows the plan while a target fits, and from there asks for advice as a player would.
class SecretPlayer {
 public:
  SecretPlayer(const Lexicon& lexicon, const PlanRequest& request, ClassKey key)
      : lexicon_(lexicon),
        request_(request),
        key_(key),
        words_(ClassWords::of(lexicon, request.options.prior, key)) {}

  Node play(const Node* planned, const std::vector<Word>& secrets,
            const std::vector<Row>& rows = {}) const {
    Node node{planned != nullptr ? planned->guess : unplanned_guess(rows)};
    std::map<Verdict, std::vector<Word>> parts;
    for (const Word& secret : secrets) {
      if (secret != node.guess) parts[verdict(node.guess, secret)].push_back(secret);
      node.wins = node.wins || secret == node.guess;
    }
    if (node.wins && !is_planned(request_.options)) request_.controls.progress.advance(1);
    for (const auto& [tiles, part] : parts) node.children.push_back({.reached_by = tiles});
    parallel_in_order(parts.size(), [&](std::size_t index) {
      const Verdict tiles = node.children[index].reached_by;
      std::vector<Row> next = rows;
      next.push_back({node.guess, tiles});
      node.children[index] = play(next_of(planned, tiles), parts.at(tiles), next);
      node.children[index].reached_by = tiles;
    });
    return node;
  }

 private:
  static const Node* next_of(const Node* planned, const Verdict& tiles) {
    if (planned == nullptr) return nullptr;
    const auto child = std::ranges::find(planned->children, tiles, &Node::reached_by);
    return child == planned->children.end() ? nullptr : &*child;
  }

  Word unplanned_guess(const std::vector<Row>& rows) const {
    const Opening& opening = request_.opening;
    const bool goes_on =
        rows.size() < opening.size() &&
        std::ranges::equal(rows, std::span(opening).first(rows.size()), {}, &Row::guess);
    if (goes_on && Clues(request_.options.hard_mode, rows).allow(opening[rows.size()]))
      return opening[rows.size()];
    AdviceRequest request{request_.options, 1, request_.controls};
    request.controls.progress = request.controls.progress.silent();
    request.controls.on_bounds = nullptr;
    Advice advice = advice_after(lexicon_, key_, rows, request, words_);
    if (advice.suggestions.empty()) {  // A proof gives up where it cannot always win.
      request.options.strategy = Strategy::entropy;
      advice = advice_after(lexicon_, key_, rows, request, words_);
    }
    return advice.suggestions.at(0).word;
  }

  const Lexicon& lexicon_;
  const PlanRequest& request_;
  ClassKey key_;
  std::shared_ptr<const ClassWords> words_;
};

bool is_in_scope(const Word& word, const Scope& scope, Rules rules) {
  const auto [shortest, longest] = *scope.lengths;
  return word.size() >= shortest && word.size() <= longest &&
         word[0] == scope.first_letter.value_or(word[0]) &&
         (scope.opening.empty() || ClassKey::of(scope.opening.front(), rules).holds(word));
}

}  // namespace

Evaluation play_secrets(const Lexicon& lexicon, const Options& options, std::vector<Word> secrets,
                        Scope scope, const Controls& controls) {
  const Lexicon findable = lexicon_for(lexicon, Prior::frequency);
  scope.lengths = scope.lengths.value_or(std::pair(kMinLength, kMaxLength));
  classes_in(findable, options.rules, scope);  // Throws for a scope that makes no sense.
  std::sort(secrets.begin(), secrets.end());
  secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
  std::erase_if(secrets,
                [&](const Word& word) { return !is_in_scope(word, scope, options.rules); });
  if (secrets.empty()) throw Error("eval.no_secret");

  std::vector<Word> unknown;
  std::map<ClassKey, std::vector<Word>> by_class;
  for (const Word& secret : secrets) {
    (findable.is_target(secret) ? by_class[ClassKey::of(secret, options.rules)] : unknown)
        .push_back(secret);
  }
  if (by_class.empty())
    throw Error("eval.no_known_secret", lexicon.alphabet().spell(unknown.front()));

  PlanRequest request{options, {}, scope.opening};
  for (const auto& [key, words] : by_class) {
    if (is_planned(options) && lexicon.count_targets(key) > 0) request.classes.push_back(key);
  }
  Plans played{{}, options.tries};
  bool cut_short = false;
  const std::int64_t games = is_planned(options) ? count_targets(lexicon, request.classes)
                                                 : std::ssize(secrets) - std::ssize(unknown);
  run_under(controls, games, [&](const SearchControls& search) {
    request.controls = search;
    const Plans plans =
        request.classes.empty() ? played : strategy_row(options).plan(lexicon, request);
    played.tries = plans.tries;
    for (const auto& [key, words] : by_class) {
      const auto plan = std::ranges::find(plans.classes, key, &Plan::key);
      const bool has_plan = plan != plans.classes.end();
      cut_short = cut_short || (has_plan && plan->lower_bound && !plan->proven);
      played.classes.push_back(
          {key, SecretPlayer(lexicon, request, key).play(has_plan ? &plan->root : nullptr, words)});
    }
  });
  if (!scope.opening.empty()) played.classes.front().restricted_to = {scope.opening};
  Evaluation evaluation = evaluation_of(lexicon, options, std::move(played));
  evaluation.weighted_mean.reset();  // The secrets are a draw already.
  evaluation.cut_short = cut_short;
  evaluation.unknown = std::move(unknown);
  return evaluation;
}

}  // namespace motus
