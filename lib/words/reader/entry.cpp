#include "words/reader/entry.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "words/alphabet.hpp"
#include "words/reader/rows.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// Text saved in one encoding and read in another. The é of Mac Roman and the è of DOS read as Ž
// and Š, which would fold into false words.
bool is_garbled(std::string_view entry, const Alphabet& alphabet) {
  const auto holds = [&](std::string_view part) { return entry.find(part) != entry.npos; };
  if (holds("\uFFFD") || holds("Ã\xC2")) return true;
  return alphabet.is_a_to_z() && (holds("Ž") || holds("Š")) &&
         std::ranges::any_of(entry, [](char c) { return c >= 'a' && c <= 'z'; });
}

SkipReason reason_for(char32_t c) {
  if (c >= '0' && c <= '9') return SkipReason::digit;
  if (is_space(c)) return SkipReason::phrase;
  if (c == '-' || (c >= 0x2010 && c <= 0x2014) || c == 0x2212) return SkipReason::hyphen;
  if (c == '\'' || c == U'’' || c == U'ʼ') return SkipReason::apostrophe;
  const bool is_letter = utf8proc_category_string(static_cast<utf8proc_int32_t>(c))[0] == 'L';
  return is_letter ? SkipReason::script : SkipReason::symbol;
}

}  // namespace

std::optional<std::string_view> closing_quote(std::string_view text) {
  static constexpr std::string_view kPairs[][2] = {{"\"", "\""}, {"'", "'"}, {"`", "`"},
                                                   {"«", "»"},   {"“", "”"}, {"‘", "’"}};
  if (text.empty() || is_ascii_letter(text.front())) return std::nullopt;
  for (const auto& [open, close] : kPairs) {
    if (text.starts_with(open)) return close;
  }
  return std::nullopt;
}

std::string_view bare_entry(std::string_view text) {
  if (!text.empty() && is_ascii_letter(text.front()) && is_ascii_letter(text.back())) return text;
  constexpr std::string_view kPadding{",;\0\x1A", 4};  // NUL and Ctrl-Z end some old exports.
  text = trim(text);
  text = trim(text.substr(0, text.find_last_not_of(kPadding) + 1));
  const std::optional<std::string_view> quote = closing_quote(text);
  if (!quote || !text.substr(quote->size()).ends_with(*quote)) return text;
  return trim(text.substr(quote->size(), text.size() - 2 * quote->size()));
}

std::optional<Word> word_of(std::string_view entry, const Alphabet& alphabet) {
  if (entry.size() > kEntryBytes || is_garbled(entry, alphabet)) return std::nullopt;
  return alphabet.parse(entry);
}

bool likely_word(std::string_view cell, const Alphabet& alphabet) {
  cell = bare_entry(cell);
  cell.remove_prefix(article_size(cell));
  const bool takes_any =
      alphabet.name() == kAuto || (alphabet.is_a_to_z() && has_other_letter(cell));
  return takes_any ? is_run_of_symbols(cell) && !is_number(cell) : !!word_of(cell, alphabet);
}

std::optional<std::string> compound_of(std::string_view entry, const Alphabet& alphabet) {
  if (entry.size() > kEntryBytes || is_garbled(entry, alphabet)) return std::nullopt;
  constexpr std::string_view kJoints = "-' ";  // In the order of SkipReason.
  std::string compound;
  int run = 0;  // The letters since the last joint.
  for (const TypedLetter typed : typed_letters(entry, alphabet)) {
    const bool is_letter = alphabet.has(typed.letter);
    const auto kind = static_cast<std::size_t>(reason_for(typed.written));
    const char joint = kind < kJoints.size() ? kJoints[kind] : '\0';
    if (joint == ' ' && compound.ends_with(' ')) continue;
    if (is_letter ? run == kMaxLength : joint == '\0' || run == 0) return std::nullopt;
    run = is_letter ? run + 1 : 0;
    compound += is_letter ? typed.letter : joint;
  }
  const bool fits = compound.size() >= kMinLength && compound.size() <= limits::kPhraseCharacters;
  return run > 0 && fits ? std::optional(compound) : std::nullopt;
}

SkipReason why_no_word(std::string_view entry, const Alphabet& alphabet) {
  // The reason that explains most comes first: "pomme d'amour" is a phrase.
  constexpr std::array kPrecedence{SkipReason::script,     SkipReason::digit,  SkipReason::phrase,
                                   SkipReason::apostrophe, SkipReason::hyphen, SkipReason::symbol,
                                   SkipReason::length};
  entry = entry.substr(0, kEntryBytes);
  if (is_garbled(entry, alphabet)) return SkipReason::damaged;
  const auto* best = &kPrecedence.back();
  for (const auto [letter, is_upper, written] : typed_letters(entry, alphabet)) {
    if (!alphabet.has(letter)) best = std::find(kPrecedence.data(), best, reason_for(written));
  }
  return *best;
}

bool looks_misread(std::string_view entry, const Alphabet& alphabet) {
  const auto is_odd = [&](const TypedLetter& typed) {
    const bool is_stray =
        !alphabet.has(typed.letter) && reason_for(typed.written) > SkipReason::digit;
    // Under "auto" any symbol is a letter, so nothing would show a wrong one.
    return typed.written >= 0x80 && (is_stray || alphabet.name() == kAuto);
  };
  entry = entry.substr(0, kEntryBytes);
  return is_garbled(entry, alphabet) || std::ranges::any_of(typed_letters(entry, alphabet), is_odd);
}

}  // namespace motus::reader
