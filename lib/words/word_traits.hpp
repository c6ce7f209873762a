#pragma once

namespace motus {

/// data/README.md defines them. A target is a lemma of the built-in targets.
enum class WordKind { target, lemma, inflected, conjugated };

/// How fit a word is to be suggested. The vocabulary `common` has the first tier, and `clean` the
/// first two.
enum class Tier { common, rare, obscure, crude };

/// What the built-in lists know of a word.
struct WordTraits {
  int rank = 0;  ///< In French its place by frequency; in English its SCOWL size.
  WordKind kind = WordKind::lemma;
  Tier tier = Tier::common;
  int zipf = 0;           ///< In English, 100 times its Zipf frequency; 0 if it was never counted.
  bool is_added = false;  ///< The first edition lacks it.
};

/// Of the built-in lists and their weights. Trees and checkpoints were stored on each.
enum class Edition { first = 1, second };

}  // namespace motus
