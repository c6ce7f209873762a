#include "motus/review_wording.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "motus/report.hpp"

namespace motus {
namespace {

// A smaller difference between two chances of losing does not decide which move a player prefers.
constexpr double kNotableRisk = 0.005;
constexpr double kGreatRisk = 0.05;

// Never 0 for a loss that can happen.
std::string loss_percent(const Move& move, Language language) {
  const double percent = 100 * move.loss_chance;
  return percent < 0.05 ? "<" + decimal(0.1, 1, language) : decimal(percent, 1, language);
}

std::string choice_sentence(const RowReview& row, Language language, const Alphabet& alphabet) {
  const auto number = [&](double value) { return decimal(value, 2, language); };
  const std::string best = number(row.best.expected_guesses);
  if (row.best.word == row.played.word) return translate(language, "review.was_best", best);
  if (row.cost() < 1e-9) {
    return translate(language, "review.safer", alphabet.spell(row.best.word), best,
                     alphabet.spell(row.played.word), number(row.played.expected_guesses));
  }
  const std::string cost = row.cost() < 0.005 ? "<" + number(0.01) : number(row.cost());
  return translate(language, "review.best", alphabet.spell(row.best.word), best,
                   alphabet.spell(row.played.word), cost);
}

// For a played move that can lose.
std::string risk_sentence(const RowReview& row, Language language, const Alphabet& alphabet) {
  const std::string played = loss_percent(row.played, language);
  if (row.best.word == row.played.word) return translate(language, "review.risk", played);
  const bool is_safe = row.best.loss_chance == 0;
  return translate(language, is_safe ? "review.needless_risk" : "review.two_risks",
                   alphabet.spell(row.played.word), played, alphabet.spell(row.best.word),
                   loss_percent(row.best, language));
}

double added_risk(const RowReview& row) { return row.played.loss_chance - row.best.loss_chance; }

const char* grade_key(const RowReview& row) {
  if (row.best.word == row.played.word)
    return row.played.loss_chance < kGreatRisk ? "review.grade.best" : "review.grade.best_bet";
  if (row.skill == 0) return "review.grade.wasted";
  if (added_risk(row) >= kGreatRisk) return "review.grade.risky";
  if (row.skill >= 90) return "review.grade.very_good";
  if (row.skill >= 70) return "review.grade.good";
  return row.skill >= 40 ? "review.grade.fair" : "review.grade.weak";
}

std::string effect_of(const RowReview& row, Language language, const Alphabet& alphabet) {
  const std::string guess = alphabet.spell(row.row.guess);
  if (row.row.verdict.is_win())
    return translate(language, "review.effect.won", guess, row.words_before);
  if (row.count_after() == row.words_before)
    return translate(language, "review.effect.none", guess, row.words_before);
  return translate(language, "review.effect.left", guess, row.count_after(), row.words_before);
}

bool could_be_the_word(const Word& word, const Review& review, std::size_t index) {
  return index > 0 && std::ranges::count(review.rows[index - 1].words_after, word) > 0;
}

// The first reason that the figures bear out, from the plainest to the most general.
std::string why_better(const Review& review, std::size_t index, Language language) {
  constexpr double kNotableBits = 0.05;
  const RowReview& row = review.rows[index];
  const Alphabet& alphabet = review.alphabet;
  const std::string best = alphabet.spell(row.best.word);
  if (row.words_before == 1) return translate(language, "review.why.only_word", best);
  const bool is_last_try = static_cast<int>(index) + 1 == review.options.tries;
  const bool ignores_clue = !row.ignored.empty() && could_be_the_word(row.best.word, review, index);
  const auto by_clue = [&] {
    return translate(language, "review.why.clue", best,
                     describe(row.ignored.front(), language, alphabet));
  };
  if (is_last_try)
    return ignores_clue ? by_clue() : translate(language, "review.why.likelier", best);
  if (added_risk(row) >= kNotableRisk) {
    return translate(language,
                     row.best.loss_chance == 0 ? "review.why.safe" : "review.why.less_risky", best,
                     loss_percent(row.played, language), loss_percent(row.best, language));
  }
  if (row.cost() < 1e-9) return translate(language, "review.why.little_safer", best);
  if (ignores_clue) return by_clue();
  const bool splits_better = row.best.bits > row.played.bits + kNotableBits;
  return translate(language, splits_better ? "review.why.splits" : "review.why.quicker", best);
}

std::string plain_sentence(const Review& review, std::size_t index, Language language) {
  const RowReview& row = review.rows[index];
  const std::string effect = effect_of(row, language, review.alphabet);
  if (row.words_before == 1 && row.row.verdict.is_win())
    return translate(language, "review.sentence.only_word", effect);
  const std::string grade = translate(language, grade_key(row));
  if (row.best.word == row.played.word)
    return translate(language, "review.sentence.best", grade, effect);
  return translate(language, "review.sentence.other", grade, effect,
                   why_better(review, index, language));
}

std::string words_left_of(const RowReview& row, Language language, const Alphabet& alphabet) {
  constexpr std::size_t kWordsListed = 8;
  if (row.row.verdict.is_win() || row.count_after() > kWordsListed) return {};
  return translate(language, row.withheld == 0 ? "review.left" : "review.left_and_crude",
                   join(alphabet.spell(row.words_after), " "), row.withheld);
}

// A guess divides the words, so their bar is on a scale of logarithms.
std::vector<Gauge> gauges_of(const RowReview& row, std::size_t at_start, Language language) {
  const auto mark = [&](const char* key, int value) {
    return Gauge{translate(language, key), std::to_string(value), value / 99.0};
  };
  const std::size_t left = row.row.verdict.is_win() ? 0 : row.count_after();
  return {mark("review.gauge.skill", row.skill),
          mark("review.gauge.luck", row.luck),
          {translate(language, "review.gauge.words"), std::to_string(left),
           std::log1p(left) / std::log1p(at_start)}};
}

}  // namespace

std::vector<std::string> comments_on(const RowReview& row, Language language,
                                     const Alphabet& alphabet) {
  std::vector<std::string> sentences{
      translate(language, "review.words", row.words_before, row.count_after(),
                decimal(row.played.bits, 2, language), decimal(row.bits_gained, 2, language)),
      choice_sentence(row, language, alphabet)};
  constexpr double kRiskWorthSaying = 0.0005;
  if (row.played.loss_chance >= kRiskWorthSaying)
    sentences.push_back(risk_sentence(row, language, alphabet));
  if (!row.ignored.empty()) {
    std::vector<std::string> clues;
    clues.reserve(row.ignored.size());
    for (const Clue& clue : row.ignored) clues.push_back(describe(clue, language, alphabet));
    sentences.push_back(translate(language, "review.ignored", join(clues, ", ")));
  }
  if (!row.accepted)
    sentences.push_back(translate(language, "review.not_accepted", alphabet.spell(row.row.guess)));
  return sentences;
}

std::string result_of(const Review& review, Language language) {
  const std::size_t rows = review.rows.size();
  switch (review.result) {
    case Review::Result::won:
      return translate(language, "solve.solved", review.alphabet.spell(*review.target), rows);
    case Review::Result::lost:
      return review.target
                 ? translate(language, "review.lost_word", review.alphabet.spell(*review.target))
                 : translate(language, "review.lost");
    case Review::Result::unfinished: break;
  }
  return translate(language, "review.unfinished", rows);
}

ReviewWording wording_of(const Review& review, Language language) {
  ReviewWording wording{result_of(review, language),
                        translate(language, "review.mean_marks", review.skill, review.luck)};
  for (std::size_t i = 0; i < review.rows.size(); ++i) {
    const RowReview& row = review.rows[i];
    wording.rows.push_back({plain_sentence(review, i, language),
                            words_left_of(row, language, review.alphabet),
                            gauges_of(row, review.rows.front().words_before, language),
                            comments_on(row, language, review.alphabet)});
  }
  wording.legend = {translate(language, "review.legend")};
  if (review.widened) wording.legend.push_back(translate(language, "review.widened"));
  for (const char* key : {"review.term.words", "review.term.bits", "review.term.guesses",
                          "review.term.risk", "review.term.clues", "review.term.proof"}) {
    wording.details.push_back(translate(language, key));
  }
  for (const std::string& claim : claims_of(review, language)) wording.details.push_back(claim);
  return wording;
}

}  // namespace motus
