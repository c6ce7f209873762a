#include <algorithm>

#include "cli/help.hpp"
#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "motus/text.hpp"
#include "motus/word.hpp"

namespace motus::tools {
namespace {

// One line of roff that prints `text` as it is.
std::string roff_line(std::string_view text) {
  std::string line = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\': line += "\\e"; break;
      case '-': line += "\\-"; break;
      case '\'': line += "\\(aq"; break;
      default: line += c;
    }
  }
  return line + "\n";
}

std::string roff_prose(std::string_view text) {
  constexpr int kSourceWidth = 60;
  std::string block;
  for (const std::string& line : wrap(text, kSourceWidth)) block += roff_line(line);
  return block;
}

std::string roff_verbatim(std::string_view text) {
  std::string block = ".nf\n";
  for (const std::string_view line : split_lines(text)) block += roff_line(line);
  return block + ".fi\n";
}

std::string roff_section(std::string_view key) { return ".SH " + tr(key) + "\n"; }

std::string roff_description(const Command& command) {
  std::string text = roff_prose(tr(command.summary));
  for (const std::string& paragraph : usage_of(command).paragraphs) {
    text += ".PP\n" + roff_prose(paragraph);
  }
  return text;
}

std::string roff_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += ".TP\n.B " + roff_line(synopsis(option)) + roff_prose(help_of(option));
  }
  return text;
}

}  // namespace

std::string man_page(const Command& program, std::string_view version) {
  const std::string name(program.name);
  std::string page = ".\\\" -*- coding: UTF-8 -*-\n.TH " + fold(name) + " 1 \"\" \"Motus " +
                     std::string(version) + "\"\n";
  page += roff_section("manual.name") + name + " \\- " + roff_line(tr(program.summary));
  page += roff_section("manual.synopsis") + roff_verbatim(usage_of(program).forms);
  page += roff_section("manual.description") + roff_description(program);
  page += roff_section("manual.options") + roff_options(all_options(program));
  if (!program.subcommands.empty()) page += roff_section("manual.commands");
  for (const Command& command : program.subcommands) {
    page += ".SS " + roff_line(command.name) + roff_verbatim(usage_of(command).forms) + ".PP\n" +
            roff_description(command) + roff_options(command.options);
  }
  page += roff_section("manual.examples") + roff_verbatim(tr(program.examples));
  for (const Command& command : program.subcommands) page += roff_verbatim(tr(command.examples));
  page += roff_section("manual.exit_status") + roff_prose(tr("manual.exit_codes"));
  return page + roff_section("manual.see_also") + roff_prose(tr("manual.other_pages"));
}

}  // namespace motus::tools
