#include <cstddef>
#include <cstdint>

#include "motus/messages.hpp"
#include "motus/review_wording.hpp"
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
  const ReviewWording wording = wording_of(review, language);
  Json rows = Json::array();
  for (std::size_t i = 0; i < wording.rows.size(); ++i) {
    const RowWording& row = wording.rows[i];
    Json& json = rows.emplace_back(row_json(review.rows[i].row, language));
    json.update(
        {{"sentence", row.sentence}, {"wordsLeft", row.words_left}, {"details", row.details}});
    for (const auto& [name, value, share] : row.gauges)
      json["gauges"].push_back({{"name", name}, {"value", value}, {"share", share}});
  }
  return {{"rules", name_of(review.options.rules)},
          {"result", wording.result},
          {"marks", wording.marks},
          {"rows", rows},
          {"legend", wording.legend},
          {"details", wording.details}};
}

}  // namespace motus::web
