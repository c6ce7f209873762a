#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section play() {
  // clang-format off
  static constexpr Message kMessages[] = {
    // The French lines that the assignments quote must stay as they are, apostrophes included.
    {"round.opening", "The word starts with {0}", "Le mot commence par {0}"},
    {"round.opening_any", "The word has {0} letters", "Le mot a {0} lettres"},
    {"round.prompt", "Word of {0} letters starting with {1}: ", "Mot en {0} lettres commençant par {1} : "},
    {"round.prompt_any", "Word of {0} letters: ", "Mot en {0} lettres : "},
    {"round.bad_length", "Wrong length ({0} letters expected)", "Mauvaise longueur ({0} lettres attendues)"},
    {"round.bad_first", "Wrong first letter ({0} expected)", "Mauvaise première lettre ({0} attendu)"},
    {"round.not_listed", "This word is not in the list", "Ce mot n'est pas dans la liste"},
    {"round.keep_placed", "Hard mode: letter {1} must stay {0}", "Mode difficile : la lettre {1} doit rester un {0}"},
    {"round.use_copies",
     "Hard mode: the word needs at least {1} {0}{1:|s}",
     "Mode difficile : il faut au moins {1} {0}{1:|}"},
    {"round.won", "Well done!", "Bravo !"},
    {"round.lost", "You lost! The word was {0}", "Perdu ! Le mot était {0}"},
    {"round.score", "Round score: {0}", "Score de la manche : {0}"},
    {"round.score_hinted", "Round score: {0} (with a hint)", "Score de la manche : {0} (avec indice)"},
    {"round.total", "Total score: {0}", "Score total : {0}"},

    {"simple.opening",
     "Find a word of {0} letters starting with {1}",
     "On cherche un mot de {0} lettres commençant par {1}"},
    {"simple.prompt", "Your guess: ", "Proposer un mot : "},
    {"simple.none_placed", "No letter is in the right place.", "Aucune lettre n’est bien placée."},
    {"simple.placed",
     "The {0:letter|letters} {1} {0:is|are} in the right place.",
     "{0:La lettre|Les lettres} {1} {0:est bien placée|sont bien placées}."},
    {"simple.won", "Well done! You found the secret word: {0}", "Bravo ! Vous avez trouvé le mot mystère : {0}"},
    {"simple.lost",
     "You used every try without finding the word. The secret word was: {0}",
     "Vous avez atteint le nombre d’essais sans trouver le mot. Le mot mystère était : {0}"},

    {"pendu.prompt", "Your letter (misses: {0} of {1}): ", "Proposer une lettre (erreurs : {0} sur {1}) : "},
    {"pendu.missed", "The letter is not in the word", "La lettre n'est pas dans le mot"},
    {"pendu.already_shown", "This letter is already shown", "Cette lettre est déjà affichée"},
    {"pendu.already_missed", "This letter was already tried", "Cette lettre a déjà été proposée"},
    {"pendu.not_a_letter", "Type one letter, from A to Z", "Tapez une seule lettre, de A à Z"},
    {"pendu.won", "Well done, you won!", "Bravo, vous avez gagné !"},
    {"pendu.bad_word",
     "\"{0}\" is not a word for hangman; give {1} to {2} letters, with any hyphens between them",
     "« {0} » n'est pas un mot pour le pendu ; donnez de {1} à {2} lettres, avec ou sans traits d'union entre elles"},

    {"spoken.row", "Try {0} of {1}. {2}", "Essai {0} sur {1}. {2}"},
    {"spoken.tiles", "{0}: {1}.", "{0} : {1}."},
    {"spoken.placed", "{0} placed", "{0} bien placé"},
    {"spoken.misplaced", "{0} misplaced", "{0} mal placé"},
    {"spoken.absent", "{0} absent", "{0} absent"},
    {"spoken.blank", "blank", "vide"},
    {"spoken.hyphen", "hyphen", "trait d'union"},

    {"explain.and", "{0} and {1}", "{0} et {1}"},
    {"explain.placed",
     "{0}. {1} is placed: the word has it in this position.",
     "{0}. {1} est bien placé : le mot a un {1} à cette position."},
    {"explain.misplaced",
     "{0}. {1} is misplaced: the word has it in another position.",
     "{0}. {1} est mal placé : le mot a un {1} à une autre position."},
    {"explain.misplaced_copy",
     "{0}. {1} is misplaced: the word has one more {1} than {2:tile|tiles} {3} {2:accounts|account} for, in another position.",
     "{0}. {1} est mal placé : en plus de {2:celui de la case|ceux des cases} {3}, le mot a un {1} à une autre position."},
    {"explain.not_in_word",
     "{0}. {1} is absent: the word has no {1}.",
     "{0}. {1} est absent : le mot n'a aucun {1}."},
    {"explain.copies_used_up",
     "{0}. {1} is not marked: the word has only {2} {1}{2:|s}, already counted by {2:tile|tiles} {3}.",
     "{0}. {1} n'est pas marqué : le mot n'a que {2} {1}, déjà {2:compté par la case|comptés par les cases} {3}."},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
