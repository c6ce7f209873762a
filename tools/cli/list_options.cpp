#include "cli/list_options.hpp"

#include <array>
#include <set>
#include <tuple>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"

namespace motus::tools {
namespace {

// The option that names the column of the "targets" or of the "guesses".
std::string column_option_of(const Arguments& arguments, const std::string& role) {
  return arguments.has(role + "-column") ? role + "-column" : "column";
}

ListOptions with_arguments(ListOptions options, const Arguments& arguments,
                           const std::string& column_option) {
  options.column = arguments.text(column_option).value_or(options.column);
  options.alphabet = alphabet_of(arguments);
  options.encoding = arguments.text("encoding").value_or("");
  if (const auto line = arguments.text("first-line")) options.has_title = line == "title";
  if (const auto mark = arguments.text("decimal")) options.has_decimal_comma = mark == "comma";
  return options;
}

// One of two lists may be a table, and the other a plain list.
void require_columns_used(const Arguments& arguments, const std::set<std::string>& used) {
  for (const char* option : {"column", "targets-column", "guesses-column"}) {
    if (arguments.has(option) && !used.contains(option)) throw Error("list.no_table", option);
  }
}

void note_account(const std::string& path, const ListAccount& account) {
  const std::string line = short_account(display_name(path), account, language());
  if (!line.empty()) note(line);
}

}  // namespace

Option any_word_option() { return {"any-word", "", "list.help.any_word"}; }

Option alphabet_option() { return {"alphabet", "NAME", "list.help.alphabet", Alphabet::names()}; }

Alphabet alphabet_of(const Arguments& arguments, std::string_view text) {
  const std::optional<std::string> name = arguments.text("alphabet");
  if (!name) return {};
  return name == "auto" ? Alphabet::of(text) : Alphabet::named(*name);
}

std::vector<Option> with_reading_options(std::vector<Option> options) {
  options.push_back(alphabet_option());
  options.push_back({"column", "NAME", "list.help.column"});
  options.push_back({"targets-column", "NAME", "list.help.targets_column"});
  options.push_back({"guesses-column", "NAME", "list.help.guesses_column"});
  options.push_back({"encoding", "NAME", "list.help.encoding"});
  options.push_back({"first-line", "", "list.help.first_line", {"title", "words"}});
  options.push_back({"decimal", "", "list.help.decimal", {"comma", "point"}});
  return options;
}

void require_files_to_read(const Arguments& arguments) {
  const bool targets = arguments.has("dict") || arguments.has("targets");
  const bool guesses = arguments.has("dict") || arguments.has("guesses");
  arguments.require(targets || guesses, "--dict", {"column", "first-line", "decimal"});
  arguments.require(targets, "--targets", {"targets-column"});
  arguments.require(guesses, "--guesses", {"guesses-column"});
  if (arguments.has("guesses-column")) arguments.refuse_with("targets-column", {"column"});
}

std::vector<Option> with_list_options(std::vector<Option> options) {
  options.push_back({"dict", "FILE", "list.help.dict"});
  options.push_back({"targets", "FILE", "list.help.targets"});
  options.push_back({"guesses", "FILE", "list.help.guesses"});
  options.push_back({"all-targets", "", "list.help.all_targets"});
  return with_reading_options(std::move(options));
}

ListReading load_list_silently(const Arguments& arguments, const std::string& path,
                               ListOptions options) {
  require_files_to_read(arguments);
  const std::string option =
      column_option_of(arguments, arguments.has("guesses-column") ? "guesses" : "targets");
  if (option != "column") arguments.refuse_with(option, {"column"});
  ListReading reading = read_list(path, with_arguments(std::move(options), arguments, option));
  if (reading.account.word_column.empty()) require_columns_used(arguments, {});
  return reading;
}

ListReading load_list(const Arguments& arguments, const std::string& path, ListOptions options) {
  ListReading reading = load_list_silently(arguments, path, std::move(options));
  note_account(path, reading.account);
  return reading;
}

std::vector<Word> load_words(const std::string& path, const Alphabet& alphabet) {
  try {
    ListReading reading = read_list(path, {.alphabet = alphabet});
    note_account(path, reading.account);
    return std::move(reading.list.words);
  } catch (const Error& error) {
    if (error.code() != "list.empty") throw;
    return {};
  }
}

Lexicon load_lexicon(const Arguments& arguments) {
  const std::optional<std::string> dict = arguments.text("dict");
  if (dict && arguments.has("targets") && arguments.has("guesses")) throw Error("list.all_three");
  const auto targets = arguments.has("targets") ? arguments.text("targets") : dict;
  const auto guesses = arguments.has("guesses") ? arguments.text("guesses") : dict;
  require_files_to_read(arguments);
  const auto widened = [&](Lexicon lexicon) {
    if (const auto game = real_game_of(arguments)) lexicon = lexicon_for(*game, lexicon);
    if (arguments.has("any-word")) lexicon = with_any_word(lexicon);
    return arguments.has("all-targets") ? lexicon.with_all_targets() : lexicon;
  };
  if (!targets && !guesses && arguments.text("alphabet") != "auto") {
    return widened(Lexicon(std::nullopt, std::nullopt, alphabet_of(arguments)));
  }
  const std::array options{column_option_of(arguments, "targets"),
                           column_option_of(arguments, "guesses")};
  const auto reading_options = [&](int role) {
    return with_arguments({}, arguments, options[role]);
  };
  const std::array paths{targets, guesses};
  std::array<std::optional<ListReading>, 2> readings;
  if (targets && targets == guesses) {
    if (options[0] == options[1]) return widened(lexicon_of(load_list(arguments, *targets)));
    std::tie(readings[0], readings[1]) =
        read_two_lists(*targets, reading_options(0), reading_options(1));
  }
  std::set<std::string> used;
  for (const int role : {0, 1}) {
    const std::optional<std::string>& path = paths[role];
    std::optional<ListReading>& reading = readings[role];
    if (!path) continue;
    if (!reading) reading = read_list(*path, reading_options(role));
    if (!reading->account.word_column.empty()) used.insert(options[role]);
    note_account(*path, reading->account);
  }
  require_columns_used(arguments, used);
  return widened(lexicon_of(std::move(readings[0]), std::move(readings[1])));
}

}  // namespace motus::tools
