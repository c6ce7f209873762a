#include "teach/teach_options.hpp"

#include "common/list_options.hpp"
#include "common/shared_options.hpp"
#include "dialogue/wording.hpp"

namespace motus::tools {

Language pupils_language(const Arguments& arguments) {
  return arguments.has("lang") ? language() : Language::french;
}

std::vector<Option> with_assignment_options(std::vector<Option> options) {
  options.insert(options.begin(), game_option());
  options.push_back({"dict", "FILE", "teach.help.dict"});
  options.push_back(column_option());
  return options;
}

teach::Assignment assignment_of(const Arguments& arguments, const teach::CaseOptions& options) {
  const Game game = game_of(arguments);
  if (game == Game::motus) return teach::motus_assignment(options);
  if (game == Game::pendu) return teach::pendu_assignment(options);
  return teach::simple_assignment(
      options, {[](const SimpleRound& round) { return opening_line(round, Language::french); },
                [](const auto& attempt) { return placed_line(attempt, Language::french); }});
}

}  // namespace motus::tools
