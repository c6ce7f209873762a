#pragma once

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "motus/lexicon.hpp"

/// Starts the body of a target, which is given `std::string_view input`.
#define MOTUS_FUZZ(name) void name(std::string_view input)

namespace motus::fuzz {

/// Stops the fuzzer, which saves the input, unless the property holds.
inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "property broken: %s\n", property);
  std::abort();
}

/// What `parse` returns, or nothing if it refuses with an `Error`. Any other exception is a fault.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// `unless_refused`, where the refusal must hold no code if `input` is text.
template <class Parse>
auto unless_refused(std::string_view input, Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error& error) {
    for (const std::string& value : error.values()) {
      require(!is_utf8(input) || is_utf8(value), "an error holds no code");
    }
    return std::nullopt;
  }
}

/// The default, two languages, and symbols that also mean something in a row or a file.
inline const std::vector<Alphabet>& some_alphabets() {
  static const std::vector<Alphabet> alphabets{Alphabet(), Alphabet::named("tr"),
                                               Alphabet::named("el"),
                                               Alphabet::of(R"(0123456789+-*/=.,"\aé😀)")};
  return alphabets;
}

/// Four targets and two more guesses of one class. Beside A to Z, they are in Swedish.
inline Lexicon small_lexicon(bool is_swedish) {
  const Alphabet alphabet = is_swedish ? Alphabet::named("sv") : Alphabet();
  const auto list_of = [&](std::initializer_list<const char*> texts) {
    WordList list;
    for (const char* text : texts) list.words.push_back(alphabet.word(text));
    return list;
  };
  return {list_of({"BAC", "BAL", "BAR", is_swedish ? "BÖL" : "BOL"}), list_of({"BLC", "BOA"}),
          alphabet};
}

}  // namespace motus::fuzz
