#include "cli/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section solve() {
  // clang-format off
  static constexpr Message kMessages[] = {
    {"solve.summary",
     "Suggests the next guess in a game of Motus, SUTOM, Tusmo or Wordle.",
     "Suggère le prochain mot d'une partie de Motus, SUTOM, Tusmo ou Wordle."},
    {"solve.examples",
     "motus-solve B\n"
     "motus-solve --for sutom BRAVOS=B.a... BATEAU=220110\n"
     "motus-solve --review --target BANANE BRAVOS BATEAU BANANE",
     "motus-solve B\n"
     "motus-solve --for sutom BRAVOS=B.a... BATEAU=220110\n"
     "motus-solve --review --target BANANE BRAVOS BATEAU BANANE"},
    {"solve.usage",
     "motus-solve [OPTIONS] [LETTER | MASK] [WORD=VERDICT...]\n"
     "motus-solve --interactive [OPTIONS]\n"
     "motus-solve --review [OPTIONS] [--target WORD] WORD... [SHARE_TEXT | -]\n"
     "motus-solve --game pendu [OPTIONS] _A_A_E [--missed RS]\n\n"
     "A mask is the first letter, then a dot or a dash for each unknown letter (S.C.C.E), or the length (S9). A verdict is written in letters (upper case placed, lower case misplaced, a dot absent), in digits (2, 1, 0), or with the game's emoji.\n"
     "For a real game use --for: its answer is often none of the listed targets.",
     "motus-solve [OPTIONS] [LETTRE | MASQUE] [MOT=VERDICT...]\n"
     "motus-solve --interactive [OPTIONS]\n"
     "motus-solve --review [OPTIONS] [--target MOT] MOT... [TEXTE_PARTAGÉ | -]\n"
     "motus-solve --game pendu [OPTIONS] _A_A_E [--missed RS]\n\n"
     "Un masque est la première lettre, suivie d'un point ou d'un tiret par lettre inconnue (S.C.C.E), ou de la longueur (S9). Un verdict s'écrit en lettres (majuscule : bien placée, minuscule : mal placée, point : absente), en chiffres (2, 1, 0), ou avec les émojis du jeu.\n"
     "Pour une vraie partie, utilisez --for : sa réponse n'est souvent pas une cible de la liste."},
    {"solve.help.interactive",
     "Ask for each row as the game goes on",
     "Demande chaque ligne au fil de la partie"},
    {"solve.help.has",
     "Letters that the word has, at unknown places",
     "Des lettres que le mot contient, à des places inconnues"},
    {"solve.help.lacks", "Letters that the word lacks", "Des lettres absentes du mot"},
    {"solve.help.past",
     "A list of past answers: they are no longer candidates, but may still be played",
     "Une liste de réponses passées : elles ne sont plus candidates, mais restent jouables"},
    {"solve.help.exclude",
     "Words that the game refuses: they are neither suggested nor candidates",
     "Des mots que le jeu refuse : ils ne sont ni suggérés ni candidats"},
    {"solve.help.refused",
     "A list of such words; in motus-solve --interactive, skip adds to it",
     "Une liste de tels mots ; dans motus-solve --interactive, skip la complète"},
    {"solve.help.top",
     "How many suggestions (default: 10)",
     "Le nombre de suggestions (par défaut : 10)"},
    {"solve.help.words",
     "How many of the remaining words the text lists (default: 60)",
     "Le nombre de mots restants que le texte affiche (par défaut : 60)"},
    {"solve.help.strategy", "{0}: {1}", "{0} : {1}"},
    {"solve.help.default_strategy", "{0} (default): {1}", "{0} (par défaut) : {1}"},
    {"solve.help.semicolon", "; ", " ; "},
    {"solve.help.prior",
     "frequency: every accepted word may be the target, and common ones are likelier",
     "frequency : tout mot accepté peut être la cible, et les mots courants sont plus probables"},
    {"solve.help.fewest_tries",
     "With optimal: find the fewest tries that always suffice, and the best strategy within them",
     "Avec optimal : trouve le plus petit nombre d'essais qui suffit toujours, et la meilleure stratégie dans cette limite"},
    {"solve.help.time_limit",
     "With optimal: stop then, with the best strategy so far and a lower bound",
     "Avec optimal : s'arrête alors, avec la meilleure stratégie trouvée et un minorant"},
    {"solve.help.memory",
     "The memory for the tables of optimal and lookahead, in MiB (default: 2048)",
     "La mémoire des tables d'optimal et de lookahead, en Mio (par défaut : 2048)"},
    {"solve.help.simd",
     "Force an instruction set: avx512, avx2, sse4, neon or baseline; results never depend on it",
     "Impose un jeu d'instructions : avx512, avx2, sse4, neon ou baseline ; les résultats n'en dépendent pas"},

    {"solve.no_weights",
     "The list gives no frequencies, so all its words are equally likely.",
     "La liste ne donne pas de fréquences : tous ses mots sont aussi probables."},

    {"solve.if_listed",
     "{0}, if the answer is a listed target",
     "{0}, si la réponse est une cible de la liste"},
    {"solve.known", "Known: {0}.", "Connu : {0}."},
    {"solve.no_first_letter",
     "No first letter is given, so Wordle's rules apply.",
     "Aucune première lettre n'est donnée : les règles de Wordle s'appliquent."},
    {"solve.refused_not_plain",
     "{1} is skipped but was not saved, since {0} is not one word a line; add it there yourself",
     "{1} est écarté mais n'a pas été enregistré, car {0} n'a pas un mot par ligne ; ajoutez-le vous-même"},
    {"solve.more_words", "and {0} more (see --words)", "et {0} de plus (voir --words)"},
    {"solve.column.guess", "Guess", "Mot"},
    {"solve.column.expected", "Expected left", "Reste moyen"},
    {"solve.column.worst", "Worst case", "Pire cas"},
    {"solve.column.chance", "Wins now", "Gagne"},
    {"solve.column.chance_if_listed", "Wins if listed", "Gagne si listé"},
    {"solve.column.guesses", "Mean guesses", "Essais moyens"},

    {"solve.interactive.welcome",
     "Enter plays the suggestion. Type another word to play it, skip if the game refuses it, ? for help.",
     "Entrée joue la suggestion. Tapez un autre mot pour le jouer, skip si le jeu le refuse, ? pour l'aide."},
    {"solve.interactive.help",
     "  Enter           Play the suggestion\n"
     "  201000          Its verdict: 2 placed, 1 misplaced, 0 absent; or B.a..., or the emoji\n"
     "  BRAVOS          Play another word\n"
     "  BRAVOS 201000   A word and its verdict\n"
     "  skip [WORD]     The game refused the word: suggest another\n"
     "  undo            Take back the last row\n"
     "  quit            Stop",
     "  Entrée          Joue la suggestion\n"
     "  201000          Son verdict : 2 bien placée, 1 mal placée, 0 absente ; ou B.a..., ou les émojis\n"
     "  BRAVOS          Joue un autre mot\n"
     "  BRAVOS 201000   Un mot et son verdict\n"
     "  skip [MOT]      Le jeu a refusé le mot : en suggère un autre\n"
     "  undo            Annule la dernière ligne\n"
     "  quit            Arrête"},
    {"solve.interactive.skipped",
     "{0} is skipped. To remember such words from one game to the next, use --refused FILE.",
     "{0} est écarté. Pour retenir ces mots d'une partie à l'autre, utilisez --refused FICHIER."},
    {"solve.interactive.remembered",
     "{0} is skipped, and was added to {1}.",
     "{0} est écarté, et a été ajouté à {1}."},
    {"solve.interactive.never_offered",
     "{0} is not among the words in use, so it will not be suggested.",
     "{0} ne fait pas partie des mots utilisés : il ne sera pas suggéré."},
    {"solve.interactive.nothing_to_skip",
     "there is no suggestion to skip; name the word: skip WORD",
     "il n'y a aucune suggestion à écarter ; nommez le mot : skip MOT"},
    {"solve.interactive.ask_class",
     "First letter, or a mask such as C.......: ",
     "Première lettre, ou un masque comme C....... : "},
    {"solve.interactive.ask_guess", "Guess {0} [{1}]: ", "Essai {0} [{1}] : "},
    {"solve.interactive.ask_undo",
     "Enter or undo takes back the last row: ",
     "Entrée ou undo annule la dernière ligne : "},
    {"solve.interactive.ask_verdict",
     "Verdict of {0} (2 placed, 1 misplaced, 0 absent): ",
     "Verdict de {0} (2 bien placée, 1 mal placée, 0 absente) : "},
    {"solve.interactive.nothing_to_undo",
     "There is no row to take back.",
     "Il n'y a aucune ligne à annuler."},
    {"solve.interactive.needs_input",
     "--interactive reads the game from standard input; give the list as a file",
     "--interactive lit la partie sur l'entrée standard ; donnez la liste dans un fichier"},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
