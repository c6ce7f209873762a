#include "trees/resume.hpp"

#include <algorithm>
#include <filesystem>

#include "search/scope.hpp"
#include "trees/checkpoint.hpp"
#include "trees/start_tree.hpp"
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

Lexicon lexicon_of_stored_work(const Lexicon& lexicon, const Options& options, const Scope& scope,
                               const Controls& controls) {
  std::optional<std::string> path =
      controls.merge.empty() ? controls.checkpoint : controls.merge[0];
  if (path && !is_begun(*path)) path.reset();
  if (!path && !controls.start_from) return lexicon;
  const PlanRequest request{options, classes_in(lexicon, options.rules, scope), scope.opening};
  if (!path) return lexicon_of_start_tree(*controls.start_from, lexicon, request);
  const std::string bytes = read_file(*path, kMaxTreeBytes);
  for (const Lexicon& form : stored_forms_of(lexicon)) {
    if (is_checkpoint_of(bytes, *path, form, request)) return form;
  }
  return lexicon;
}

void Saver::save_if_due() {
  if (Clock::now() < next_) return;
  save_();
  interval_ = std::min(2 * interval_, std::chrono::seconds(60));
  next_ = Clock::now() + interval_;
}

void Saver::save_after(const std::function<void()>& search) const {
  try {
    search();
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::output_failed) save_();
    throw;
  }
  save_();
}

Plans plan_with_checkpoint(const Lexicon& lexicon, PlanRequest request, const std::string& path,
                           const std::function<void()>& on_resume) {
  exact::SearchStates states;
  if (is_begun(path)) {
    states = read_checkpoint(read_file(path, kMaxTreeBytes), path, lexicon, request);
    if (on_resume) on_resume();
  }
  request.states = &states;
  Saver saver([&] { write_file(path, write_checkpoint(states, lexicon, request)); });
  request.controls.on_bounds = [&, show = request.controls.on_bounds](const Bounds& bounds) {
    if (show) show(bounds);
    saver.save_if_due();
  };
  Plans plans;
  saver.save_after([&] { plans = strategy_row(request.options).plan(lexicon, request); });
  return plans;
}

}  // namespace motus
