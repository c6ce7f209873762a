#include "trees/merge.hpp"

#include <map>

#include "search/exact/prover.hpp"
#include "trees/checkpoint.hpp"
#include "trees/resume.hpp"

namespace motus {

Plans merge_checkpoints(const Lexicon& lexicon, PlanRequest request,
                        std::span<const std::string> paths,
                        const std::optional<std::string>& saved) {
  std::map<ClassKey, exact::SearchStates> by_class;
  const auto read = [&](const std::string& path) {
    request.controls.progress.throw_if_stopped();
    for (exact::SearchState& state :
         read_checkpoint(read_file(path, kMaxTreeBytes), path, lexicon, request)) {
      if (state.tries == request.options.tries) by_class[state.key].push_back(std::move(state));
    }
  };
  for (const std::string& path : paths) read(path);
  if (saved && is_begun(*saved)) read(*saved);

  exact::SearchStates states;
  const exact::SearchRequest search{.memory_bytes = request.controls.memory_bytes,
                                    .progress = request.controls.progress.silent()};
  for (const auto& [key, shards] : by_class) {
    states.push_back(exact::merge(Puzzle(lexicon, request.options, key), search, shards));
  }
  if (saved) write_file(*saved, write_checkpoint(states, lexicon, request));
  request.states = &states;
  request.only_reports = true;
  return strategy_row(request.options).plan(lexicon, request);
}

}  // namespace motus
