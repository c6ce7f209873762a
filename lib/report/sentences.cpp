#include "feedback/notation.hpp"
#include "motus/messages.hpp"
#include "motus/random_play.hpp"
#include "motus/report.hpp"

namespace motus {
namespace {

std::string length_range(int shortest, int longest) {
  return std::to_string(shortest) + (longest == shortest ? "" : "-" + std::to_string(longest));
}

std::string best_strategies(const Comparison& comparison, Language language) {
  std::vector<std::string> names;
  for (const VariantResult& result : comparison.results) {
    if (result.place == 1) names.push_back(comparison.name_of(result.variant));
  }
  return translate(language, names.size() > 1 ? "compare.title_tie" : "compare.title",
                   join(names, ", "));
}

}  // namespace

std::string gap_of(const VariantResult& result, const VariantResult& first, Language language) {
  if (result.rank == first.rank) return "-";
  if (result.place == first.place) return translate(language, "compare.tie");
  std::string gap =
      std::to_string(result.statistics.total_guesses - first.statistics.total_guesses);
  if (result.weighted_mean && first.weighted_mean) {
    const double behind = *result.weighted_mean - *first.weighted_mean;
    if (behind > 1e-12 && behind < 5e-5) return "<" + decimal(1e-4, 4, language);
    gap = decimal(behind, 4, language);
  }
  return gap.starts_with('-') ? gap : "+" + gap;
}

std::string refusal_of(const Advice& advice, Language language) {
  if (const std::optional<std::size_t> index = advice.contradicting_row) {
    return translate(language, "solve.contradiction", *index + 1,
                     text_of(advice.rows[*index], advice.alphabet));
  }
  if (advice.candidates.empty()) {
    return translate(language, advice.known.empty() ? "solve.no_word" : "solve.no_word_known",
                     mask_of(advice.key, advice.alphabet));
  }
  if (!advice.cannot_always_win) return {};
  return translate(language, "solve.cannot_always_win", advice.tries_left,
                   describe(advice.coverage, advice.hard_mode, language));
}

std::string refusal_of(const LetterAdvice& advice, Language language) {
  if (!advice.candidates.empty()) return {};
  return translate(language, "hangman.no_word",
                   advice.position.alphabet().spell(advice.position.mask()));
}

std::string title_of(const Evaluation& evaluation, Language language) {
  using Source = Evaluation::Source;
  const Options& options = evaluation.options;
  std::string player(name_of(options.strategy));
  if (evaluation.source == Source::tree_file) player = translate(language, "eval.title.verified");
  if (options.own) player = translate(language, "eval.title.custom");
  if (evaluation.comparison && evaluation.comparison->kind == Comparison::Kind::strategies) {
    player = best_strategies(*evaluation.comparison, language);
  }
  const std::vector<Plan>& classes = evaluation.classes;
  std::string_view game = options.rules == Rules::motus ? "Motus" : "Wordle";
  if (const auto real = real_game_of(evaluation.lexicon)) game = info_of(*real).title;
  std::string title =
      translate(language, "eval.title", game,
                length_range(classes.front().key.length, classes.back().key.length), player);
  for (const HardModeInfo& info : hard_modes()) {
    if (info.mode == options.hard_mode) return translate(language, info.title, title);
  }
  return title;
}

std::string title_of(const RandomEvaluation& evaluation, Language language) {
  const std::vector<ClassKey>& classes = evaluation.classes;
  return translate(
      language, "eval.title", evaluation.options.rules == Rules::motus ? "Motus" : "Wordle",
      length_range(classes.front().length, classes.back().length),
      translate(language, evaluation.opening.empty() ? "random.title" : "random.title_after",
                text_of(evaluation.opening, evaluation.alphabet)));
}

std::string title_of(const HangmanEvaluation& evaluation, Language language) {
  return translate(
      language, "hangman.title",
      length_range(evaluation.lengths.front().length, evaluation.lengths.back().length));
}

}  // namespace motus
