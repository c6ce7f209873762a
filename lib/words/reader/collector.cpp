#include "words/reader/collector.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/word.hpp"
#include "words/word_list.hpp"

namespace motus::reader {

Collector::Collector(std::string name, ListOptions options, std::size_t text_bytes)
    : name_(std::move(name)), options_(std::move(options)), words_(text_bytes) {}

void Collector::count_entry() {
  if (++entries_ > limits::kListEntries) throw Error("list.too_many", name_, limits::kListEntries);
}

void Collector::add(std::string_view entry, std::size_t line, double weight) {
  entry = bare_entry(entry);
  if (only_gathers_ && is_run_of_symbols(entry)) gathered_.append(entry) += ' ';
  if (only_gathers_ || entry.empty()) return;
  const auto plain = alphabet().is_a_to_z() ? plain_french_word(entry) : std::nullopt;
  if (!plain && alphabet().name().empty() && has_other_letter(entry) && foreign_entries_++ == 0) {
    first_foreign_ = {ReadAs::a_to_z, line, shorten(entry)};
  }
  if (const std::optional<Word> word = plain ? plain : word_of(entry, alphabet())) {
    count_entry();
    words_.add(*word, weight);
  } else if (auto codes = options_.keep_compounds ? compound_of(entry, alphabet()) : std::nullopt) {
    count_entry();
    reading_.compounds.push_back(std::move(*codes));
  } else {
    skip(why_no_word(entry, alphabet()), entry, line);
  }
}

void Collector::add_clean_lines(Lines& lines) {
  if (!alphabet().is_a_to_z()) return;
  const std::size_t taken = words_.take_clean_lines(lines.rest, limits::kListEntries - entries_);
  entries_ += taken;
  lines.number += taken;
}

void Collector::skip(SkipReason reason, std::string_view entry, std::size_t line) {
  count_entry();
  if (account().skipped_by_reason[static_cast<int>(reason)]++ < limits::kSkippedEntriesKept) {
    account().skipped.push_back({reason, line, shorten(entry)});
  }
}

void Collector::keep(std::vector<ListHeading>& kept, std::string_view text, std::size_t line,
                     bool guessed) {
  constexpr std::size_t kCharacters = 60;
  if (guessed) ++account().guessed_headings;
  if (kept.size() == limits::kSkippedEntriesKept) return;
  kept.push_back({line, shorten(trim(text), kCharacters), guessed});
}

// French borrows a few words such as "cañon", but it has far more with an é.
void Collector::doubt_letters(std::string_view text) {
  constexpr std::size_t kRare = 50;
  if (kRare * foreign_entries_ < entries_) return;
  std::size_t french = 0;
  for (const std::string_view mark : {"é", "É", "e\u0301"}) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != text.npos; ++at) ++french;
  }
  if (foreign_entries_ > french) account().doubts.push_back(first_foreign_);
}

void Collector::doubt_encoding(Lines lines) {
  const auto is_ascii = [](std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  };
  const auto is_stray = [&](const TypedLetter& typed) {  // `shorten` adds the ellipsis.
    return typed.written >= 0x80 && typed.written != U'…' && !alphabet().has(typed.letter);
  };
  for (const auto& [reason, line, text] : account().skipped) {
    const bool is_odd = (reason == SkipReason::script || reason == SkipReason::symbol) &&
                        std::ranges::any_of(typed_letters(text, alphabet()), is_stray);
    if (is_odd || reason == SkipReason::damaged) return add_doubt(ReadAs::windows_1252, text, line);
  }
  if (std::ranges::count(account().doubts, ReadAs::a_to_z, &ListDoubt::read_as) > 0) {
    return add_doubt(ReadAs::windows_1252, first_foreign_.text, first_foreign_.line);
  }
  if (alphabet().name() != kAuto) return;
  // Any symbol is then a letter, so nothing would show a wrong one.
  for (Lines next = lines; !next.done() && is_ascii(next.pop());) lines = next;
  const std::size_t line = lines.number;
  add_doubt(ReadAs::windows_1252, lines.pop(), line);
}

ListReading Collector::finish() && {
  std::vector<std::string>& compounds = reading_.compounds;
  const std::size_t kept = words_.size() + compounds.size();
  if (kept == 0 && account().skipped.empty()) throw Error("list.empty", name_);
  if (kept == 0) {
    const SkippedEntry& first = account().skipped.front();
    const bool is_script = first.reason == SkipReason::script || first.reason == SkipReason::digit;
    throw Error(is_script ? "list.other_alphabet" : "list.only_skipped", name_,
                account().skipped_count(), first.text, first.line, kMinLength, kMaxLength);
  }
  reading_.list = words_.by_length();
  reading_.alphabet = alphabet();
  sort_and_merge(reading_.list);
  std::ranges::sort(compounds);
  compounds.erase(std::unique(compounds.begin(), compounds.end()), compounds.end());
  account().duplicates = kept - reading_.list.words.size() - compounds.size();
  return std::move(reading_);
}

}  // namespace motus::reader
