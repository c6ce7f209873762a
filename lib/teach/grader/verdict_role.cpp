#include "grader/verdict_role.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "motus/characters.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// The guess in upper case, and its marks as `B.a...`.
std::pair<std::string, std::string> marked_guess(const Json& item, std::size_t guess_at,
                                                 const Mistake* made) {
  const Word guess(item.at("pair").at(guess_at).get<std::string>());
  const Word secret(item.at("pair").at(1 - guess_at).get<std::string>());
  return {guess.str(), made == nullptr ? right_verdict(guess, secret)
                                       : made->verdict(guess.view(), secret.view())};
}

Value with_letter_field(Value tile, const std::string& capital) {
  if (tile.is_array()) {
    for (Value& part : tile) part = with_letter_field(part, capital);
  }
  if (!tile.is_string()) return tile;
  std::string text;
  for (const char character : tile.get<std::string>()) {
    text += character == capital[0]               ? "{A}"
            : character == lower_case(capital[0]) ? "{a}"
                                                  : std::string(1, character);
  }
  return text;
}

struct SeenTile {
  std::string letter;
  Value tile;
};

// The one way of writing a tile that gives all of these.
std::optional<Value> tile_pattern(const std::vector<SeenTile>& seen) {
  constexpr std::size_t kMostTried = 12;  // A letter may also be in the tile's own words.
  for (std::size_t i = 0; i < std::min(seen.size(), kMostTried); ++i) {
    for (const Value& pattern : {seen[i].tile, with_letter_field(seen[i].tile, seen[i].letter)}) {
      const Notation one{.placed = pattern, .form = "list"};
      if (std::ranges::all_of(seen, [&](const SeenTile& other) {
            return one.value(other.letter, "A").at(0) == other.tile;
          })) {
        return std::make_optional(pattern);
      }
    }
  }
  return std::nullopt;
}

std::optional<Notation> notation_under(const Json& task, std::size_t guess_at,
                                       const Mistake* made) {
  std::array<std::vector<SeenTile>, 3> seen;  // Placed, misplaced, absent.
  for (const Json& item : task.at("cases")) {
    const auto [guess, marks] = marked_guess(item, guess_at, made);
    for (std::size_t i = 0; i < guess.size(); ++i) {
      const std::size_t kind = marks[i] == '.' ? 2 : is_capital(marks[i]) ? 0 : 1;
      seen.at(kind).push_back({guess.substr(i, 1), item.at("tiles").at(i)});
    }
  }
  const auto placed = tile_pattern(seen[0]);
  const auto misplaced = tile_pattern(seen[1]);
  const auto absent = tile_pattern(seen[2]);
  if (!placed || !misplaced || !absent || *placed == *misplaced || *placed == *absent ||
      *misplaced == *absent) {
    return std::nullopt;
  }
  const Json& separator = task.at("separator");
  return Notation{*placed, *misplaced, *absent, separator.is_null() ? "list" : "text",
                  separator.is_null() ? "" : separator.get<std::string>()};
}

std::vector<const Mistake*> rules_for_repeats() {
  std::vector<const Mistake*> rules{nullptr};
  for (const Mistake& mistake : verdict_mistakes()) rules.push_back(&mistake);
  return rules;
}

}  // namespace

Value VerdictRole::answer(const Json& item, const Mistake* made) const {
  const auto [guess, marks] = marked_guess(item, guess_at, made);
  return notation.value(guess, marks);
}

std::optional<VerdictRole> verdict_role(const Json& task) {
  if (!task.contains("separator")) return std::nullopt;
  for (const Mistake* made : rules_for_repeats()) {
    for (const std::size_t guess_at : {0U, 1U}) {
      if (auto notation = notation_under(task, guess_at, made))
        return VerdictRole{guess_at, made, std::move(*notation)};
    }
  }
  return std::nullopt;
}

void name_mistakes(Json& task) {
  const std::optional<VerdictRole> role = verdict_role(task);
  if (!role) return;
  for (Json& item : task.at("cases")) {
    const Value right = role->answer(item, role->mistake);
    Value wrong = Value::object();
    for (const Mistake* made : rules_for_repeats()) {
      Value answer = role->answer(item, made);
      if (answer != right)
        wrong[made == nullptr ? "copies_counted" : made->id()] = std::move(answer);
    }
    item["wrong"] = std::move(wrong);
    item.erase("tiles");
  }
}

}  // namespace motus::teach
