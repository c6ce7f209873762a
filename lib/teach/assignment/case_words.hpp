#pragma once

#include <string>
#include <vector>

#include "assignment/case_search.hpp"
#include "assignment/situation.hpp"
#include "assignment/word_pool.hpp"

namespace motus::teach {

/// A secret, its wrong moves, and moves that are refused. All are in upper case.
struct SampleGame {
  std::string secret;
  Strings wrong;  ///< One for each try: guesses with its first letter, or letters that it lacks.
  Strings hits;   ///< In hangman, its letters; a repeated one first.
  std::string longer;
  std::string shorter;
  std::string stranger;  ///< Of another first letter.
  std::string unlisted;

  /// The list that a function is given. All but `unlisted` are in it.
  Strings words() const;
};

/// The words that the cases of one assignment share.
class CaseWords {
 public:
  CaseWords(const Assignment& assignment, const Lexicon& lexicon, std::uint64_t seed,
            bool for_grading);

  /// For grading: hundreds of cases, the given functions, and the cases that only advise.
  bool thorough;
  WordPool pool;

  /// The first two have the assignment's length. In word games, the third has another.
  std::vector<SampleGame> samples;

  /// Every moment that the cases of a dialogue go through, for the tables of the stand-ins.
  std::vector<Situation> met;

 private:
  SampleGame draw_sample(const Assignment& assignment, int length);
};

}  // namespace motus::teach
