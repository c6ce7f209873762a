#include "common/list_options.hpp"

#include "motus/error.hpp"
#include "support/text.hpp"

namespace motus::tools {

Option column_option() { return {"column", "NAME", "list.help.column"}; }

std::vector<Option> with_list_options(std::vector<Option> options) {
  options.push_back({"dict", "FILE", "list.help.dict"});
  options.push_back({"targets", "FILE", "list.help.targets"});
  options.push_back({"guesses", "FILE", "list.help.guesses"});
  options.push_back({"all-targets", "", "list.help.all_targets"});
  options.push_back(column_option());
  return options;
}

ListReading load_list(const Arguments& arguments, const std::string& path, ListOptions options) {
  options.column = arguments.text("column").value_or(options.column);
  return read_list(path, options);
}

Lexicon load_lexicon(const Arguments& arguments) {
  const std::optional<std::string> dict = arguments.text("dict");
  if (dict && arguments.has("targets") && arguments.has("guesses")) throw Error("list.all_three");
  const auto targets = arguments.has("targets") ? arguments.text("targets") : dict;
  const auto guesses = arguments.has("guesses") ? arguments.text("guesses") : dict;
  const auto load = [&](const std::optional<std::string>& path) -> std::optional<WordList> {
    if (!path) return std::nullopt;
    return load_list(arguments, *path).list;
  };
  if (targets && targets == guesses) return Lexicon(*load(targets));
  std::optional<WordList> target_list = load(targets);
  const Lexicon lexicon(std::move(target_list), load(guesses));
  return arguments.has("all-targets") ? lexicon.with_all_targets() : lexicon;
}

void require_length(const Lexicon& lexicon, int length) {
  std::vector<std::string> lengths;
  for (const ClassKey key : lexicon.classes(Rules::wordle)) {
    if (key.length == length) return;
    lengths.push_back(std::to_string(key.length));
  }
  throw Error("list.no_length", length, join(lengths, ", "));
}

}  // namespace motus::tools
