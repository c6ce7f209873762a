#pragma once

#include <functional>
#include <string>

#include "search/strategies.hpp"

namespace motus {

/// Applies the rule for output files to `controls.checkpoint`.
void require_replaceable_checkpoint(const Controls& controls);

/// An empty file is no checkpoint yet, and nor is one of another kind that the rule let through.
bool is_begun(const std::string& path);

/// Saves a search at growing intervals while it runs, and however it ends.
class Saver {
 public:
  explicit Saver(std::function<void()> save) : save_(std::move(save)) {}

  void save_if_due();
  void save_after(const std::function<void()>& search) const;

 private:
  std::function<void()> save_;
  std::chrono::seconds interval_{1};
  Clock::time_point next_ = Clock::now() + interval_;
};

/// Plans with a strategy that proves, from the checkpoint at `path` if there is one, and saves it.
Plans plan_with_checkpoint(const Lexicon& lexicon, PlanRequest request, const std::string& path,
                           const std::function<void()>& on_resume);

/// `lexicon`, or the earlier form of it that the checkpoint, the shards or the tree to start from
/// were made with.
Lexicon lexicon_of_stored_work(const Lexicon& lexicon, const Options& options, const Scope& scope,
                               const Controls& controls);

}  // namespace motus
