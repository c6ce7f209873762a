#include "eval/scope.hpp"

#include <algorithm>
#include <charconv>

#include "common/list_options.hpp"
#include "common/shared_options.hpp"
#include "motus/error.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

std::pair<int, int> parse_lengths(std::string_view text) {
  if (text == "all") return {kMinLength, kMaxLength};
  const auto length_in = [](std::string_view digits) {
    int length = 0;
    const char* const first = digits.data();
    const char* const last = first + digits.size();
    return std::from_chars(first, last, length).ptr == last ? length : 0;
  };
  const std::size_t dash = text.find('-');
  const int shortest = length_in(text.substr(0, dash));
  const int longest = dash == text.npos ? shortest : length_in(text.substr(dash + 1));
  if (shortest < kMinLength || longest < shortest || longest > kMaxLength) {
    throw Error("eval.bad_length", shorten(text));
  }
  return {shortest, longest};
}

char parse_letter(std::string_view text) {
  const std::string letter = fold(text);
  if (letter.size() != 1 || letter[0] < 'A' || letter[0] > 'Z') {
    throw Error("eval.bad_letter", shorten(text));
  }
  return letter[0];
}

}  // namespace

Scope::Scope(const Arguments& arguments) {
  const Rules rules = rules_of(arguments);
  arguments.require(rules == Rules::motus, "--rules motus", {"first-letter"});
  if (const auto text = arguments.text("length")) lengths = parse_lengths(*text);
  if (const auto text = arguments.text("first-letter")) first_letter = parse_letter(*text);
  if (const auto text = arguments.text("opener")) fix_opener(Word(*text), rules);
}

void Scope::fix_opener(const Word& word, Rules rules) {
  if (lengths && (word.size() < lengths->first || word.size() > lengths->second)) {
    throw Error("eval.opener_elsewhere", word, "length");
  }
  if (first_letter && first_letter != word[0])
    throw Error("eval.opener_elsewhere", word, "first-letter");
  opener = word;
  lengths = {word.size(), word.size()};
  if (rules == Rules::motus) first_letter = word[0];
}

std::vector<ClassKey> Scope::classes(const Lexicon& lexicon, Rules rules) const {
  const int usual = default_length(rules);
  const std::pair<int, int> range = lengths.value_or(std::pair(usual, usual));
  std::vector<ClassKey> keys = lexicon.classes(rules);
  std::erase_if(
      keys, [&](ClassKey key) { return key.length < range.first || key.length > range.second; });
  if (keys.empty()) require_length(lexicon, range.first);
  if (opener && !lexicon.accepts(*opener)) throw Error("eval.opener_not_accepted", *opener);
  if (first_letter)
    std::erase_if(keys, [&](ClassKey key) { return key.first_letter != *first_letter; });
  if (keys.empty()) throw Error("solve.empty_class");
  return keys;
}

}  // namespace motus::tools
