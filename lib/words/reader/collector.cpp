#include "words/reader/collector.hpp"

#include <algorithm>
#include <utility>

#include "motus/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "words/reader/entry.hpp"
#include "words/word_list.hpp"

namespace motus::reader {

Collector::Collector(std::string name, ListOptions options, std::size_t text_bytes)
    : name_(std::move(name)), options_(std::move(options)), words_(text_bytes) {}

void Collector::count_entry() {
  if (++entries_ > limits::kListEntries) throw Error("list.too_many", name_, limits::kListEntries);
}

void Collector::add(std::string_view entry, std::size_t line, double weight) {
  entry = bare_entry(entry);
  letters_.add(entry, line);
  if (entry.empty() || letters_.is_open()) return;
  if (const std::optional<Word> word = word_of(entry, alphabet())) {
    count_entry();
    if (weight > 0) {
      weights_.resize(words_.size());
      weights_.push_back(weight);
    }
    words_.add(*word);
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

void Collector::add_doubt(ReadAs read_as, std::string_view text, std::size_t line) {
  reading_.account.doubts.push_back({read_as, line, shorten(text)});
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
  if (!weights_.empty()) weights_.resize(words_.size());
  reading_.list = words_.by_length(weights_);
  reading_.alphabet = alphabet();
  sort_and_merge(reading_.list);
  std::ranges::sort(compounds);
  compounds.erase(std::unique(compounds.begin(), compounds.end()), compounds.end());
  account().duplicates = kept - reading_.list.words.size() - compounds.size();
  return std::move(reading_);
}

}  // namespace motus::reader
