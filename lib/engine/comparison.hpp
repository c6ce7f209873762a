#pragma once

#include <vector>

#include "motus/controls.hpp"
#include "motus/evaluation.hpp"
#include "search/search_controls.hpp"

namespace motus {

/// Variants that are compared on the same targets.
struct VariantGroup {
  std::vector<ClassKey> classes;
  std::vector<Variant> variants;
};

/// Plays each group, as `Engine::compare_strategies` says. Only a ranking has several.
Evaluation compare(const Lexicon& lexicon, const Options& options, Comparison::Kind kind,
                   const std::vector<VariantGroup>& groups, const Controls& controls);

/// The `count` best of all the openers of each class, by the exact search.
Evaluation rank_all_openers(const Lexicon& lexicon, const Options& options,
                            const std::vector<ClassKey>& classes, std::size_t count,
                            const Controls& controls);

/// The `count` first guesses of a class that look best before any is played out.
std::vector<Variant> promising_openers(const Lexicon& lexicon, const Options& options, ClassKey key,
                                       std::size_t count, const SearchControls& controls);

}  // namespace motus
