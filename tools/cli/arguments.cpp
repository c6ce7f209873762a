#include "cli/arguments.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <numeric>
#include <utility>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "motus/error.hpp"
#include "motus/messages.hpp"
#include "motus/text.hpp"
#include "motus/word.hpp"

namespace motus::tools {
namespace {

namespace po = boost::program_options;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

[[noreturn]] void refuse_unknown_option(const std::string& word, const std::vector<Option>& known) {
  const std::string typed = shorten(word.substr(0, word.find('=')));
  const std::string name =
      fold(typed.substr(std::min(typed.find_first_not_of("-–—"), typed.size())));
  const auto distance = [&](const Option& option) {
    const std::string right = fold(option.name);
    const bool abbreviates = right.starts_with(name) || name.starts_with(right);
    const std::size_t edits = edit_distance(name, right);
    return abbreviates && !name.empty() ? std::min<std::size_t>(edits, 1) : edits;
  };
  const Option& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) > std::min<std::size_t>(name.size() / 2 + 1, 2)) {
    throw Error("option.unknown", typed);
  }
  throw Error("option.misspelt", typed, "--" + std::string(nearest.name));
}

// Whether a word that starts with a dash is a mask or a verdict, such as --O-- or -RANE.
bool is_dashed_mask(std::string_view word, const std::vector<Option>& options) {
  if (word.size() < 4 || word[0] != '-') return false;
  if (std::ranges::count(options, word.substr(2), &Option::name) > 0) return false;
  // A misspelt option has three small letters in a row, or else two dashes and few more.
  int small_letters = 0;
  for (const char c : word) {
    small_letters = c >= 'a' && c <= 'z' ? small_letters + 1 : 0;
    const bool is_other = small_letters == 0 && c != '-' && (c < 'A' || c > 'Z') && (c & 0x80) == 0;
    if (small_letters == 3 || is_other) return false;
  }
  return word[1] != '-' || 2 * std::ranges::count(word, '-') + 1 >= std::ssize(word);
}

// Every value is taken as text, because Boost's own conversions let -1 and nan through.
std::vector<po::option> split_command_line(const std::vector<Option>& options,
                                           const std::vector<std::string>& words) {
  po::options_description description;
  for (const Option& option : options) {
    const std::string name = option.name == "help" ? "help,h" : std::string(option.name);
    description.add_options()(name.c_str(), new po::untyped_value(!option.takes_value()));
  }
  const auto take_dashed_mask = [&](std::vector<std::string>& rest) -> std::vector<po::option> {
    if (rest.empty() || !is_dashed_mask(rest.front(), options)) return {};
    po::option operand;
    operand.value = operand.original_tokens = {rest.front()};
    rest.erase(rest.begin());
    return {operand};
  };
  try {
    return po::command_line_parser(words)
        .options(description)
        .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
        .extra_style_parser(take_dashed_mask)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::invalid_syntax& error) {
    const bool extra = error.kind() == po::invalid_syntax::extra_parameter;
    throw Error(extra ? "option.takes_no_value" : "option.no_value",
                error.get_option_name().substr(2));
  } catch (const po::error_with_option_name& error) {
    throw Error("option.unknown", error.get_option_name());
  }
}

}  // namespace

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  constexpr OptionGroup kGeneral = OptionGroup::general;
  options.push_back({"lang", "", "help.lang", {}, kGeneral});
  for (const Language offered : languages()) options.back().choices.push_back(name_of(offered));
  std::swap(options.back().choices[0], options.back().choices[1]);  // French comes first.
  options.push_back({"color", "", "help.color", {"auto", "always", "never"}, kGeneral});
  options.push_back({"generate", "", "help.generate", {"man", "bash", "zsh", "fish"}, kGeneral});
  options.push_back({"help", "", "help.help", {}, kGeneral});
  options.push_back({"version", "", "help.version", {}, kGeneral});
  std::ranges::stable_sort(options, {}, &Option::group);
  return options;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : Request(all_options(command)) {
  language = tools::language();
  on_note = [](const std::string& line) { note(line); };
  const std::vector<Option>& options = this->options();
  for (const po::option& given : split_command_line(options, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      // A word processor turns two hyphens into a dash.
      if (value.starts_with("–") || value.starts_with("—")) refuse_unknown_option(value, options);
      if (!command.takes_operands) throw Error("option.stray", shorten(value));
      operands.push_back(value);
      continue;
    }
    const auto option = std::ranges::find(options, given.string_key, &Option::name);
    if (option == options.end()) {
      refuse_unknown_option(
          given.original_tokens.empty() ? given.string_key : given.original_tokens.front(),
          options);
    }
    if (value.starts_with("--")) throw Error("option.no_value", option->name);
    if (text(option->name).value_or(value) != value) throw Error("option.repeated", option->name);
    set(option->name, value);
  }
}

void Arguments::refuse_with(std::string_view name,
                            const std::vector<std::string_view>& others) const {
  for (const std::string_view other : others) {
    if (has(name) && has(other)) throw Error("option.conflict", name, other);
  }
}

void Arguments::require(bool met, Option::Need need,
                        std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    if (!met && has(name)) throw need.unmet_by(name);
  }
}

}  // namespace motus::tools
