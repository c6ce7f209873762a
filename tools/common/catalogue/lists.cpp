#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section lists() {
  // clang-format off
  static constexpr Message kMessages[] = {
    {"list.help.dict",
     "One word list for targets and guesses; - is standard input (default: the built-in French lists)",
     "Une liste pour les cibles et les propositions ; - est l'entrée standard (par défaut : les listes françaises intégrées)"},
    {"list.help.targets", "The words that may be the target", "Les mots qui peuvent être la cible"},
    {"list.help.guesses",
     "The accepted guesses; a target is always one",
     "Les propositions acceptées ; une cible l'est toujours"},
    {"list.help.all_targets",
     "Every accepted guess may be the target",
     "Toute proposition acceptée peut être la cible"},
    {"list.help.column",
     "The column of a table that holds the words: its heading, or its number from 1",
     "La colonne d'un tableau qui contient les mots : son en-tête, ou son numéro à partir de 1"},
    {"list.empty",
     "{0} holds no word; give a text file with a word a line",
     "{0} ne contient aucun mot ; donnez un fichier texte avec un mot par ligne"},
    {"list.all_three",
     "--dict has no use beside both --targets and --guesses; drop it",
     "--dict ne sert à rien avec --targets et --guesses à la fois ; retirez-le"},
    {"list.no_length",
     "the list has no target of {0} letters; use one of the lengths that it holds: {1}",
     "la liste n'a aucune cible de {0} lettres ; utilisez l'une des longueurs qu'elle contient : {1}"},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
