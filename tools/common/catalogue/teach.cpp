#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section teach() {
  // clang-format off
  static constexpr Message kMessages[] = {
    {"teach.summary",
     "Reference outputs, tests to hand out and grading, for the three Python assignments.",
     "Sorties de référence, tests à distribuer et correction, pour les trois sujets en Python."},
    {"teach.examples", "motus-teach verdict ALLONS BALLES", "motus-teach verdict ALLONS BALLES"},
    {"teach.usage", "motus-teach COMMAND [OPTIONS]", "motus-teach COMMANDE [OPTIONS]"},

    {"teach.verdict.summary", "The verdict of a guess against a target", "Le verdict d'une proposition face à une cible"},
    {"teach.verdict.examples", "motus-teach verdict ALLONS BALLES", "motus-teach verdict ALLONS BALLES"},
    {"teach.verdict.usage", "motus-teach verdict [GUESS TARGET]", "motus-teach verdict [PROPOSITION CIBLE]"},
    {"teach.verdict.not_a_pair",
     "\"{0}\" is not a pair of words; give the guess, then the target",
     "« {0} » n'est pas une paire de mots ; donnez la proposition, puis la cible"},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
