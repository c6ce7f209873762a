#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/engine.hpp"
#include "motus/list_reader.hpp"
#include "motus/option_table.hpp"

/// What a user asks for, as options by name. Every front end fills one in, so they all take and
/// refuse the same things. motus/jobs.hpp runs it. Whatever is wrong throws `Error`.
namespace motus {

class Request {
 public:
  explicit Request(Task task) : Request(options_for(task)) {}

  /// For a front end that has options of its own.
  explicit Request(std::vector<OptionInfo> options) : options_(std::move(options)) {}

  /// `text` is as it would be typed, and empty for a switch.
  Request& set(std::string_view name, std::string text = {});

  /// Several words, openings or paths. For an option that names a file of words, these are its
  /// words.
  Request& set_items(std::string_view name, std::vector<std::string> items);

  /// A list that is already read, for "dict", "targets" or "guesses". `source` names it in a
  /// report.
  Request& set_list(std::string_view name, std::string source, ListReading list);

  /// A lexicon that is already made. `sources` has the options that made it, with their files.
  Request& set_lexicon(Lexicon lexicon, const std::map<std::string, std::string>& sources);

  /// Reads the files of words now, so that copies of this request do not read them again.
  void read_lists();

  /// A strategy of the caller's own. Returns the name by which "strategy" and "compare" then take
  /// it: `name`, with a number if that is taken.
  std::string add_strategy(const std::string& name, CustomStrategy choose);

  /// Nothing unless `name` is that of a strategy, which may be one of those.
  std::optional<Variant> strategy(std::string_view name) const;
  bool has_own_strategy() const { return !own_.empty(); }

  /// Throws unless each option has what it needs, and none that it excludes.
  void check() const;

  const std::vector<OptionInfo>& options() const { return options_; }

  /// Null for an option that this request does not take.
  const OptionInfo* info(std::string_view name) const;

  /// These give what was set. The numbers fall back on the option's default.
  bool has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> text(std::string_view name) const;
  std::optional<int> integer(std::string_view name) const;
  std::optional<std::uint64_t> seed(std::string_view name) const;
  std::optional<double> seconds(std::string_view name) const;
  std::optional<std::pair<int, int>> lengths(std::string_view name) const;

  /// What was set, or else the default.
  std::string choice(std::string_view name) const;

  /// Those of `set_items`, or the text split at commas and spaces.
  std::vector<std::string> items(std::string_view name) const;
  bool has_items(std::string_view name) const;

  /// The files that the options name, but for those of `except`.
  std::vector<std::string> files(const std::vector<std::string_view>& except = {}) const;

  const ListReading* list(std::string_view name) const;
  const std::optional<Lexicon>& lexicon() const { return lexicon_; }

  /// What is given beside the options: a first letter, a mask, rows, moves or a share text.
  std::vector<std::string> operands;

  /// Gets a sentence on what a list left out, and the like.
  std::function<void(const std::string&)> on_note;
  Language language = Language::english;

 private:
  struct Value {
    std::string text;
    std::optional<std::vector<std::string>> items;
    std::optional<ListReading> list;
  };

  const OptionInfo& declared(std::string_view name) const;
  bool meets(const OptionInfo::Need& need) const;

  std::vector<OptionInfo> options_;
  std::map<std::string, Value, std::less<>> values_;
  std::optional<Lexicon> lexicon_;
  std::vector<std::shared_ptr<const OwnStrategy>> own_;
};

/// "rules" and "for" must agree.
GivenRules given_rules_of(const Request& request);
HardMode hard_mode_of(const Request& request);

/// The strategies that "compare" names. None if it names openings.
std::vector<Variant> compared_strategies(const Request& request);

/// For "auto", it has the symbols of `text`.
Alphabet alphabet_of(const Request& request, std::string_view text = {});

/// Reads one list as the options say, and leaves its account to the caller. With `name`, the file
/// is a copy of the one that errors must name.
ListReading list_of(const Request& request, const std::string& path, ListOptions options = {},
                    const std::string& name = {});

/// The same, with a note on what it left out.
ListReading noted_list_of(const Request& request, const std::string& path,
                          ListOptions options = {});

/// The words of "refused", "past" or "secrets".
std::vector<Word> words_of(const Request& request, std::string_view name, const Alphabet& alphabet);

/// The lists of the lexicon, as `set_list` takes them: "dict" alone, or "targets" and "guesses".
std::map<std::string, ListReading> lists_of(const Request& request);

Lexicon lexicon_of(const Request& request);
Options options_of(const Request& request);
Controls controls_of(const Request& request);

/// Checks the request, reads its lists, and makes its engine.
Engine engine_of(const Request& request);

}  // namespace motus
