#include "trees/resume.hpp"

#include <algorithm>
#include <filesystem>

#include "trees/checkpoint.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

void require_replaceable_checkpoint(const Controls& controls) {
  OutputRule rule = controls.output_rule;
  if (controls.start_from) rule.inputs.push_back(*controls.start_from);
  require_replaceable(*controls.checkpoint, rule, is_checkpoint);
}

bool is_begun(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) &&
         is_checkpoint(read_file(path, kMaxTreeBytes));
}

Lexicon lexicon_of_checkpoint(const Lexicon& lexicon, const PlanRequest& request,
                              const std::string& path) {
  if (!avoids_words(lexicon) || !is_begun(path)) return lexicon;
  const Lexicon any_word = with_any_word(lexicon);
  return is_checkpoint_of(read_file(path, kMaxTreeBytes), path, any_word, request) ? any_word
                                                                                   : lexicon;
}

Plans plan_with_checkpoint(const Lexicon& lexicon, PlanRequest request, const std::string& path,
                           const std::function<void()>& on_resume) {
  exact::SearchStates states;
  if (is_begun(path)) {
    states = read_checkpoint(read_file(path, kMaxTreeBytes), path, lexicon, request);
    if (on_resume) on_resume();
  }
  request.states = &states;
  const auto save = [&] { write_file(path, write_checkpoint(states, lexicon, request)); };

  std::chrono::seconds interval(1);
  Clock::time_point next_save = Clock::now() + interval;
  request.controls.on_bounds = [&, show = request.controls.on_bounds](const Bounds& bounds) {
    if (show) show(bounds);
    if (Clock::now() < next_save) return;
    save();
    interval = std::min(2 * interval, std::chrono::seconds(60));
    next_save = Clock::now() + interval;
  };
  Plans plans;
  try {
    plans = strategy_row(request.options.strategy).plan(lexicon, request);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::output_failed) save();
    throw;
  }
  save();
  return plans;
}

}  // namespace motus
