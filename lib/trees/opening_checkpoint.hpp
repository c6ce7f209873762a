#pragma once

#include <map>
#include <string>
#include <vector>

#include "motus/controls.hpp"
#include "search/exact/opening_search.hpp"

namespace motus {

/// The checkpoints of a search for the best fixed openings. They are tied to its lists, rules,
/// classes and tries, and to the words given, the length and the number of openings wanted.
class OpeningCheckpoints {
 public:
  OpeningCheckpoints(const Lexicon& lexicon, const Options& options,
                     const std::vector<ClassKey>& classes, const exact::OpeningRequest& request);

  /// Adds what a file knows. Throws `Error` if it is damaged, or of another search.
  void read(const std::string& path);
  void save(const std::string& path) const;

  exact::OpeningState& state_of(ClassKey key) { return states_.at(key); }

 private:
  const Lexicon& lexicon_;
  std::string digest_;
  std::size_t length_;
  std::size_t words_ = 0;
  std::map<ClassKey, exact::OpeningState> states_;
};

}  // namespace motus
