#include "motus/levels.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "motus/position.hpp"

namespace motus {

std::string Lengths::str() const {
  return std::to_string(shortest) + (longest == shortest ? "" : "-" + std::to_string(longest));
}

Difficulty difficulty_of(std::string_view level, Rules rules, HardMode hard_mode) {
  const auto found = std::ranges::find(kGameLevels, level, &GameLevel::name);
  if (found == kGameLevels.end()) throw std::invalid_argument("no such level");
  const int length = found->length(rules);
  return {{length, length}, {rules, found->tries, std::max(found->hard_mode, hard_mode)}};
}

std::vector<std::vector<Word>> targets_by_length(const Lexicon& lexicon, Lengths lengths) {
  std::vector<std::vector<Word>> groups;
  for (int length = lengths.shortest; length <= lengths.longest; ++length) {
    std::vector<Word> words = lexicon.targets({length, '\0'});
    if (!words.empty()) groups.push_back(std::move(words));
  }
  if (groups.empty()) require_length(lexicon, lengths.shortest);
  return groups;
}

}  // namespace motus
