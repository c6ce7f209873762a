#pragma once

#include <boost/test/unit_test.hpp>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "motus/error.hpp"
#include "motus/lexicon.hpp"
#include "motus/random.hpp"
#include "motus/verdict.hpp"

namespace motus {

inline std::ostream& operator<<(std::ostream& out, const Word& word) { return out << word.view(); }
inline std::ostream& operator<<(std::ostream& out, const Verdict& tiles) {
  return out << to_digits(tiles);
}

}  // namespace motus

namespace motus::test {

/// The words of "banane bateau".
std::vector<Word> words_of(std::string_view text);

/// "BANANE BATEAU".
std::string spaced(const std::vector<Word>& words);

/// Of the first `alphabet` letters; a small alphabet makes repeats and families.
Word random_word(Random& random, int length, int alphabet);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// `contains` for a check: a failure shows both texts.
inline boost::test_tools::assertion_result holds(std::string_view text, std::string_view part) {
  boost::test_tools::assertion_result result = contains(text, part);
  if (!result) {
    result.message() << '"' << part << "\" is not in:\n" << text;
  }
  return result;
}

/// The code of the `Error` that `action` throws, or "none".
template <class Action>
std::string error_code(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code();
  }
  return "none";
}

/// A path under the root of the checkout.
std::string source_path(std::string_view relative);

/// A built program, such as "motus-solve".
std::string program_path(std::string_view name);

/// A path under the folder `shared` beside the checkout, or under $MOTUS_SHARED.
std::string shared_path(std::string_view relative);

/// Says why, and makes CTest report the suite as skipped. Keep such tests in suites of their own.
[[noreturn]] void skip_suite(std::string_view reason);

}  // namespace motus::test

#define CHECK_CONTAINS(text, part) BOOST_CHECK(::motus::test::holds(text, part))
