#include "motus/opener_grid.hpp"

#include "base/parallel.hpp"
#include "search/advice.hpp"
#include "search/scope.hpp"

namespace motus {

OpenerGrid opener_grid(const Engine& engine, const Scope& scope, const Controls& controls) {
  const Lexicon& lexicon = engine.lexicon();
  const std::vector<ClassKey> classes = classes_in(lexicon, engine.options().rules, scope);
  std::vector<std::vector<Suggestion>> best(classes.size());
  run_under(controls, count_targets(lexicon, classes), [&](const SearchControls& search) {
    const SearchControls own{search.progress.silent(),
                             search.memory_bytes / static_cast<std::size_t>(thread_count())};
    parallel_in_order(classes.size(), [&](std::size_t i) {
      best[i] = advice_after(lexicon, classes[i], {}, {engine.options(), 1, own}).suggestions;
      search.progress.throw_if_stopped();
      search.progress.advance(count_targets(lexicon, {classes[i]}));
    });
  });
  OpenerGrid grid{{}, vocabulary_of(lexicon), lexicon.alphabet()};
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (!best[i].empty()) grid.cells.push_back({classes[i], best[i].front()});
  }
  return grid;
}

}  // namespace motus
