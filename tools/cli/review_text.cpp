#include "cli/review_text.hpp"

#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/report.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

std::string marks_of(const RowReview& row) {
  return tr(row.proven ? "review.proven_marks" : "review.estimated_marks", row.skill, row.luck);
}

}  // namespace

std::vector<std::string> review_paragraphs(const Review& review) {
  std::vector<std::string> paragraphs;
  if (review.widened) paragraphs.push_back(tr("review.widened"));
  int number = 0;
  for (const RowReview& row : review.rows) {
    paragraphs.push_back(tr("review.row", ++number, review.alphabet.spell(row.row.guess),
                            to_letters(row.row.guess, row.row.verdict, review.alphabet),
                            marks_of(row)));
    for (const std::string& sentence : comments_on(row, language(), review.alphabet))
      paragraphs.push_back(" " + sentence);
  }
  paragraphs.push_back(tr("review.mean_marks", review.skill, review.luck));
  for (const std::string& claim : claims_of(review, language())) paragraphs.push_back(claim);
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
    text += pad_right(std::to_string(++number), 3) +
            styled(review.alphabet.spell(row.row.guess), Style::bold) + "  " +
            tiles(row.row, review.alphabet) + "  " + marks_of(row) + "\n";
    for (const std::string& sentence : comments_on(row, language(), review.alphabet))
      add(sentence, "   ");
    text += "\n";
  }
  for (const std::string& claim : claims_of(review, language())) add(claim);
  text += "\n";
  add(result_of(review, language()));
  return text + styled(tr("review.mean_marks", review.skill, review.luck), Style::bold) + "\n";
}

}  // namespace motus::tools
