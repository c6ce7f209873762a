// From a request to its lexicon.
#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "motus/files.hpp"
#include "motus/request.hpp"

namespace motus {
namespace {

// The option that names the column of the "targets" or of the "guesses".
std::string column_option_of(const Request& request, const std::string& role) {
  return request.has(role + "-column") ? role + "-column" : "column";
}

ListOptions as_requested(ListOptions options, const Request& request, const std::string& column) {
  options.column = request.text(column).value_or("");
  options.alphabet = alphabet_of(request);
  options.encoding = request.text("encoding").value_or("");
  options.weights_column = request.text("weights-column").value_or("");
  if (const auto line = request.text("first-line")) options.has_title = line == "title";
  if (const auto mark = request.text("decimal")) options.has_decimal_comma = mark == "comma";
  return options;
}

std::set<std::string> options_used(const ListAccount& account, const std::string& column_option) {
  std::set<std::string> used;
  if (!account.word_column.empty()) used.insert(column_option);
  if (!account.weight_column.empty()) used.insert("weights-column");
  return used;
}

// One of two lists may be a table, and the other a plain list.
void require_columns_used(const Request& request, const std::set<std::string>& used) {
  for (const char* option : {"column", "targets-column", "guesses-column", "weights-column"}) {
    const bool is_declined =
        option == std::string_view("weights-column") && request.text(option) == "none";
    if (request.has(option) && !is_declined && !used.contains(option))
      throw Error("list.no_table", option);
  }
}

// A list beside the lexicon's has a column option of its own, and its frequencies are of no use.
ListReading side_list(const Request& request, const std::string& name, const Alphabet& alphabet) {
  const std::string option = name + "-column";
  ListOptions options{.column = request.text(option).value_or(""),
                      .alphabet = alphabet,
                      .encoding = request.text("encoding").value_or(""),
                      .weights_column = "none"};
  if (name == "past") options.used_column = request.text("used-column").value_or("");
  if (const auto line = request.text("first-line")) options.is_doubtful_title = line == "title";
  try {
    ListReading reading = read_list(*request.text(name), options);
    if (request.has(option) && reading.account.word_column.empty())
      throw Error("list.no_table", option);
    if (options.used_column.value_or("none") != "none" && request.has("used-column") &&
        reading.account.used_column.empty()) {
      throw Error("list.no_table", "used-column");
    }
    return reading;
  } catch (const Error& error) {
    if (error.code() != "list.ambiguous" && error.code() != "list.no_word_column") throw;
    const std::vector<std::string>& values = error.values();
    throw Error("list.which_column", values[0], values[1], option,
                std::vector(values.begin() + 2, values.end()));
  }
}

void note_account(const Request& request, const std::string& path, const ListAccount& account) {
  const std::string line = short_account(display_name(path), account, request.language);
  if (!line.empty() && request.on_note) request.on_note(line);
}

Lexicon given_lists(const Request& request) {
  if (request.lexicon()) return *request.lexicon();
  std::map<std::string, ListReading> lists = lists_of(request);
  if (lists.empty() && request.text("alphabet") != "auto")
    return {std::nullopt, std::nullopt, alphabet_of(request)};
  const auto take = [&](const char* name) {
    return lists.contains(name) ? std::optional(std::move(lists.at(name))) : std::nullopt;
  };
  if (lists.contains("dict")) return lexicon_of(*take("dict"));
  return lexicon_of(take("targets"), take("guesses"));
}

Lexicon with_requested_vocabulary(const Request& request, const Lexicon& lexicon) {
  if (request.has("any-word")) return with_vocabulary(lexicon, Vocabulary::all);
  const std::optional<std::string> text = request.text("vocabulary");
  if (!text) return lexicon;
  if (const auto named = vocabulary_named(*text); named && !request.has_items("vocabulary"))
    return with_vocabulary(lexicon, *named);
  std::vector<Word> probes;
  try {
    probes = words_of(request, "vocabulary", lexicon.alphabet());
  } catch (const Error& error) {
    if (error.code() != "file.missing") throw;
    throw Error("vocabulary.unknown", shorten(*text));
  }
  if (std::ranges::none_of(probes, [&](const Word& word) { return lexicon.accepts(word); }))
    throw Error("vocabulary.none_accepted");
  return with_vocabulary(lexicon, std::move(probes));
}

}  // namespace

Alphabet alphabet_of(const Request& request, std::string_view text) {
  const std::optional<std::string> name = request.text("alphabet");
  if (!name) return {};
  return name == "auto" ? Alphabet::of(text) : Alphabet::named(*name);
}

ListReading list_of(const Request& request, const std::string& path, ListOptions options,
                    const std::string& name) {
  const std::string column =
      column_option_of(request, request.has("guesses-column") ? "guesses" : "targets");
  if (column != "column" && request.has("column")) throw Error("option.conflict", column, "column");
  options = as_requested(std::move(options), request, column);
  ListReading reading = name.empty()
                            ? read_list(path, options)
                            : parse_list(read_file(path, limits::kListBytes), name, options);
  std::set<std::string> used = options_used(reading.account, column);
  if (used.contains(column)) used.insert("targets-column");
  require_columns_used(request, used);
  return reading;
}

ListReading noted_list_of(const Request& request, const std::string& path, ListOptions options) {
  ListReading reading = list_of(request, path, std::move(options));
  note_account(request, path, reading.account);
  return reading;
}

std::vector<Word> words_of(const Request& request, std::string_view name,
                           const Alphabet& alphabet) {
  std::vector<Word> words;
  if (!request.has(name)) return words;
  if (request.has_items(name) || !request.info(name)->names_file()) {
    for (const std::string& word : request.items(name)) words.push_back(alphabet.word(word));
    return words;
  }
  const std::string path = *request.text(name);
  try {
    ListReading reading = side_list(request, std::string(name), alphabet);
    note_account(request, path, reading.account);
    return std::move(reading.list.words);
  } catch (const Error& error) {
    if (error.code() != "list.empty") throw;
    return words;
  }
}

std::map<std::string, ListReading> lists_of(const Request& request) {
  if (request.has("dict") && request.has("targets") && request.has("guesses"))
    throw Error("list.all_three");
  if (request.has("targets-column") && request.has("guesses-column") && request.has("column"))
    throw Error("option.conflict", "targets-column", "column");
  const std::array<std::string, 2> names{request.has("targets") ? "targets" : "dict",
                                         request.has("guesses") ? "guesses" : "dict"};
  const std::array paths{request.text(names[0]), request.text(names[1])};
  if (!paths[0] && !paths[1]) return {};
  const std::array columns{column_option_of(request, "targets"),
                           column_option_of(request, "guesses")};
  const auto options = [&](int role) { return as_requested({}, request, columns[role]); };
  const bool is_read = request.list(names[0]) != nullptr || request.list(names[1]) != nullptr;
  const bool is_one_file = paths[0] && (names[0] == names[1] || (!is_read && paths[0] == paths[1]));
  const bool is_one_list = is_one_file && columns[0] == columns[1];

  std::array<std::optional<ListReading>, 2> readings;
  if (is_one_file && !is_one_list && !is_read) {
    std::tie(readings[0], readings[1]) = read_two_lists(*paths[0], options(0), options(1));
  }
  std::set<std::string> used;
  for (int role = 0; role < (is_one_list ? 1 : 2); ++role) {
    std::optional<ListReading>& reading = readings[role];
    if (const ListReading* list = request.list(names[role])) {
      reading = *list;
    } else if (paths[role]) {
      if (!reading) reading = read_list(*paths[role], options(role));
      used.merge(options_used(reading->account, columns[role]));
      note_account(request, *paths[role], reading->account);
    }
  }
  require_columns_used(request, used);
  std::map<std::string, ListReading> lists;
  if (readings[0]) lists[is_one_list ? "dict" : "targets"] = std::move(*readings[0]);
  if (readings[1]) lists["guesses"] = std::move(*readings[1]);
  return lists;
}

void Request::read_lists() {
  lexicon_ = given_lists(*this);
  for (const char* name : {"refused", "past", "vocabulary"}) {
    if (!has(name) || (name == std::string_view("vocabulary") && vocabulary_named(*text(name))))
      continue;
    set_items(name, lexicon_->alphabet().spell(words_of(*this, name, lexicon_->alphabet())));
  }
}

Lexicon lexicon_of(const Request& request) {
  Lexicon lexicon = given_lists(request);
  if (const auto game = real_game_named(request.choice("for")))
    lexicon = lexicon_for(*game, lexicon);
  if (request.has("all-targets")) lexicon = lexicon.with_all_targets();
  lexicon = with_requested_vocabulary(request, lexicon);
  const Alphabet alphabet = lexicon.alphabet();
  lexicon = without_words(lexicon, words_of(request, "refused", alphabet));
  lexicon = without_words(lexicon, words_of(request, "exclude", alphabet));
  return without_targets(lexicon, words_of(request, "past", alphabet));
}

}  // namespace motus
