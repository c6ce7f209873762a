// A list as it was read, and the account of what was left out.
#include <algorithm>
#include <array>
#include <charconv>

#include "cli/messages.hpp"
#include "cli/shared_options.hpp"
#include "json.hpp"
#include "motus/csv.hpp"
#include "motus/files.hpp"
#include "teach/commands.hpp"

namespace motus::tools {
namespace {

std::optional<std::string> list_to_show(const Arguments& arguments) {
  // Two lists of one file show as the built-in ones do.
  if (arguments.has("targets-column") && arguments.has("guesses-column")) return std::nullopt;
  arguments.refuse_with("dict", {"targets", "guesses", "all-targets"});
  arguments.refuse_with("targets", {"guesses", "all-targets"});
  arguments.refuse_with("guesses", {"all-targets"});
  for (const char* option : {"dict", "targets", "guesses"}) {
    if (arguments.has(option)) return arguments.text(option);
  }
  return std::nullopt;
}

ListReading lexicon_reading(const Arguments& arguments) {
  const Lexicon lexicon = lexicon_of(arguments);
  ListReading reading{.alphabet = lexicon.alphabet()};
  for (const ClassKey key : lexicon.classes(Rules::wordle)) {
    const std::vector<Word> words = lexicon.targets(key);
    reading.list.words.insert(reading.list.words.end(), words.begin(), words.end());
  }
  return reading;
}

// Indices into the list, which is by length first; people expect the order of a dictionary.
std::vector<std::size_t> in_alphabetical_order(const WordList& list, std::optional<int> length) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < list.words.size(); ++i) {
    if (!length || list.words[i].size() == *length) order.push_back(i);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return list.words[i].view(); });
  return order;
}

std::string weight_text(double weight) {
  constexpr int kDigits = 15;  // Hides the rounding of a sum.
  std::array<char, 32> text{};
  const auto format = std::chars_format::general;
  return {text.data(), std::to_chars(text.begin(), text.end(), weight, format, kDigits).ptr};
}

void print_words_as_csv(const ListReading& reading, const std::vector<std::size_t>& order) {
  const WordList& list = reading.list;
  print_line(list.weights.empty() ? "word,length" : "word,length,weight");
  for (const std::size_t i : order) {
    std::vector<std::string> cells{reading.alphabet.spell(list.words[i]),
                                   std::to_string(list.words[i].size())};
    if (!list.weights.empty()) cells.push_back(weight_text(list.weights[i]));
    print_line(csv_record(cells));
  }
}

Json headings_json(const std::vector<ListHeading>& headings) {
  Json json = Json::array();
  for (const ListHeading& row : headings) json.push_back({{"line", row.line}, {"text", row.text}});
  return json;
}

void print_words_as_json(const ListReading& reading, const std::vector<std::size_t>& order) {
  static constexpr std::array<const char*, kSkipReasons> kReasons{
      "hyphen", "apostrophe", "phrase", "digit", "script", "damaged", "symbol", "length"};
  const auto& [words, weights] = reading.list;
  const ListAccount& account = reading.account;
  Json json{{"count", order.size()}, {"words", Json::array()}, {"weights", nullptr}};
  for (const std::size_t i : order) {
    json["words"].push_back(reading.alphabet.spell(words[i]));
    if (!weights.empty()) json["weights"].push_back(weights[i]);
  }
  json["duplicates"] = account.duplicates;
  json["skipped_count"] = account.skipped_count();
  json["skipped"] = Json::array();
  for (const SkippedEntry& entry : account.skipped) {
    const char* reason = kReasons.at(static_cast<std::size_t>(entry.reason));
    json["skipped"].push_back({{"line", entry.line}, {"text", entry.text}, {"reason", reason}});
  }
  json["titles"] = headings_json(account.titles);
  json["headers"] = headings_json(account.headers);
  json["other_lists"] = Json::array();
  for (const auto& [line, name, entries] : account.other_lists) {
    json["other_lists"].push_back({{"line", line}, {"name", name}, {"entries", entries}});
  }
  json["word_column"] = account.word_column.empty() ? Json() : Json(account.word_column);
  json["weight_column"] = weights.empty() ? Json() : Json(account.weight_column);
  print_json(json);
}

int run_words(const Arguments& arguments) {
  const std::optional<int> length = arguments.integer("length");
  const std::optional<std::string> path = list_to_show(arguments);
  ListReading reading = path ? list_of(arguments, *path) : lexicon_reading(arguments);
  if (arguments.has("targets") && !reading.drawn.empty()) reading.list = {reading.drawn};
  const auto give_account = [&] {
    for (const std::string& line :
         full_account(display_name(path.value_or("")), reading, language()))
      note(line);
  };
  const std::vector<std::size_t> order = in_alphabetical_order(reading.list, length);
  if (order.empty()) {
    give_account();
    require_length(lexicon_of(reading), *length);
  }
  switch (format_of(arguments)) {
    case Format::json: print_words_as_json(reading, order); break;
    case Format::csv: print_words_as_csv(reading, order); break;
    case Format::text:
      for (const std::size_t i : order) print_line(reading.alphabet.spell(reading.list.words[i]));
  }
  give_account();
  return kExitDone;
}

}  // namespace

Command words_command() {
  return {.name = "words",
          .summary = "list.words.summary",
          .examples = "list.words.examples",
          .usage = "list.words.usage",
          .options = with_lists({for_wordle_option(), option_named("length"), format_option()}),
          .run = run_words};
}

}  // namespace motus::tools
