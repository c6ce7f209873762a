#include "search/scope.hpp"

#include <algorithm>

#include "search/puzzle.hpp"

namespace motus {
namespace {

Scope narrowed_to_opening(Scope scope, Rules rules, const Alphabet& alphabet) {
  if (scope.opening.empty()) return scope;
  const Word& first = scope.opening.front();
  if (scope.lengths &&
      (first.size() < scope.lengths->first || first.size() > scope.lengths->second)) {
    throw Error("eval.opener_elsewhere", alphabet.spell(first), "length");
  }
  if (scope.first_letter && scope.first_letter != first[0]) {
    throw Error("eval.opener_elsewhere", alphabet.spell(first), "first-letter");
  }
  for (const Word& word : scope.opening) {
    require_in_class(word, ClassKey::of(first, rules), alphabet);
    if (std::ranges::count(scope.opening, word) > 1)
      throw Error("eval.opening_repeats", alphabet.spell(word));
  }
  scope.lengths = {first.size(), first.size()};
  if (rules == Rules::motus) scope.first_letter = first[0];
  return scope;
}

}  // namespace

std::vector<ClassKey> classes_in(const Lexicon& lexicon, Rules rules, const Scope& scope) {
  if (scope.first_letter && rules != Rules::motus) {
    throw Error("option.needs_value", "first-letter", "rules", "motus");
  }
  const Scope narrow = narrowed_to_opening(scope, rules, lexicon.alphabet());
  const int usual = default_length(rules);
  const std::pair<int, int> range = narrow.lengths.value_or(std::pair(usual, usual));
  std::vector<ClassKey> keys = lexicon.classes(rules);
  std::erase_if(
      keys, [&](ClassKey key) { return key.length < range.first || key.length > range.second; });
  if (keys.empty()) require_length(lexicon, range.first);
  for (const Word& word : scope.opening) {
    if (!lexicon.accepts(word))
      throw Error("eval.opener_not_accepted", lexicon.alphabet().spell(word));
  }
  if (narrow.first_letter) {
    std::erase_if(keys, [&](ClassKey key) { return key.first_letter != *narrow.first_letter; });
  }
  if (keys.empty()) throw Error("solve.empty_class");
  return keys;
}

std::int64_t count_targets(const Lexicon& lexicon, const std::vector<ClassKey>& classes) {
  std::size_t count = 0;
  for (const ClassKey key : classes) count += lexicon.count_targets(key);
  return static_cast<std::int64_t>(count);
}

}  // namespace motus
