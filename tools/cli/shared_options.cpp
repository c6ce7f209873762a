#include "cli/shared_options.hpp"

#include <algorithm>

#include "motus/batch.hpp"

namespace motus::tools {

Option format_option() {
  return {.name = "format",
          .help = "help.format",
          .choices = {"text", "json", "csv"},
          .preset = "text"};
}

Option for_wordle_option() {
  Option option = option_named("for");
  option.help = "help.for_wordle";
  option.choices = {info_of(RealGame::wordle).name};
  return option;
}

Option reworded(std::string_view name, std::string_view help) {
  Option option = option_named(name);
  option.help = help;
  option.needs.clear();
  option.group = std::min(option.group, OptionGroup::rules);
  return option;
}

std::vector<Option> with_options(std::vector<Option> options,
                                 std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) options.push_back(option_named(name));
  return options;
}

std::vector<Option> with_reading(std::vector<Option> options) {
  for (Option& option : options_for(Task::words)) {
    if (option.group == OptionGroup::reading) options.push_back(std::move(option));
  }
  return options;
}

std::vector<Option> with_lists(std::vector<Option> options) {
  return with_reading(
      with_options(std::move(options), {"dict", "targets", "guesses", "all-targets"}));
}

std::vector<Option> with_hard_modes(std::vector<Option> options) {
  for (const HardModeInfo& info : hard_modes()) options.push_back(option_named(name_of(info.mode)));
  return options;
}

std::vector<Option> solver_options(Task task, const std::vector<Option>& own) {
  std::vector<Option> options = options_for(task);
  options.insert(options.end(), own.begin(), own.end());
  options.push_back(format_option());
  options.push_back({"simd", "NAME", "solve.help.simd", {}, OptionGroup::search});
  options.back().needs = {{"game", "motus"}};
  return options;
}

void apply_simd(const Arguments& arguments) {
  if (const std::optional<std::string> simd = arguments.text("simd")) use_simd_target(*simd);
}

Rules rules_of(const Arguments& arguments) {
  return given_rules_of(arguments).rules.value_or(Rules::motus);
}

Game game_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("game");
  if (name == "simple") return Game::simple;
  return name == "pendu" ? Game::pendu : Game::motus;
}

Format format_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("format");
  if (name == "json") return Format::json;
  return name == "csv" ? Format::csv : Format::text;
}

}  // namespace motus::tools
