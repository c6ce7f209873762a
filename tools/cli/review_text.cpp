#include "cli/review_text.hpp"

#include <cmath>
#include <cstddef>

#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/review_wording.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

// "skill #######... 72, luck ####...... 39, words left ######.... 71"
std::string gauge_line(const RowWording& row, bool spoken) {
  constexpr std::size_t kBarWidth = 10;
  std::vector<std::string> parts;
  for (const Gauge& gauge : row.gauges) {
    std::string bar(static_cast<std::size_t>(std::lround(gauge.share * kBarWidth)), '#');
    bar.resize(kBarWidth, '.');
    parts.push_back(gauge.name + " " + (spoken ? "" : bar + " ") + gauge.value);
  }
  return join(parts, ", ");
}

}  // namespace

std::vector<std::string> review_paragraphs(const Review& review) {
  const ReviewWording wording = wording_of(review, language());
  const auto heading = [&](std::size_t index, const std::string& text) {
    const Row& row = review.rows[index].row;
    return tr("review.row", index + 1, review.alphabet.spell(row.guess),
              to_letters(row.guess, row.verdict, review.alphabet), text);
  };
  std::vector<std::string> paragraphs;
  for (std::size_t i = 0; i < wording.rows.size(); ++i) {
    const RowWording& row = wording.rows[i];
    paragraphs.push_back(heading(i, row.sentence));
    paragraphs.push_back(" " + gauge_line(row, false));
    if (!row.words_left.empty()) paragraphs.push_back(" " + row.words_left);
  }
  paragraphs.push_back(wording.marks);
  paragraphs.insert(paragraphs.end(), wording.legend.begin(), wording.legend.end());
  for (std::size_t i = 0; i < wording.rows.size(); ++i)
    paragraphs.push_back(heading(i, join(wording.rows[i].details, ". ")));
  paragraphs.insert(paragraphs.end(), wording.details.begin(), wording.details.end());
  return paragraphs;
}

std::string review_text(const Review& review, int width, ReviewStyle style) {
  const ReviewWording wording = wording_of(review, language());
  std::string text;
  const auto add = [&](const std::vector<std::string>& sentences, const std::string& indent = {}) {
    for (const std::string& sentence : sentences) {
      for (const std::string& line : wrap(sentence, width - visible_width(indent)))
        text += indent + line + "\n";
    }
  };
  for (std::size_t i = 0; i < wording.rows.size(); ++i) {
    const Row& played = review.rows[i].row;
    const RowWording& row = wording.rows[i];
    text += pad_right(std::to_string(i + 1), 3) +
            styled(review.alphabet.spell(played.guess), Style::bold) + "  " +
            tiles(played, review.alphabet) + "\n";
    add({row.sentence, gauge_line(row, style.spoken)}, "   ");
    if (!row.words_left.empty()) add({row.words_left}, "   ");
    if (style.details) add(row.details, "   ");
    text += "\n";
  }
  add({wording.result});
  text += styled(wording.marks, Style::bold) + "\n";
  add(wording.legend);
  if (!style.details) return text;
  text += "\n";
  add(wording.details);
  return text;
}

}  // namespace motus::tools
