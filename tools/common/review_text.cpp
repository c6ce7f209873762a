#include "common/review_text.hpp"

#include "common/messages.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

std::string choice_sentence(const RowReview& row) {
  const std::string expected = decimal(row.played.expected_guesses, 2);
  if (row.best.word == row.played.word) return tr("review.was_best", expected);
  const std::string best = decimal(row.best.expected_guesses, 2);
  if (row.cost() < 1e-9) return tr("review.safer", row.best.word, best);
  const std::string cost = row.cost() < 0.005 ? "<" + decimal(0.01, 2) : decimal(row.cost(), 2);
  return tr("review.best", row.best.word, best, row.played.word, cost);
}

std::vector<std::string> sentences_about(const RowReview& row) {
  constexpr std::size_t kWordsListed = 8;
  std::vector<std::string> sentences{tr("review.words", row.words_before, row.words_after.size(),
                                        decimal(row.played.bits, 2), decimal(row.bits_gained, 2)),
                                     choice_sentence(row)};
  if (!row.ignored.empty()) {
    std::vector<std::string> clues;
    clues.reserve(row.ignored.size());
    for (const IgnoredClue& clue : row.ignored) clues.push_back(describe(clue));
    sentences.push_back(tr("review.ignored", join(clues, ", ")));
  }
  if (!row.accepted) sentences.push_back(tr("review.not_accepted", row.row.guess));
  if (!row.row.verdict.is_win() && row.words_after.size() <= kWordsListed) {
    sentences.push_back(
        tr("review.left", join({row.words_after.begin(), row.words_after.end()}, " ")));
  }
  return sentences;
}

std::string result_sentence(const Review& review) {
  const std::size_t rows = review.rows.size();
  switch (review.result) {
    case Review::Result::won: return tr("solve.solved", *review.target, rows);
    case Review::Result::lost:
      return review.target ? tr("review.lost_word", *review.target) : tr("review.lost");
    default: return tr("review.unfinished", rows);
  }
}

}  // namespace

std::string describe(const IgnoredClue& clue) {
  using Kind = IgnoredClue::Kind;
  switch (clue.kind) {
    case Kind::placed: return tr("review.clue.placed", clue.letter, clue.position + 1);
    case Kind::ruled_out: return tr("review.clue.ruled_out", clue.letter, clue.position + 1);
    case Kind::missing:
      return clue.copies == 1 ? tr("review.clue.present", clue.letter)
                              : tr("review.clue.copies", clue.letter, clue.copies);
    default:
      return clue.copies == 0 ? tr("review.clue.absent", clue.letter)
                              : tr("review.clue.surplus", clue.letter, clue.copies);
  }
}

std::vector<std::string> review_paragraphs(const Review& review) {
  std::vector<std::string> paragraphs;
  if (review.widened) paragraphs.push_back(tr("review.widened"));
  int number = 0;
  for (const RowReview& row : review.rows) {
    paragraphs.push_back(tr("review.row", ++number, row.row.guess,
                            to_letters(row.row.guess, row.row.verdict),
                            tr("review.marks", row.skill, row.luck)));
    for (const std::string& sentence : sentences_about(row)) paragraphs.push_back(" " + sentence);
  }
  paragraphs.push_back(tr("review.mean_marks", review.skill, review.luck));
  return paragraphs;
}

std::string review_text(const Review& review, int width) {
  std::string text;
  const auto add = [&](const std::string& sentence, const std::string& indent = {}) {
    for (const std::string& line : wrap(sentence, width - visible_width(indent))) {
      text += indent + line + "\n";
    }
  };
  if (review.widened) {
    add(tr("review.widened"));
    text += "\n";
  }
  int number = 0;
  for (const RowReview& row : review.rows) {
    text += pad_right(std::to_string(++number), 3) + styled(row.row.guess.view(), Style::bold) +
            "  " + tiles(row.row) + "  " + tr("review.marks", row.skill, row.luck) + "\n";
    for (const std::string& sentence : sentences_about(row)) add(sentence, "   ");
    text += "\n";
  }
  add(result_sentence(review));
  return text + styled(tr("review.mean_marks", review.skill, review.luck), Style::bold) + "\n";
}

}  // namespace motus::tools
