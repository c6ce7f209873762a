#include "feedback/emoji_names.hpp"

#include <utility>

#include "motus/word.hpp"

namespace motus {
namespace {

// Discord writes `red_square`, Slack `large_red_square`, and French Slack `grand_carré_rouge`.
std::string_view emoji_named(std::string_view typed) {
  constexpr std::pair<std::string_view, std::string_view> kNames[] = {
      {"RED_SQUARE", "🟥"},         {"CARRE_ROUGE", "🟥"},   {"GREEN_SQUARE", "🟩"},
      {"CARRE_VERT", "🟩"},         {"ORANGE_SQUARE", "🟧"}, {"CARRE_ORANGE", "🟧"},
      {"YELLOW_SQUARE", "🟨"},      {"CARRE_JAUNE", "🟨"},   {"YELLOW_CIRCLE", "🟡"},
      {"CERCLE_JAUNE", "🟡"},       {"BLUE_SQUARE", "🟦"},   {"CARRE_BLEU", "🟦"},
      {"BLACK_LARGE_SQUARE", "⬛"}, {"CARRE_NOIR", "⬛"},    {"WHITE_LARGE_SQUARE", "⬜"},
      {"CARRE_BLANC", "⬜"},        {"PURPLE_SQUARE", "🟪"}, {"CARRE_VIOLET", "🟪"}};
  std::string name = fold(typed);
  for (const std::string_view size : {"LARGE_", "GRAND_", "GROS_"}) {
    if (name.starts_with(size)) name.erase(0, size.size());
  }
  for (const auto& [known, emoji] : kNames) {
    if (name == known) return emoji;
  }
  return {};
}

}  // namespace

std::string with_real_emoji(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t end = text[0] == ':' ? text.find(':', 1) : text.npos;
    const std::string_view emoji = end == text.npos ? "" : emoji_named(text.substr(1, end - 1));
    result += emoji.empty() ? text.substr(0, 1) : emoji;
    text.remove_prefix(emoji.empty() ? 1 : end + 1);
  }
  return result;
}

}  // namespace motus
