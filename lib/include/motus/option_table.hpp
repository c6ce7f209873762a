#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"

/// Each option is declared once. Checks, help, man pages, completions and Python's keywords all
/// come from that declaration.
namespace motus {

/// What a request is for. `words` only makes a lexicon.
enum class Task { words, advise, review, evaluate };

/// In the order of the help.
enum class OptionGroup { everyday, rules, search, proof, output, words, reading, general };

struct OptionInfo {
  enum class Type { text, integer, seed, seconds, lengths };

  /// Another option that must be given, or have this value.
  struct Need {
    std::string_view option;
    std::string_view value;

    Error unmet_by(std::string_view asker) const {
      return value.empty() ? Error("option.needs", asker, option)
                           : Error("option.needs_value", asker, option, value);
    }
  };

  std::string_view name;   ///< Without dashes before it.
  std::string_view value;  ///< Such as N or FILE. A switch has neither this nor choices.
  std::string_view help;   ///< A key of the catalogue.
  std::vector<std::string_view> choices;
  OptionGroup group = OptionGroup::everyday;
  Type type = Type::text;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string preset;  ///< The default, unless that depends on other options.
  std::vector<Need> needs;
  std::vector<std::string_view> excludes;

  bool takes_value() const { return !value.empty() || !choices.empty(); }
  bool names_file() const { return value.ends_with("FILE"); }
};

std::vector<OptionInfo> options_for(Task task);

/// The first of that name, for a front end that has only some of a task's options.
OptionInfo option_named(std::string_view name);

std::string help_of(const OptionInfo& option, Language language);
std::string title_of(OptionGroup group, Language language);

}  // namespace motus
