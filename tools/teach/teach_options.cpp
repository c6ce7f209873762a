#include "teach/teach_options.hpp"

#include "cli/shared_options.hpp"
#include "motus/teach/assignment/assignment_file.hpp"

namespace motus::tools {

Language pupils_language(const Arguments& arguments) {
  return arguments.has("lang") ? language() : Language::french;
}

Option assignment_option() { return {"assignment", "FILE", "teach.help.assignment"}; }

std::vector<Option> with_assignment_options(std::vector<Option> options) {
  options.insert(options.begin(), {option_named("game"), assignment_option()});
  options.push_back({"dict", "FILE", "teach.help.dict"});
  return with_reading(std::move(options));
}

teach::Assignment read_assignment(const Arguments& arguments) {
  arguments.refuse_with("assignment", {"game"});
  return teach::choose_assignment(arguments.text("assignment"),
                                  arguments.text("game").value_or("motus"), arguments.has("dict"));
}

teach::Assignment assignment_of(const Arguments& arguments, const teach::CaseOptions& options) {
  return teach::with_cases(read_assignment(arguments), options);
}

Lexicon load_assignment_lexicon(const Arguments& arguments) {
  const auto require_a_to_z = [](const Alphabet& alphabet) {
    if (!alphabet.is_a_to_z()) throw Error("list.a_to_z_only", alphabet.name());
  };
  require_a_to_z(alphabet_of(arguments, "A"));
  Lexicon lexicon = lexicon_of(arguments);
  require_a_to_z(lexicon.alphabet());
  return lexicon;
}

}  // namespace motus::tools
