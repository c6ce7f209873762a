#include <algorithm>

#include "cli/help.hpp"
#include "cli/messages.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

bool takes_path(const Option& option) { return option.names_file() || option.value == "FOLDER"; }

std::string choices_of(const Option& option) {
  return join({option.choices.begin(), option.choices.end()}, " ");
}

std::string function_name(const Command& program) {
  std::string name = "_" + std::string(program.name);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string backslashed(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string double_quoted(std::string_view text, std::string_view special = "\\\"$`") {
  return '"' + backslashed(text, special) + '"';
}

// Where no word is offered, bash falls back on file names if `-o default` is set.
std::string bash_cases(const Command& command) {
  std::string text = "      case $previous in\n";
  std::string words = subcommand_names(command, " ");
  for (const Option& option : all_options(command)) {
    const std::string flag = "--" + std::string(option.name);
    words += " " + flag;
    if (!option.takes_value()) continue;
    text +=
        "        " + flag + ") " +
        (takes_path(option) ? "compopt -o default" : "words=" + double_quoted(choices_of(option))) +
        " ;;\n";
  }
  text += "        *) words=" + double_quoted(trim(words));
  if (command.takes_operands) text += "; [[ $current == -* ]] || { words=; compopt -o default; }";
  return text + " ;;\n      esac ;;\n";
}

std::string zsh_arguments(const Command& command) {
  std::string text = "    _arguments";
  for (const Option& option : all_options(command)) {
    std::string spec = "--" + std::string(option.name) + (option.takes_value() ? "=[" : "[") +
                       backslashed(help_of(option), "[]:") + "]";
    if (option.takes_value()) {
      spec += ":" + std::string(option.name) + ":" +
              (takes_path(option)       ? "_files"
               : option.choices.empty() ? " "
                                        : "(" + choices_of(option) + ")");
    }
    text += " \\\n      " + double_quoted(spec);
  }
  if (!command.subcommands.empty())
    text += " \\\n      '1:command:(" + subcommand_names(command, " ") + ")'";
  if (command.takes_operands) text += " \\\n      '*:argument:_files'";
  return text + " ;;\n";
}

std::string fish_options(const std::string& start, const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += start + " -l " + std::string(option.name);
    if (option.takes_value()) text += takes_path(option) ? " -r -F" : " -x";
    if (!option.choices.empty()) text += " -a '" + choices_of(option) + "'";
    text += " -d " + double_quoted(help_of(option), "\\\"$") + "\n";
  }
  return text;
}

}  // namespace

std::string bash_completion(const Command& program) {
  std::string text = function_name(program) + R"(() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  case " ${COMP_WORDS[*]:0:COMP_CWORD} " in
)";
  for (const Command& command : program.subcommands) {
    text += "    *\" " + std::string(command.name) + " \"*)\n" + bash_cases(command);
  }
  return text + "    *)\n" + bash_cases(program) + R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F )" +
         function_name(program) + " " + std::string(program.name) + "\n";
}

std::string zsh_completion(const Command& program) {
  std::string text = "#compdef " + std::string(program.name) + "\n\ncase $CURRENT:$words[2] in\n";
  for (const Command& command : program.subcommands) {
    text += "  <3->:" + std::string(command.name) + ")\n    shift words; (( CURRENT-- ))\n" +
            zsh_arguments(command);
  }
  return text + "  *)\n" + zsh_arguments(program) + "esac\n";
}

std::string fish_completion(const Command& program) {
  const std::string start = "complete -c " + std::string(program.name);
  std::string text = start + " -f\n" + fish_options(start, all_options(program));
  for (const Command& command : program.subcommands) {
    const std::string name(command.name);
    const std::string within = start + " -n '__fish_seen_subcommand_from " + name + "'";
    text += start + " -n __fish_use_subcommand -a " + name + " -d " +
            double_quoted(tr(command.summary), "\\\"$") + "\n" +
            fish_options(within, command.options);
    if (command.takes_operands) text += within + " -F\n";
  }
  return text;
}

}  // namespace motus::tools
