#include "motus/scores.hpp"

#include <algorithm>
#include <cerrno>
#include <functional>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "game/shared_file.hpp"

namespace motus {
namespace {

constexpr std::string_view kScoreSeparator = " / ";

bool has_utf16_mark(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::optional<Score> parse_score_line(std::string_view line) {
  const std::size_t split = line.rfind(kScoreSeparator);
  if (split == std::string_view::npos) return std::nullopt;
  const std::string_view name = trim(line.substr(0, split));
  const auto points = read_number<std::int64_t>(trim(line.substr(split + kScoreSeparator.size())));
  if (name.empty() || !points) return std::nullopt;
  return Score{std::string(name), *points};
}

std::string score_file_line(const Score& score) {
  return score.name + std::string(kScoreSeparator) + std::to_string(score.points) + "\n";
}

}  // namespace

std::size_t ScoreTable::add(Score score) {
  const auto place = std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points);
  const std::size_t index = place - scores.begin();
  scores.insert(place, std::move(score));
  return index;
}

bool ScoreTable::is_another_file() const {
  const auto foreign = std::ranges::count_if(
      damaged, [](const std::string& line) { return line.find(kScoreSeparator) == line.npos; });
  return foreign > 10 * std::ssize(scores) + (std::ssize(damaged) - foreign);
}

std::string ScoreTable::str() const {
  std::string text;
  for (const Score& score : scores) text += score_file_line(score);
  for (const std::string& line : damaged) {
    // As the first line, this one would turn the whole file into UTF-16.
    if (text.empty() && has_utf16_mark(line)) text += "\n";
    text += line + "\n";
  }
  return text;
}

ScoreTable parse_scores(std::string_view bytes) {
  // Lines are decoded one by one where they can be, so that a damaged one keeps its very bytes.
  const std::string text =
      has_utf16_mark(bytes) ? decode_text(std::string(bytes)) : std::string(bytes);
  ScoreTable table;
  for (const std::string_view raw : split_lines(text)) {
    const std::string line = decode_text(std::string(raw));
    const std::optional<Score> score = has_utf16_mark(raw) ? std::nullopt : parse_score_line(line);
    if (score) {
      table.scores.push_back(*score);
    } else if (!trim(line).empty()) {
      table.damaged.emplace_back(raw);
    }
  }
  std::ranges::stable_sort(table.scores, std::greater(), &Score::points);
  return table;
}

std::string score_name(std::string_view typed) { return printable(trim(typed)); }

ScoreTable read_scores(const std::string& path) { return parse_scores(read_stored(path)); }

SavedScore save_score(const std::string& path, const Score& score) {
  const SharedFile file(path);
  const std::string bytes = read_stored(path);
  SavedScore saved{parse_scores(bytes), 0};
  saved.index = saved.table.add(score);
  if (file.can_replace()) {
    file.replace(saved.table.str());
  } else if (has_utf16_mark(bytes)) {
    throw_write_error(path, EPERM);
  } else {
    // Out of order until the owner's next save, but whole whenever the program is killed.
    file.append((bytes.empty() || bytes.ends_with('\n') ? "" : "\n") + score_file_line(score));
  }
  return saved;
}

}  // namespace motus
