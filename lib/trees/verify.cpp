#include <algorithm>

#include "base/text.hpp"
#include "search/evaluation.hpp"
#include "search/scope.hpp"
#include "trees/digest.hpp"
#include "trees/replay.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

Evaluation verify_text(const std::string& text, const std::string& name, const Lexicon& lexicon,
                       const GivenRules& given, const Scope& scope) {
  Options options;
  Lexicon words = lexicon_for(lexicon, given.prior);
  bool other_lists = false;
  std::optional<Replay> replay;
  const auto start = [&](const TreeHeader& header) {
    options = given.overrule({header.rules, header.tries, header.hard_mode});
    require_valid(options);
    if (header.game && !real_game_of(words)) words = lexicon_for(*header.game, words);
    const bool is_built_in = Lexicon::Parts::of(words).guesses->is_built_in();
    if (header.vocabulary && is_built_in) words = with_vocabulary(words, *header.vocabulary);
    if (header.all_targets) words = with_guesses_as_targets(words);
    if (header.edition == Edition::first) words = first_edition_of(words);
    replay.emplace(words, options.rules, options.hard_mode);
    other_lists =
        !header.digest.empty() && header.digest != digest_of(words, options, header.classes);
  };
  const auto add = [&](std::span<const ClaimedRow> rows, std::size_t line) {
    replay->add(rows, line);
  };
  read_tree(text, name, lexicon, start, add);

  const std::vector<ClassKey> seen = replay->classes();
  if (seen.empty()) throw Error("tree.empty", name);
  Plans plans{{}, options.tries};
  for (const ClassKey key : classes_to_cover(words, options.rules, seen, scope)) {
    plans.classes.push_back({key, replay->take(key)});
  }
  if (plans.classes.empty()) throw Error("solve.empty_class");
  Evaluation evaluation = evaluation_of(words, options, std::move(plans));
  evaluation.source = Evaluation::Source::tree_file;
  evaluation.other_lists = other_lists;
  return evaluation;
}

}  // namespace

void read_tree(std::string_view text, const std::string& name, const Lexicon& lexicon,
               const std::function<void(const TreeHeader&)>& on_header, const GameSink& on_game) {
  if (trim(text).starts_with('{')) {
    const Lexicon all = lexicon.with_all_targets();
    read_json_tree(text, name, lexicon.alphabet(), count_targets(all, all.classes(Rules::wordle)),
                   on_header, on_game);
  } else {
    on_header({.tries = kDefaultTries});
    read_text_tree(text, name, lexicon.alphabet(), on_game);
  }
}

std::vector<ClassKey> classes_to_cover(const Lexicon& lexicon, Rules rules,
                                       const std::vector<ClassKey>& seen, const Scope& scope) {
  std::optional<char> letter = scope.first_letter;
  const auto shares_letter = [&](ClassKey key) { return key.first_letter == seen[0].first_letter; };
  if (!letter && std::ranges::all_of(seen, shares_letter)) letter = seen[0].first_letter;

  std::vector<ClassKey> keys = lexicon.classes(rules);
  std::erase_if(keys, [&](ClassKey key) {
    const bool has_length =
        scope.lengths ? key.length >= scope.lengths->first && key.length <= scope.lengths->second
                      : std::ranges::count(seen, key.length, &ClassKey::length) > 0;
    return !has_length || (letter && key.first_letter != *letter);
  });
  return keys;
}

Evaluation verify_tree(std::string bytes, const std::string& name, const Lexicon& lexicon,
                       const GivenRules& given, const Scope& scope) {
  const std::string text = decode_text(std::move(bytes));
  try {
    return verify_text(text, name, lexicon, given, scope);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::no_answer || is_json_tree(text)) throw;
    // A text tree has no header to say which form of the lists it was made with.
    const std::vector<Lexicon> forms = stored_forms_of(lexicon);
    for (const Lexicon& form : std::span(forms).subspan(1)) {
      try {
        return verify_text(text, name, form, given, scope);
      } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the first fault is the one to tell.
      }
    }
    throw;
  }
}

}  // namespace motus
