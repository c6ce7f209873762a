#include "cli/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section eval() {
  // clang-format off
  static constexpr Message kMessages[] = {
    {"eval.summary",
     "Plays every target of a dictionary with a strategy, and gives exact statistics.",
     "Joue toutes les cibles d'un dictionnaire avec une stratégie, et donne des statistiques exactes."},
    {"eval.examples",
     "motus-eval --compare entropy,minimax,lookahead --html report.html\n"
     "motus-eval --length all --all-targets --format json\n"
     "motus-eval --strategy optimal --first-letter B --tree b.json",
     "motus-eval --compare entropy,minimax,lookahead --html rapport.html\n"
     "motus-eval --length all --all-targets --format json\n"
     "motus-eval --strategy optimal --first-letter B --tree b.json"},
    {"eval.usage",
     "motus-eval [OPTIONS]\n\n"
     "A class is the targets of one length and, under Motus rules, one first letter. A game goes on past the last try, and then counts as a failure.\n"
     "With --game pendu the cost is the misses, every length is played, and --tries is the miss that loses (default: 8).",
     "motus-eval [OPTIONS]\n\n"
     "Une classe réunit les cibles d'une même longueur et, à Motus, d'une même première lettre. Une partie continue après le dernier essai, et compte alors comme un échec.\n"
     "Avec --game pendu, le coût est le nombre d'erreurs, toutes les longueurs sont jouées, et --tries est l'erreur qui fait perdre (par défaut : 8)."},
    {"eval.help.length",
     "The number of letters: 2 to 20, a range such as 5-8, or all",
     "Le nombre de lettres : de 2 à 20, un intervalle comme 5-8, ou all"},
    {"eval.help.first_letter",
     "Play only the targets that start with this letter",
     "Ne joue que les cibles qui commencent par cette lettre"},
    {"eval.help.opener",
     "Fix the first guess, or the first few, and play only their class",
     "Impose le ou les premiers mots, et ne joue que leur classe"},
    {"eval.help.secrets",
     "Play only the words of this list, without telling the solver of it",
     "Ne joue que les mots de cette liste, sans la révéler au solveur"},
    {"eval.unknown",
     "{0} {0:secret is|secrets are} unknown to the solver, and not counted: {1}",
     "{0} {0:secret est inconnu|secrets sont inconnus} du solveur, et hors du compte : {1}"},
    {"eval.help.tree", "Write the strategy to a file", "Écrit la stratégie dans un fichier"},
    {"eval.help.tree_format",
     "json (default); lines: the guesses of each target, with commas; selby: Alex Selby's format",
     "json (par défaut) ; lines : les mots joués pour chaque cible, avec des virgules ; selby : le format d'Alex Selby"},
    {"eval.help.verify",
     "Replay a strategy file of any of these formats, and give its statistics",
     "Rejoue un fichier de stratégie dans l'un de ces formats, et donne ses statistiques"},
    {"eval.help.any_win",
     "With optimal: stop at the first strategy that always wins, or prove that there is none",
     "Avec optimal : s'arrête à la première stratégie qui gagne toujours, ou prouve qu'il n'y en a pas"},
    {"eval.help.start_from",
     "With optimal: improve on the strategy in this tree file",
     "Avec optimal : améliore la stratégie de cet arbre"},
    {"eval.help.shard",
     "With optimal: search only the K-th of N shares of the openers, into --checkpoint",
     "Avec optimal : ne cherche que la K-ième de N parts des premiers mots, dans --checkpoint"},
    {"eval.help.merge",
     "With optimal: join this checkpoint and those that follow it, and give what they prove together",
     "Avec optimal : réunit cette sauvegarde et celles qui la suivent, et donne ce qu'elles prouvent ensemble"},
    {"eval.help.checkpoint",
     "With optimal: save the search to this file as it goes, and resume from it if it exists",
     "Avec optimal : enregistre la recherche dans ce fichier, et la reprend s'il existe"},

    {"eval.bad_length",
     "--length cannot be \"{0}\"; give a number from 2 to 20, a range such as 5-8, or all",
     "--length ne peut pas valoir « {0} » ; donnez un nombre de 2 à 20, un intervalle comme 5-8, ou all"},
    {"eval.same_file",
     "--{0} would overwrite the file of --{1}; give it another name",
     "--{0} écraserait le fichier de --{1} ; donnez-lui un autre nom"},
    {"eval.dash_for_file",
     "--{0} needs a real file, not -; give it a name",
     "--{0} demande un vrai fichier, pas - ; donnez-lui un nom"},
    {"eval.resumed", "Resuming from {0}.", "Reprise depuis {0}."},
    {"eval.other_lists",
     "{0} was written for other lists or rules; it holds for these too.",
     "{0} a été écrit pour d'autres listes ou règles ; il vaut aussi pour celles-ci."},

    {"eval.hardest", "Hardest", "Plus durs"},
    {"eval.ties",
     "and {0} more that {0:is|are} as hard as the last",
     "et {0} {0:autre aussi dur|autres aussi durs} que le dernier"},
    {"eval.path", "Played", "Mots joués"},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
