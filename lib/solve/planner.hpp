#pragma once

#include <optional>
#include <vector>

#include "solve/exact/standing.hpp"
#include "solve/search_controls.hpp"
#include "solve/tree.hpp"

namespace motus {

/// The standing of each class that an `optimal` search has reached, for each number of tries.
using Ledger = std::vector<exact::Standing>;

struct PlanRequest {
  Settings settings;
  std::vector<ClassKey> classes;  ///< Each holds a target.
  std::optional<Word> opener;     ///< For a single class. It need not be in the lexicon.
  SearchControls controls;
  /// Where `optimal` resumes from and records its progress. `on_bounds` may read it.
  Ledger* ledger = nullptr;
};

struct Plans {
  std::vector<Plan> classes;  ///< In the order of the request.
  int tries = 0;              ///< Those of the settings, or the fewest that suffice.

  bool proven() const;
  std::optional<std::int64_t> lower_bound() const;
  Statistics statistics() const;
};

/// A tree for each class. Throws a `no_answer` error if `optimal` proves that a class cannot always
/// be won within the tries.
Plans make_plans(const Lexicon& lexicon, const PlanRequest& request);

}  // namespace motus
