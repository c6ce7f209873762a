#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "motus/teach/assignment/notation.hpp"
#include "motus/word.hpp"

namespace motus::teach {

/// A mistake that pupils really make. Both texts are keys of the catalogue.
struct Mistake {
  std::string_view name;
  std::string_view hint;

  /// For a mistake in the verdict: what a program that makes it returns, as `B.a...`.
  std::string (*verdict)(std::string_view guess, std::string_view target) = nullptr;

  /// The stable name for scripts, such as "copies_not_counted".
  std::string_view id() const { return name.substr(name.rfind('.') + 1); }
};

/// The mistakes in the verdict.
std::span<const Mistake> verdict_mistakes();

/// The usual rule, which is a mistake where an assignment has another; then those.
std::span<const Mistake> verdict_rules();

/// By the id of each of these rules, what `answer_of` makes of its verdict, unless that is `right`.
Value other_answers(std::string_view guess, std::string_view target, const Value& right,
                    const std::function<Value(const std::string& marks)>& answer_of);

/// Among those and the other common faults; null for an unknown id.
const Mistake* find_mistake(std::string_view id);

/// The right verdict, as `B.a...`.
std::string right_verdict(const Word& guess, const Word& target);

}  // namespace motus::teach
