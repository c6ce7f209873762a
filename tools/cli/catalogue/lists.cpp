#include "cli/catalogue/catalogue.hpp"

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
    {"list.help.any_word",
     "Let the solver offer the crude words of the built-in lists, as --all-targets does",
     "Laisse le solveur proposer les mots grossiers des listes intégrées, comme le fait --all-targets"},
    {"list.help.alphabet",
     "which letters are distinct: a language's, or with auto every symbol of the list (default: A to Z, accents dropped)",
     "les lettres à distinguer : celles d'une langue, ou avec auto chaque symbole de la liste (par défaut : de A à Z, sans accents)"},
    {"list.a_to_z_only",
     "assignments are written for the letters A to Z; drop --alphabet {0}",
     "les sujets sont écrits pour les lettres de A à Z ; retirez --alphabet {0}"},
    {"list.help.column",
     "The column that holds the words (its heading or its number from 1), the name of a list in source code, or all",
     "La colonne qui contient les mots (son en-tête ou son numéro à partir de 1), le nom d'une liste dans du code source, ou all pour toutes"},
    {"list.help.targets_column", "As --column, for the targets alone", "Comme --column, pour les seules cibles"},
    {"list.help.guesses_column", "As --column, for the guesses alone", "Comme --column, pour les seules propositions"},
    {"list.help.first_line",
     "What the first line of a list holds (default: judged by its looks)",
     "Ce que contient la première ligne d'une liste : un titre ou des mots (par défaut : selon son aspect)"},
    {"list.help.decimal",
     "The decimal mark of a list's frequencies (default: judged by their column)",
     "Le séparateur décimal des fréquences d'une liste : virgule ou point (par défaut : selon leur colonne)"},
    {"list.all_three",
     "--dict has no use beside both --targets and --guesses; drop it",
     "--dict ne sert à rien avec --targets et --guesses à la fois ; retirez-le"},

    {"list.words.summary",
     "Print a word list as it is read, and say what was skipped",
     "Affiche une liste de mots telle qu'elle est lue, et dit ce qui a été ignoré"},
    {"list.words.examples",
     "motus-teach words --dict words.txt --length 6\nmotus-teach words --dict lexique.tsv --column lemme --format csv\nmotus-teach words --length 7 > words7.txt",
     "motus-teach words --dict mots.txt --length 6\nmotus-teach words --dict lexique.tsv --column lemme --format csv\nmotus-teach words --length 7 > mots7.txt"},
    {"list.words.usage",
     "motus-teach words [--dict FILE] [OPTIONS]\n\nThe words come in upper case, without accents, in alphabetical order. Whatever was skipped is listed on standard error. Without a file it prints the built-in targets, or every accepted guess with --all-targets.",
     "motus-teach words [--dict FICHIER] [OPTIONS]\n\nLes mots sortent en majuscules, sans accents, dans l'ordre alphabétique. Tout ce qui a été ignoré est énuméré sur la sortie d'erreur. Sans fichier, la commande affiche les cibles intégrées, ou toutes les propositions acceptées avec --all-targets."},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
