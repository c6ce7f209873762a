#include "grader/verdict_role.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "motus/characters.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// The guess and the secret of a recorded case, in upper case.
std::pair<std::string, std::string> pair_in(const Json& item, std::size_t guess_at) {
  const auto word = [&](std::size_t at) { return Word(item.at("pair").at(at).get<std::string>()); };
  return {word(guess_at).str(), word(1 - guess_at).str()};
}

Value with_letter_field(Value tile, const std::string& capital) {
  if (tile.is_array()) {
    for (Value& part : tile) part = with_letter_field(part, capital);
  }
  if (!tile.is_string()) return tile;
  return filled(filled(tile, capital, "{A}"), in_lower_case(capital), "{a}");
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
                                       const Mistake& rule) {
  std::array<std::vector<SeenTile>, 3> seen;  // Placed, misplaced, absent.
  for (const Json& item : task.at("cases")) {
    const auto [guess, secret] = pair_in(item, guess_at);
    const std::string marks = rule.verdict(guess, secret);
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

}  // namespace

Value VerdictRole::answer(const Json& item, const Mistake& followed) const {
  const auto [guess, secret] = pair_in(item, guess_at);
  return notation.value(guess, followed.verdict(guess, secret));
}

std::optional<VerdictRole> verdict_role(const Json& task) {
  if (!task.contains("separator")) return std::nullopt;
  for (const Mistake& rule : verdict_rules()) {
    for (const std::size_t guess_at : {0U, 1U}) {
      if (auto notation = notation_under(task, guess_at, rule))
        return VerdictRole{guess_at, rule, std::move(*notation)};
    }
  }
  return std::nullopt;
}

void name_mistakes(Json& task) {
  const std::optional<VerdictRole> role = verdict_role(task);
  if (!role) return;
  for (Json& item : task.at("cases")) {
    const auto pair = pair_in(item, role->guess_at);
    const auto write = [&](const std::string& marks) {
      return role->notation.value(pair.first, marks);
    };
    item["wrong"] = other_answers(pair.first, pair.second, role->answer(item, role->rule), write);
    item.erase("tiles");
  }
}

}  // namespace motus::teach
