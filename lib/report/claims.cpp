// Every claim of proof is worded here, with what it covers.

#include <algorithm>
#include <cmath>

#include "motus/messages.hpp"
#include "motus/report.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

using Sentences = std::vector<std::string>;

// Rounded down, so that it stays a lower bound.
std::string mean_bound(double mean, Language language) {
  return decimal(std::floor(mean * 1e4) / 1e4, 4, language);
}

// In words, or as a chance. That is rounded down, so that it stays a lower bound.
std::string amount_of(const Losses& losses, double lost, Language language) {
  if (losses.weight == 0) return translate(language, "claim.loss.words", std::llround(lost));
  const double percent = 100 * losses.shown(lost);
  const int digits =
      percent > 0 ? std::max(2, 2 - static_cast<int>(std::floor(std::log10(percent)))) : 0;
  const double scale = std::pow(10.0, digits);
  return translate(language, "claim.loss.chance",
                   decimal(std::floor(percent * scale) / scale, digits, language));
}

std::string fewest_losses(const Losses& losses, int tries, const std::string& opening,
                          const std::string& words, Language language) {
  return translate(language, opening.empty() ? "claim.loss.proven" : "claim.loss.opening", tries,
                   opening, words, amount_of(losses, losses.lost, language));
}

std::string figures_of(const Bounds& bounds, Language language) {
  if (const auto& losses = bounds.losses) {
    return translate(language, "claim.loss.bounds", amount_of(*losses, losses->lost, language),
                     amount_of(*losses, losses->lower_bound, language));
  }
  if (!bounds.weighted_lower_bound) {
    return bounds.best
               ? translate(language, "solve.bounds", *bounds.best, bounds.lower_bound)
               : translate(language, "solve.bounds_without_win", bounds.tries, bounds.lower_bound);
  }
  const std::string bound = mean_bound(*bounds.weighted_lower_bound, language);
  return bounds.weighted_best
             ? translate(language, "solve.weighted_bounds",
                         decimal(*bounds.weighted_best, 4, language), bound)
             : translate(language, "solve.bounds_without_win", bounds.tries, bound);
}

std::string words_of(const Evaluation& evaluation, Language language) {
  return describe(evaluation.coverage(), evaluation.options.hard_mode, language);
}

// To one or two digits, which is all that an estimate is good for.
std::string rough_time(double seconds, Language language) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  const int step = seconds < 20 ? 1 : 5;
  if (seconds < 2 * kMinute)
    return translate(language, "solve.seconds_left", step * std::llround(seconds / step + 0.5));
  if (seconds < 2 * kHour)
    return translate(language, "solve.minutes_left", std::llround(seconds / kMinute));
  return translate(language, "solve.hours_left", std::llround(seconds / kHour));
}

Bounds bounds_reached(const Evaluation& evaluation) {
  Bounds bounds{std::nullopt, *evaluation.lower_bound(), evaluation.options.tries};
  bounds.weighted_lower_bound = evaluation.weighted_lower_bound;
  bounds.losses = evaluation.losses();
  if (evaluation.statistics.failures > 0) return bounds;
  bounds.best = evaluation.statistics.total_guesses;
  bounds.weighted_best = evaluation.weighted_mean;
  return bounds;
}

std::string why_not_proven(const Evaluation& evaluation, const std::string& opening,
                           Language language) {
  const Options& options = evaluation.options;
  const std::string bounds = describe(bounds_reached(evaluation), language);
  const std::string words = words_of(evaluation, language);
  if (options.any_win && !evaluation.cut_short && evaluation.statistics.failures == 0) {
    return translate(language, "claim.any_win", options.tries);
  }
  if (evaluation.merged) return translate(language, "claim.merge.incomplete", bounds, "", words);
  if (const Shard shard = evaluation.shard; shard.count > 1) {
    return translate(language,
                     evaluation.cut_short ? "claim.shard.cut_short" : "claim.shard.finished",
                     shard.number, shard.count, bounds, words);
  }
  return translate(language, opening.empty() ? "solve.not_proven" : "claim.opening.cut_short",
                   bounds, opening, words);
}

Sentences claims_of_one(const Evaluation& evaluation, Language language) {
  if (!evaluation.lower_bound()) return {};
  const int tries = evaluation.options.tries;
  const bool fewest_tries = evaluation.options.fewest_tries;
  const std::vector<Opening> openings = evaluation.restricted_to();
  const std::string opening =
      openings.empty() ? "" : text_of(openings.front(), evaluation.lexicon.alphabet());
  const std::string words = words_of(evaluation, language);
  if (const auto losses = evaluation.losses(); losses && evaluation.proven())
    return {fewest_losses(*losses, tries, opening, words, language)};
  Sentences sentences;
  if (fewest_tries && (evaluation.proven() || !evaluation.cut_short)) {
    sentences.push_back(translate(language,
                                  opening.empty() ? "solve.proven_fewest" : "claim.opening.fewest",
                                  tries, opening, words));
  }
  sentences.push_back(evaluation.proven()
                          ? translate(language,
                                      opening.empty() ? "solve.proven" : "claim.opening.proven",
                                      tries, opening, words)
                          : why_not_proven(evaluation, opening, language));
  return sentences;
}

// What a comparison leaves unproven.
Sentences limits_of_comparison(const Evaluation& evaluation, Language language) {
  const Comparison& comparison = *evaluation.comparison;
  if (!comparison.preselected) {
    if (!evaluation.cut_short) return {};
    const bool ranks = comparison.kind == Comparison::Kind::ranking;
    return {translate(language, ranks ? "claim.ranking.cut_short" : "claim.comparison.cut_short")};
  }
  Sentences sentences{translate(
      language, comparison.opening_length > 1 ? "claim.openings.found" : "claim.preselected")};
  if (evaluation.merged) {
    sentences.push_back(translate(language, "claim.openings.merge", evaluation.open_openers));
  } else if (const Shard shard = evaluation.shard; shard.count > 1) {
    const char* key =
        evaluation.cut_short ? "claim.openings.shard_cut_short" : "claim.openings.shard";
    sentences.push_back(translate(language, key, shard.number, shard.count));
  } else if (evaluation.cut_short) {
    sentences.push_back(translate(language, "claim.comparison.cut_short"));
  }
  return sentences;
}

Sentences claims_of_comparison(const Evaluation& evaluation, Language language) {
  const Comparison& comparison = *evaluation.comparison;
  const int tries = evaluation.options.tries;
  const std::string words = words_of(evaluation, language);
  const bool by_strategy = comparison.kind == Comparison::Kind::strategies;
  const bool ranks_all = comparison.kind == Comparison::Kind::ranking && !comparison.preselected;
  const bool is_fixed = comparison.opening_length > 1;
  if (ranks_all && !evaluation.cut_short && is_fixed) {
    const std::string start = comparison.start.empty()
                                  ? ""
                                  : translate(language, "claim.openings.start",
                                              text_of(comparison.start, comparison.alphabet));
    return {translate(language, "claim.openings.proven", tries, comparison.opening_length, words,
                      start)};
  }
  const bool by_loss = std::ranges::any_of(
      comparison.results, [](const VariantResult& result) { return result.losses.has_value(); });
  if (ranks_all && !evaluation.cut_short)
    return {translate(language, by_loss ? "claim.loss.ranking" : "claim.ranking.proven", tries, "",
                      words)};
  Sentences sentences;
  const auto proven = std::ranges::find_if(comparison.results, &VariantResult::proven);
  if (proven != comparison.results.end()) {
    const Opening& opening = proven->variant.opening;
    const char* key = opening.empty() ? "claim.strategy.proven" : "claim.opening.proven";
    const char* of_openers = by_loss ? "claim.loss.each_opening" : "claim.each_opening";
    sentences.push_back(translate(language, by_strategy ? key : of_openers, tries,
                                  opening.empty() ? comparison.name_of(proven->variant)
                                                  : text_of(opening, comparison.alphabet),
                                  words));
  }
  std::ranges::move(limits_of_comparison(evaluation, language), std::back_inserter(sentences));
  return sentences;
}

}  // namespace

std::string describe(const Coverage& coverage, HardMode mode, Language language) {
  const char* key = coverage.probes == coverage.accepted     ? "claim.words.all"
                    : coverage.vocabulary == Vocabulary::all ? "claim.words.left_out"
                                                             : "claim.words.vocabulary";
  const std::string words =
      translate(language, key, coverage.accepted, coverage.probes, name_of(coverage.vocabulary));
  return mode == HardMode::off ? words
                               : translate(language, "claim.words.mode", words, name_of(mode));
}

std::string describe(const Bounds& bounds, Language language) {
  std::string text = figures_of(bounds, language);
  if (bounds.openers <= 1) return text;
  std::string progress =
      translate(language, "solve.openers_done", bounds.openers_done, bounds.openers);
  if (bounds.searching) progress = mask_of(*bounds.searching, bounds.alphabet) + " " + progress;
  if (bounds.seconds_left) progress += ", " + rough_time(*bounds.seconds_left, language);
  return translate(language, "solve.bounds_and_progress", progress, text);
}

std::vector<std::string> claims_of(const Advice& advice, Language language) {
  if (advice.targets_played && *advice.targets_played < advice.remaining())
    return {translate(language, "claim.likeliest_played", *advice.targets_played)};
  if (!advice.bounds) return {};
  const std::string words = describe(advice.coverage, advice.hard_mode, language);
  if (!advice.proven) {
    return {translate(language, "solve.not_proven", describe(*advice.bounds, language), "", words)};
  }
  if (const auto& losses = advice.bounds->losses)
    return {fewest_losses(*losses, advice.tries_left, "", words, language)};
  Sentences sentences;
  if (advice.fewest_tries)
    sentences.push_back(translate(language, "solve.proven_fewest", advice.tries_left, "", words));
  sentences.push_back(translate(language, "solve.proven", advice.tries_left, "", words));
  if (advice.bounds->weighted_lower_bound)
    sentences.push_back(translate(language, "claim.weighted"));
  return sentences;
}

std::vector<std::string> claims_of(const Evaluation& evaluation, Language language) {
  const auto& comparison = evaluation.comparison;
  Sentences sentences = (comparison ? claims_of_comparison : claims_of_one)(evaluation, language);
  const bool proves = comparison ? std::ranges::any_of(comparison->results, &VariantResult::proven)
                                 : evaluation.lower_bound() && evaluation.proven();
  if (proves && evaluation.weighted_mean && !evaluation.losses())
    sentences.push_back(translate(language, "claim.weighted"));
  if (evaluation.lower_bound() && Lexicon::Parts::of(evaluation.lexicon).edition == Edition::first)
    sentences.push_back(translate(language, "claim.first_edition"));
  return sentences;
}

std::vector<std::string> left_out_of(const Evaluation& evaluation, Language language) {
  if (!evaluation.comparison) return {};
  const Comparison& comparison = *evaluation.comparison;
  Sentences sentences;
  for (const Variant& variant : comparison.cannot_win) {
    const bool has_both =
        comparison.kind == Comparison::Kind::strategies && !variant.opening.empty();
    sentences.push_back(
        translate(language, has_both ? "claim.opening.cannot_win" : "compare.cannot_win",
                  comparison.name_of(variant), evaluation.options.tries,
                  text_of(variant.opening, comparison.alphabet), words_of(evaluation, language)));
  }
  return sentences;
}

std::string claim_of(const VariantResult& result, Language language) {
  if (!result.lower_bound) return {};
  const auto mean = result.weighted_lower_bound;
  const std::string bound = result.losses
                                ? amount_of(*result.losses, result.losses->lower_bound, language)
                            : mean ? mean_bound(*mean, language)
                                   : std::to_string(*result.lower_bound);
  std::string claim =
      translate(language, result.proven ? "compare.proven" : "compare.bound", bound);
  if (result.losses && result.proven) claim = translate(language, "claim.cell.loss", bound);
  return result.variant.opening.empty() ? claim : translate(language, "claim.cell.opening", claim);
}

std::vector<std::string> claims_of(const Review& review, Language language) {
  std::vector<std::string> optimal;
  std::vector<std::string> safest;
  std::vector<std::string> estimated;
  int number = 0;
  for (const RowReview& row : review.rows) {
    auto& rows = !row.proven ? estimated : row.best.loss_chance > 0 ? safest : optimal;
    rows.push_back(std::to_string(++number));
  }
  const std::string words = describe(review.coverage, review.options.hard_mode, language);
  Sentences sentences;
  for (const auto& [key, rows] : {std::pair{"claim.review.optimal", optimal},
                                  {"claim.review.safest", safest},
                                  {"claim.review.estimated", estimated}}) {
    if (!rows.empty())
      sentences.push_back(translate(language, key, rows.size(), join(rows, ", "), words));
  }
  return sentences;
}

std::vector<std::string> proven_figures(const RowReview& row) {
  if (!row.proven) return {};
  if (row.best.loss_chance > 0) return {"loss_chance"};
  return {"loss_chance", "expected_guesses"};
}

}  // namespace motus
