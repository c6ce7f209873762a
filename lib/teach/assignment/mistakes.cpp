#include "motus/teach/assignment/mistakes.hpp"

#include <algorithm>
#include <array>

#include "motus/characters.hpp"
#include "motus/verdict.hpp"

namespace motus::teach {
namespace {

using Letters = std::string_view;

bool has_letter(Letters word, char letter) { return word.find(letter) != Letters::npos; }

// Placed letters are right, and `is_misplaced(position)` decides the others from left to right.
template <class Rule>
std::string mark_by(Letters guess, Letters target, Rule is_misplaced) {
  std::string tiles(guess);
  for (std::size_t i = 0; i < guess.size(); ++i) {
    if (guess[i] != target[i]) tiles[i] = is_misplaced(i) ? lower_case(guess[i]) : '.';
  }
  return tiles;
}

std::ptrdiff_t placed_copies(Letters guess, Letters target, char letter) {
  std::ptrdiff_t copies = 0;
  for (std::size_t i = 0; i < guess.size(); ++i) {
    if (guess[i] == letter && target[i] == letter) ++copies;
  }
  return copies;
}

std::string copies_counted(Letters guess, Letters target) {
  return right_verdict(Word::unchecked(guess), Word::unchecked(target));
}

std::string copies_not_counted(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) { return has_letter(target, guess[i]); });
}

std::string placed_copy_cancels(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) {
    return has_letter(target, guess[i]) && placed_copies(guess, target, guess[i]) == 0;
  });
}

std::string last_letter_skipped(Letters guess, Letters target) {
  const Letters searched = target.substr(0, target.size() - 1);
  return mark_by(guess, target, [&](std::size_t i) { return has_letter(searched, guess[i]); });
}

std::string first_copy_only(Letters guess, Letters target) {
  std::string tiles = copies_not_counted(guess, target);
  for (std::size_t i = 0; i < guess.size(); ++i) {
    if (target.find(guess[i]) != i) tiles[i] = lower_case(tiles[i]);
  }
  return tiles;
}

std::string wrong_word_searched(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) { return has_letter(guess, target[i]); });
}

std::string nothing_misplaced(Letters guess, Letters target) {
  return mark_by(guess, target, [](std::size_t) { return false; });
}

std::string placed_copy_counts_twice(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) {
    const char letter = guess[i];
    return std::ranges::count(guess.substr(0, i), letter) <
           std::ranges::count(target, letter) - placed_copies(guess, target, letter);
  });
}

// Every earlier copy in the guess has used up one of the target's, if any was left.
std::string one_pass_over_guess(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) {
    return std::ranges::count(guess.substr(0, i), guess[i]) < std::ranges::count(target, guess[i]);
  });
}

std::string one_pass_over_target(Letters guess, Letters target) {
  std::string tiles(guess.size(), '.');
  std::string unused(guess);
  for (std::size_t i = 0; i < target.size(); ++i) {
    const std::size_t taken = unused[i] == target[i] ? i : unused.find(target[i]);
    if (taken == std::string::npos) continue;
    tiles[taken] = taken == i ? target[i] : lower_case(target[i]);
    unused[taken] = '.';
  }
  return tiles;
}

std::string rightmost_copy_marked(Letters guess, Letters target) {
  std::string tiles(guess.size(), '.');
  std::array<std::ptrdiff_t, kAlphabetSize> copies{};
  for (const char letter : target) ++copies[letter - 'A'];
  for (std::size_t i = 0; i < guess.size(); ++i) {
    std::ptrdiff_t& left = copies[guess[i] - 'A'];
    const bool placed = guess[i] == target[i];
    if (!placed && std::ranges::count(guess.substr(i + 1), guess[i]) >= left) continue;
    tiles[i] = placed ? guess[i] : lower_case(guess[i]);
    --left;
  }
  return tiles;
}

std::string unplaced_not_used_up(Letters guess, Letters target) {
  return mark_by(guess, target, [&](std::size_t i) {
    return std::ranges::count(target, guess[i]) > placed_copies(guess, target, guess[i]);
  });
}

constexpr std::size_t kVerdictRules = 12;

// clang-format off
constexpr std::array<Mistake, kVerdictRules + 9> kMistakes{{
  {"mistake.copies_counted", "mistake.hint.copies_counted", copies_counted},
  {"mistake.copies_not_counted", "mistake.hint.copies_not_counted", copies_not_counted},
  {"mistake.placed_copy_cancels", "mistake.hint.placed_copy_cancels", placed_copy_cancels},
  {"mistake.last_letter_skipped", "mistake.hint.last_letter_skipped", last_letter_skipped},
  {"mistake.first_copy_only", "mistake.hint.first_copy_only", first_copy_only},
  {"mistake.wrong_word_searched", "mistake.hint.wrong_word_searched", wrong_word_searched},
  {"mistake.nothing_misplaced", "mistake.hint.nothing_misplaced", nothing_misplaced},
  {"mistake.placed_copy_counts_twice", "mistake.hint.placed_copy_counts_twice", placed_copy_counts_twice},
  {"mistake.one_pass_over_guess", "mistake.hint.one_pass_over_guess", one_pass_over_guess},
  {"mistake.one_pass_over_target", "mistake.hint.one_pass_over_target", one_pass_over_target},
  {"mistake.rightmost_copy_marked", "mistake.hint.rightmost_copy_marked", rightmost_copy_marked},
  {"mistake.unplaced_not_used_up", "mistake.hint.unplaced_not_used_up", unplaced_not_used_up},
  {"mistake.absent_item", "mistake.hint.absent_item"},
  {"mistake.returned_not_printed", "mistake.hint.returned_not_printed"},
  {"mistake.endings_swapped", "mistake.hint.endings_swapped"},
  {"mistake.state_not_reset", "mistake.hint.state_not_reset"},
  {"mistake.secret_shown", "mistake.hint.secret_shown"},
  {"mistake.refusal_costs_a_try", "mistake.hint.refusal_costs_a_try"},
  {"mistake.one_try_too_many", "mistake.hint.one_try_too_many"},
  {"mistake.printed_not_returned", "mistake.hint.printed_not_returned"},
  {"mistake.endless_loop", "mistake.hint.endless_loop"},
}};
// clang-format on

}  // namespace

std::span<const Mistake> verdict_rules() { return std::span(kMistakes).first(kVerdictRules); }
std::span<const Mistake> verdict_mistakes() { return verdict_rules().subspan(1); }

Value other_answers(Letters guess, Letters target, const Value& right,
                    const std::function<Value(const std::string& marks)>& answer_of) {
  Value others = Value::object();
  for (const Mistake& rule : verdict_rules()) {
    Value answer = answer_of(rule.verdict(guess, target));
    if (answer != right) others[rule.id()] = std::move(answer);
  }
  return others;
}

const Mistake* find_mistake(std::string_view id) {
  const auto found = std::ranges::find(kMistakes, id, &Mistake::id);
  return found == kMistakes.end() ? nullptr : &*found;
}

std::string right_verdict(const Word& guess, const Word& target) {
  return to_letters(guess, verdict(guess, target), Alphabet());
}

}  // namespace motus::teach
