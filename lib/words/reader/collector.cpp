#include "words/reader/collector.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/vocabulary.hpp"
#include "words/word.hpp"
#include "words/word_list.hpp"

namespace motus::reader {

Collector::Collector(std::string name, ListOptions options, std::size_t text_bytes,
                     bool drops_articles)
    : name_(std::move(name)),
      options_(std::move(options)),
      alphabet_(options_.alphabet.name().empty() ? Alphabet::named("fr") : options_.alphabet),
      drops_articles_(drops_articles),
      words_(text_bytes) {}

void Collector::count_entry() {
  if (++entries_ > limits::kListEntries) throw Error("list.too_many", name_, limits::kListEntries);
}

int Collector::add_to(PackedWords& words, std::string_view entry, std::size_t line, double weight) {
  entry = bare_entry(entry);
  if (entry.empty()) return 0;
  std::optional<Word> word = is_a_to_z_ ? plain_french_word(entry) : std::nullopt;
  if (const std::size_t article = word || options_.keep_compounds ? 0 : article_size(entry);
      article > 0 && likely_word(entry, alphabet_)) {
    if (drops_articles_) entry.remove_prefix(article);
    articles_ += holds_any(entry.substr(1, 1), "'\xE2") ? 1 : 2;
  }
  if (only_gathers_ && is_run_of_symbols(entry)) gathered_.append(entry) += ' ';
  if (only_gathers_) return count_entry(), 0;
  if (is_a_to_z_ && (!word || std::cmp_not_equal(word->size(), entry.size())))
    letters_.note(entry, line, word.has_value());
  if (!word) word = word_of(entry, alphabet_);
  if (word) {
    count_entry();
    words.add(*word, weight);
  } else if (auto codes = options_.keep_compounds ? compound_of(entry, alphabet_) : std::nullopt) {
    count_entry();
    reading_.compounds.push_back(std::move(*codes));
  } else {
    skip(why_no_word(entry, alphabet_), entry, line);
  }
  return word ? word->size() : 0;
}

void Collector::add_clean_lines(Lines& lines) {
  if (!is_a_to_z_) return;
  const std::size_t taken = words_.take_clean_lines(lines.rest, limits::kListEntries - entries_);
  entries_ += taken;
  lines.number += taken;
  has_clean_lines_ = true;
}

void Collector::drop_weights() {
  words_.drop_weights();
  account().weight_column.clear();
  account().unread_weights = {};
}

// Hangman takes any letter, so it needs only the words that it draws.
void Collector::add_stem(std::string_view entry, std::size_t line, bool is_drawn) {
  if (is_drawn || !options_.keep_compounds) add_to(is_drawn ? words_ : undrawn_, entry, line, 0);
}

void Collector::add_form(std::string_view text) {
  if (options_.keep_compounds) return;
  if (++forms_tried_ > limits::kListEntries)
    throw Error("list.too_many_forms", name_, limits::kListEntries);
  if (only_gathers_ && is_run_of_symbols(text)) gathered_.append(text) += ' ';
  if (const auto word = only_gathers_ ? std::nullopt : word_of(text, alphabet_)) forms_.add(*word);
}

void Collector::forbid(std::string_view text) {
  if (const auto word = only_gathers_ ? std::nullopt : word_of(text, alphabet_))
    forbidden_.insert(*word);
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

void Collector::check_letters(Lines lines, bool is_assumed) {
  reading_.alphabet = options_.alphabet;
  if (options_.alphabet.name().empty() && entries_ > account().skipped_count()) {
    // The fast path notes nothing, so the accents of its lines are counted now.
    reading_.alphabet =
        letters_.alphabet_of(name_, entries_, has_clean_lines_ ? lines.rest : "", is_assumed);
  }
  if (!is_assumed) return;
  const auto is_stray = [&](const TypedLetter& typed) {  // `shorten` adds the ellipsis.
    return typed.written >= 0x80 && typed.written != U'…' && !alphabet_.has(typed.letter);
  };
  for (const auto& [reason, line, text] : account().skipped) {
    const bool is_odd = (reason == SkipReason::script || reason == SkipReason::symbol) &&
                        std::ranges::any_of(typed_letters(text, alphabet_), is_stray);
    if (is_odd || reason == SkipReason::damaged)
      return void(account().odd_text = ListHeading{line, text});
  }
  // Under "auto" any symbol is a letter, so nothing would show a wrong one.
  while (alphabet_.name() == kAuto && !lines.done() && !account().odd_text) {
    const std::size_t number = lines.number;
    const std::string_view line = lines.pop();
    if (std::ranges::any_of(line, [](char c) { return (c & 0x80) != 0; }))
      account().odd_text = {number, shorten(line)};
  }
}

ListReading Collector::finish() && {
  std::vector<std::string>& compounds = reading_.compounds;
  const std::size_t kept = entries_ - account().skipped_count();
  if (kept == 0 && account().skipped.empty()) throw Error("list.empty", name_);
  if (kept == 0) {
    const auto& [reason, line, text] = account().skipped.front();
    const std::size_t count = account().skipped_count();
    if (reason == SkipReason::script || reason == SkipReason::digit) {
      throw Error("list.other_alphabet", name_, count, text, line,
                  likely_alphabet(letter_uses(text)));
    }
    throw Error(reason == SkipReason::symbol ? "list.only_signs" : "list.only_skipped", name_,
                count, text, line, kMinLength, kMaxLength);
  }
  const auto sorted = [](PackedWords& packed) {
    WordList list = std::exchange(packed, PackedWords()).by_length();
    sort_and_merge(list);
    return list;
  };
  reading_.list = sorted(words_);
  std::ranges::sort(compounds);
  compounds.erase(std::unique(compounds.begin(), compounds.end()), compounds.end());
  std::vector<Word>& words = reading_.list.words;
  const auto accept = [&](const std::vector<Word>& more) {
    words.insert(words.end(), more.begin(), more.end());
    sort_and_merge(reading_.list);
  };
  if (undrawn_.size() + forms_.size() > 0) reading_.drawn = words;
  if (undrawn_.size() > 0) accept(sorted(undrawn_).words);
  account().duplicates = kept - words.size() - compounds.size();
  std::vector<Word> forms = sorted(forms_).words;
  std::erase_if(forms, [&](const Word& form) { return forbidden_.contains(form); });
  if (!forms.empty()) accept(forms);
  return std::move(reading_);
}

}  // namespace motus::reader
