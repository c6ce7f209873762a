#include "cli/help.hpp"

#include <algorithm>

#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

constexpr int kHelpColumn = 26;

int help_width() { return std::clamp(terminal_width(), 60, 100); }

std::string help_heading(const std::string& title) {
  return "\n" + styled(title, Style::bold) + "\n";
}

std::string indented_lines(std::string_view text) {
  std::string block;
  for (const std::string_view line : split_lines(text)) block += "  " + std::string(line) + "\n";
  return block;
}

std::string help_entry(const std::string& term, const std::string& help) {
  const std::string margin(kHelpColumn, ' ');
  const std::string start = "  " + term;
  return (display_width(start) + 2 > kHelpColumn ? start + "\n" + margin
                                                 : pad_right(start, kHelpColumn)) +
         join(wrap(help, help_width() - kHelpColumn), "\n" + margin) + "\n";
}

}  // namespace

std::string synopsis(const Option& option) {
  std::string name = "--" + std::string(option.name);
  if (!option.takes_value()) return name;
  if (option.choices.empty()) return name + " " + std::string(option.value);
  return name + " " + join({option.choices.begin(), option.choices.end()}, "|");
}

std::string help_of(const Option& option) { return help_of(option, language()); }

std::string subcommand_names(const Command& program, std::string_view separator) {
  std::vector<std::string> names;
  names.reserve(program.subcommands.size());
  for (const Command& subcommand : program.subcommands) names.emplace_back(subcommand.name);
  return join(names, separator);
}

Usage usage_of(const Command& command) {
  const std::string text = tr(command.usage);
  const std::size_t blank_line = std::min(text.find("\n\n"), text.size());
  Usage usage{text.substr(0, blank_line)};
  for (const std::string_view line : split_lines(std::string_view(text).substr(blank_line))) {
    if (!line.empty()) usage.paragraphs.emplace_back(line);
  }
  return usage;
}

std::string help_text(const Command& command) {
  std::string text = join(wrap(tr(command.summary), help_width()), "\n") + "\n";
  text += help_heading(tr("help.examples")) + indented_lines(tr(command.examples));

  const Usage usage = usage_of(command);
  text += help_heading(tr("help.usage")) + indented_lines(usage.forms);
  for (const std::string& paragraph : usage.paragraphs) {
    text += "\n" + join(wrap(paragraph, help_width()), "\n") + "\n";
  }

  if (!command.subcommands.empty()) text += help_heading(tr("help.commands"));
  for (const Command& subcommand : command.subcommands) {
    text += help_entry(std::string(subcommand.name), tr(subcommand.summary));
  }
  std::optional<OptionGroup> group;
  for (const Option& option : all_options(command)) {
    if (option.group != group) text += help_heading(title_of(option.group, language()));
    group = option.group;
    text += help_entry(synopsis(option), help_of(option));
  }
  return text;
}

}  // namespace motus::tools
