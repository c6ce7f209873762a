#include <cstdint>
#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/report.hpp"
#include "web/motus/calls/board.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {

Controls reporting_controls() {
  Controls controls;
  controls.on_progress = [told = std::int64_t{0}](std::int64_t done, std::int64_t total) mutable {
    const std::int64_t percent = total == 0 ? 0 : 100 * done / total;
    if (percent != told) report_progress(static_cast<double>(told = percent) / 100);
  };
  return controls;
}

Json review_json(const Review& review, Language language) {
  Json rows = Json::array();
  for (const RowReview& row : review.rows) {
    Json& json = rows.emplace_back(row_json(row.row, language));
    const char* marks = row.proven ? "review.proven_marks" : "review.estimated_marks";
    json["marks"] = translate(language, marks, row.skill, row.luck);
    json["comments"] = comments_on(row, language, review.alphabet);
  }
  std::vector<std::string> notes = claims_of(review, language);
  if (review.widened) notes.insert(notes.begin(), translate(language, "review.widened"));
  return {{"rules", name_of(review.options.rules)},
          {"result", result_of(review, language)},
          {"marks", translate(language, "review.mean_marks", review.skill, review.luck)},
          {"rows", rows},
          {"notes", notes}};
}

}  // namespace motus::web
