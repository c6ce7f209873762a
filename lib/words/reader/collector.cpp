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

Collector::Collector(std::string name, ListOptions options, const PlainText& file,
                     bool drops_articles)
    : name_(std::move(name)),
      options_(std::move(options)),
      alphabet_(options_.alphabet.name().empty() ? Alphabet::named("fr") : options_.alphabet),
      is_assumed_(file.is_assumed),
      drops_articles_(drops_articles),
      words_(file.text.size()) {}

bool Collector::is_named(const std::string& ending) const {
  return fold(name_).ends_with(ending) || fold(name_).ends_with(ending + ".GZ");
}

void Collector::count_entry() {
  if (++entries_ > limits::kListEntries) throw Error("list.too_many", name_, limits::kListEntries);
}

int Collector::add(std::string_view entry, std::size_t line, double weight) {
  entry = bare_entry(entry);
  if (entry.empty()) return 0;
  std::optional<Word> word = is_a_to_z_ ? plain_french_word(entry) : std::nullopt;
  const std::size_t article = word || options_.keep_compounds ? 0 : article_size(entry);
  if (article > 0 && likely_word(entry, alphabet_)) {
    // An elision counts for half, since ordinary lists have some too.
    articles_ += holds_any(entry.substr(1, 1), "'\xE2") ? 1 : 2;
    if (drops_articles_) entry.remove_prefix(article);
  }
  if (only_gathers_) {
    count_entry();
    if (is_run_of_symbols(entry)) gathered_.append(entry) += ' ';
    return 0;
  }
  if (is_assumed_ && !word && !account().odd_text && looks_misread(entry, alphabet_))
    account().odd_text = {line, shorten(entry)};
  if (is_a_to_z_ && (!word || std::cmp_not_equal(word->size(), entry.size())))
    letters_.note(entry, line, word.has_value());
  if (!word) word = word_of(entry, alphabet_);
  if (word) {
    count_entry();
    words_.add(*word, weight);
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

bool Collector::ask_if_title(std::string_view text, std::size_t line) const {
  // `has_title` is about the first line, so a further one is then words.
  if (options_.has_title) return false;
  if (options_.is_doubtful_title) return *options_.is_doubtful_title;
  throw Error("list.title_or_word", name_, shorten(text), line);
}

// A dictionary has no frequencies, so until `finish` a weight marks the stems that may be drawn.
// Hangman takes any letter, so it needs no other word.
void Collector::add_stem(std::string_view entry, std::size_t line, bool is_drawn) {
  has_stems_ = true;
  if (is_drawn || !options_.keep_compounds) add(entry, line, is_drawn ? 1 : 0);
}

void Collector::add_form(std::string_view text) {
  if (options_.keep_compounds) return;
  if (++forms_tried_ > limits::kListEntries)
    throw Error("list.too_many_forms", name_, limits::kListEntries);
  if (only_gathers_ && is_run_of_symbols(text)) gathered_.append(text) += ' ';
  if (const auto word = only_gathers_ ? std::nullopt : word_of(text, alphabet_)) forms_.add(*word);
}

void Collector::skip(SkipReason reason, std::string_view entry, std::size_t line) {
  count_entry();
  if (account().skipped_by_reason[static_cast<int>(reason)]++ < limits::kSkippedEntriesKept)
    account().skipped.push_back({reason, line, shorten(entry)});
}

void Collector::keep(std::vector<ListHeading>& kept, std::string_view text, std::size_t line,
                     bool guessed) {
  constexpr std::size_t kCharacters = 60;
  if (guessed) ++account().guessed_headings;
  if (kept.size() < limits::kSkippedEntriesKept)
    kept.push_back({line, shorten(trim(text), kCharacters), guessed});
}

void Collector::check_letters(std::string_view text) {
  reading_.alphabet = options_.alphabet;
  if (!options_.alphabet.name().empty() || entries_ == account().skipped_count()) return;
  // The fast path notes nothing, so the accents of its lines are counted now.
  reading_.alphabet =
      letters_.alphabet_of(name_, entries_, has_clean_lines_ ? text : "", is_assumed_);
}

ListReading Collector::finish() && {
  const std::size_t kept = entries_ - account().skipped_count();
  if (entries_ == 0) throw Error("list.empty", name_);
  if (kept == 0) {
    const auto& [reason, line, text] = account().skipped.front();
    if (reason == SkipReason::script || reason == SkipReason::digit) {
      throw Error("list.other_alphabet", name_, entries_, text, line,
                  likely_alphabet(letter_uses(text)));
    }
    throw Error(reason == SkipReason::symbol ? "list.only_signs" : "list.only_skipped", name_,
                entries_, text, line, kMinLength, kMaxLength);
  }
  WordList& list = reading_.list = std::exchange(words_, PackedWords()).by_length();
  sort_and_merge(list);
  std::vector<std::string>& compounds = reading_.compounds;
  std::ranges::sort(compounds);
  compounds.erase(std::unique(compounds.begin(), compounds.end()), compounds.end());
  account().duplicates = kept - list.words.size() - compounds.size();
  if (!has_stems_) return std::move(reading_);
  for (std::size_t i = 0; i < list.weights.size(); ++i) {
    if (list.weights[i] > 0) reading_.drawn.push_back(list.words[i]);
  }
  list.weights = {};
  for (const Word& form : forms_.by_length().words) {
    if (!forbidden_.contains(form.view())) list.words.push_back(form);
  }
  sort_and_merge(list);
  return std::move(reading_);
}

}  // namespace motus::reader
