#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace motus {

struct Score {
  std::string name;  ///< As in the file: pass it through `printable` to show it.
  std::int64_t points = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

/// The assignment's HighScore.txt: `name / score` a line.
struct ScoreTable {
  std::vector<Score> scores;         ///< Best first, the older first on a tie.
  std::vector<std::string> damaged;  ///< Lines that are no score, as they were.

  /// Returns the new score's index.
  std::size_t add(Score score);

  /// Hardly a line is a score, and few are damaged ones: this is another file, such as a word list.
  bool is_another_file() const;

  /// UTF-8 scores, then the damaged lines.
  std::string str() const;
};

/// Reads any bytes, in any encoding that `decode_text` knows, and never throws for them.
ScoreTable parse_scores(std::string_view bytes);

/// A typed name as it is stored: trimmed, with its control characters spelled out. May be empty.
std::string score_name(std::string_view typed);

/// An empty table where there is no file.
ScoreTable read_scores(const std::string& path);

struct SavedScore {
  ScoreTable table;
  std::size_t index;
};

/// Adds a score to the file, under its lock. Throws `Error` and leaves the file as it was.
SavedScore save_score(const std::string& path, const Score& score);

}  // namespace motus
