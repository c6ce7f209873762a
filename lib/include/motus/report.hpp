#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motus/engine.hpp"
#include "motus/hangman.hpp"
#include "motus/messages.hpp"

/// Results as sentences, JSON and HTML. None holds a time, so each is the same bytes for any
/// number of threads and any instruction set.
namespace motus {

/// "best total 7925, lower bound 7890", after the progress of a search that is running.
std::string describe(const Bounds& bounds, Language language);

/// "playing any of the 12972 accepted words", which ends each claim.
std::string describe(const Coverage& coverage, HardMode mode, Language language);

/// Why there is no suggestion; empty if nothing is wrong.
std::string refusal_of(const Advice& advice, Language language);
std::string refusal_of(const LetterAdvice& advice, Language language);

/// That the answer may be none of the candidates, and what to do about it. Empty if no other word
/// fits. A front end that shows the candidates shows these with them.
std::vector<std::string> doubts_of(const Advice& advice, const Lexicon& lexicon, Language language);
std::vector<std::string> doubts_of(const LetterAdvice& advice, const Lexicon& lexicon,
                                   Language language);

/// A chance above zero as a percentage, which never rounds to 0 or up to 100. It is only "likely"
/// where the one candidate has `others` beside it.
std::string chance_text(double chance, const OtherWords& others, Language language);

/// A chance of losing. It is a dash where every word counted is won.
std::string risk_text(double loss_chance, Language language);

/// That an English game is being judged on the built-in French words; empty if it is not.
std::string language_warning(const std::vector<Word>& words, const Lexicon& lexicon, Rules rules,
                             Language language);

/// What was proven and what that covers, or that the search was cut short. Empty if nothing was
/// searched. A front end that shows a proven result shows these with it.
std::vector<std::string> claims_of(const Advice& advice, Language language);
std::vector<std::string> claims_of(const Evaluation& evaluation, Language language);

/// The same in a few words, for a cell of a comparison's table.
std::string claim_of(const VariantResult& result, Language language);

/// How far `result` is behind `first`: "+49" in total guesses, or in the weighted mean.
std::string gap_of(const VariantResult& result, const VariantResult& first, Language language);

/// A sentence for each variant of a comparison that cannot always win.
std::vector<std::string> left_out_of(const Evaluation& evaluation, Language language);

/// "Motus, 6 letters, entropy".
std::string title_of(const Evaluation& evaluation, Language language);
std::string title_of(const HangmanEvaluation& evaluation, Language language);

/// The figures of one row of a review, and how the game ended.
std::vector<std::string> comments_on(const RowReview& row, Language language,
                                     const Alphabet& alphabet);
std::string result_of(const Review& review, Language language);

/// Which rows of a review are proven and which estimated, and what that means.
std::vector<std::string> claims_of(const Review& review, Language language);

/// The figures that are proven least for the best move, by their names in JSON.
std::vector<std::string> proven_figures(const RowReview& row);

/// What `motus-solve` and `motus-eval` print with `--format json`. The language is that of the
/// `message` and `claims` fields.
std::string to_json(const Advice& advice, Language language = Language::english);
std::string to_json(const LetterAdvice& advice, Language language = Language::english);
std::string to_json(const Review& review, Language language = Language::english);
std::string to_json(const Evaluation& evaluation, Language language = Language::english);
std::string to_json(const HangmanEvaluation& evaluation);
std::string to_json(const Error& error, Language language = Language::english);

/// The names that a report gives to its inputs. A list without one is the built-in list.
struct ReportSources {
  std::optional<std::string> targets;
  std::optional<std::string> guesses;
  std::optional<std::string> tree;
};

/// One page that needs no other file and no network, with the trees to click through.
std::string to_html(const Evaluation& evaluation, Language language = Language::english,
                    const ReportSources& sources = {});

/// Whether a file is such a page, for `require_replaceable`.
bool is_html_report(std::string_view bytes);

}  // namespace motus
