#include "engine/fixed_openings.hpp"

#include <utility>

#include "engine/comparison.hpp"
#include "trees/opening_checkpoint.hpp"
#include "trees/resume.hpp"

namespace motus {
namespace {

struct OpeningsByClass {
  std::vector<VariantGroup> groups;
  bool proven = true;
  bool cut_short = false;
  std::int64_t open_words = 0;
};

OpeningsByClass find_in_classes(const Lexicon& lexicon, const Options& options,
                                const std::vector<ClassKey>& classes,
                                const exact::OpeningRequest& request, OpeningCheckpoints& known) {
  OpeningsByClass all;
  for (const ClassKey key : classes) {
    const Puzzle puzzle(lexicon, options, key, {}, request.start);
    // A tiny class may have too few words.
    if (std::cmp_less(puzzle.coverage().probes, request.length)) continue;
    const exact::FoundOpenings found = exact::find_openings(puzzle, request, known.state_of(key));
    if (found.openings.empty()) {
      throw Error(Error::Kind::no_answer, "compare.no_opening", mask_of(key, lexicon.alphabet()),
                  request.length, options.tries);
    }
    VariantGroup& group = all.groups.emplace_back(VariantGroup{{key}});
    for (const Opening& opening : found.openings)
      group.variants.push_back({options.strategy, opening, options.own});
    all.proven = all.proven && found.proven;
    all.cut_short = all.cut_short || found.cut_short;
    all.open_words += found.open_words;
  }
  if (all.groups.empty()) throw Error("compare.few_words", request.length);
  return all;
}

}  // namespace

Evaluation rank_fixed_openings(const Lexicon& lexicon, const Options& options,
                               const std::vector<ClassKey>& classes, exact::OpeningRequest request,
                               const Controls& controls) {
  OpeningCheckpoints known(lexicon, options, classes, request);
  for (const std::string& path : controls.merge) known.read(path);
  if (controls.checkpoint && is_begun(*controls.checkpoint)) {
    known.read(*controls.checkpoint);
    if (controls.on_resume && controls.merge.empty()) controls.on_resume();
  }
  Saver saver([&] {
    if (controls.checkpoint) known.save(*controls.checkpoint);
  });
  request.only_reports = !controls.merge.empty();
  request.on_change = [&] { saver.save_if_due(); };

  std::int64_t first_words = 0;
  for (const ClassKey key : classes) first_words += std::ssize(offered_guesses(lexicon, key));
  OpeningsByClass found;
  run_under(controls, first_words, [&](const SearchControls& search) {
    request.controls = search;
    saver.save_after([&] { found = find_in_classes(lexicon, options, classes, request, known); });
  });

  Controls unhurried = controls;
  unhurried.time_limit.reset();
  Evaluation evaluation =
      compare(lexicon, options, Comparison::Kind::ranking, found.groups, unhurried);
  Comparison& ranking = *evaluation.comparison;
  std::erase_if(ranking.results, [&](const VariantResult& result) {
    return std::cmp_greater(result.rank, request.wanted);
  });
  ranking.cannot_win.clear();
  ranking.preselected = !found.proven;
  ranking.opening_length = request.length;
  ranking.start = request.start;
  evaluation.cut_short = evaluation.cut_short || found.cut_short;
  evaluation.shard = request.shard;
  evaluation.merged = request.only_reports;
  evaluation.open_openers = found.open_words;
  return evaluation;
}

}  // namespace motus
