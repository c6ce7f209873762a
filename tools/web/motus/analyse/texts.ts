import { CoreError } from "../../shared/core.ts";
import { catalogue } from "../../shared/messages.ts";
import { sentenceOf } from "../controls.ts";

export const t = catalogue({
  title: ["Analyse a strategy", "Analyser une stratégie"],
  intro: [
    "The solver plays every word of a list, and counts its guesses.",
    "Le solveur joue chaque mot d’une liste, et compte ses essais.",
  ],
  game: ["Game", "Jeu"],
  motusRules: ["Motus rules: first letter given", "Règles de Motus : première lettre donnée"],
  wordleRules: ["Wordle rules, in French", "Règles de Wordle, en français"],
  wordleRulesOwn: ["Wordle rules: no letter given", "Règles de Wordle : aucune lettre donnée"],
  length: ["Length", "Longueur"],
  letters: ["{0} letters", "{0} lettres"],
  letter: ["First letter", "Première lettre"],
  all: ["All", "Toutes"],
  task: ["Question", "Question"],
  one: ["How well does it play?", "Comment joue-t-il ?"],
  strategies: ["Which strategy is best?", "Quelle stratégie est la meilleure ?"],
  openers: ["Which of my openers is best?", "Lequel de mes premiers mots ?"],
  ranking: ["Which are the best openers?", "Quels sont les meilleurs débuts ?"],
  strategy: ["Strategy", "Stratégie"],
  named: ["{0}: {1}", "{0} : {1}"],
  opener: ["Opener, if you impose one", "Premier mot, si vous l’imposez"],
  openerList: ["Openers, separated by commas", "Premiers mots, séparés par des virgules"],
  openerHint: [
    "It sets the length and the first letter. Words separated by a space are played in a row.",
    "Il fixe la longueur et la première lettre. Des mots séparés par une espace sont joués à la suite.",
  ],
  twoOpeners: [
    "Give two openers or more, with a comma between them.",
    "Donnez au moins deux premiers mots, séparés par une virgule.",
  ],
  ranked: ["Openers for each class", "Premiers mots par classe"],
  more: ["More options", "Plus d’options"],
  tries: ["Tries", "Essais"],
  hardMode: ["Hard mode", "Mode difficile"],
  off: ["No", "Non"],
  seconds: ["Time limit of a proof, in seconds", "Durée maximale d’une preuve, en secondes"],
  none: ["None", "Aucune"],
  allTargets: ["Every accepted word may be the answer", "Tout mot accepté peut être la réponse"],
  weighted: ["Weigh the words by how common they are", "Pondérer les mots par leur fréquence"],
  noWeights: [
    "This list gives no frequencies, so its words weigh the same.",
    "Cette liste ne donne pas de fréquences : ses mots pèsent tous autant.",
  ],
  targets: ["{0} {0:word|words} to find", "{0} {0:mot|mots} à trouver"],
  evaluate: ["Evaluate", "Évaluer"],
  prove: ["Prove the best", "Prouver l’optimum"],
  proveHint: [
    "A proof finds the strategy with the fewest guesses. It can take from a second to hours; a time limit keeps the best found so far.",
    "Une preuve trouve la stratégie qui demande le moins d’essais. Elle prend d’une seconde à des heures ; une durée maximale garde la meilleure déjà trouvée.",
  ],

  builtIn: ["Built-in words. Or drop your own list here.", "Mots intégrés. Ou déposez votre liste ici."],
  chooseTargets: ["Choose a word list", "Choisir une liste de mots"],
  dropGuesses: ["Drop the list of accepted words here.", "Déposez ici la liste des mots acceptés."],
  chooseGuesses: ["Choose the accepted words", "Choisir les mots acceptés"],
  remove: ["Remove", "Retirer"],
  removeFile: ["Remove {0}", "Retirer {0}"],
  reading: ["Reading…", "Lecture…"],
  read: ["{0} {0:word|words}: {1}", "{0} {0:mot|mots} : {1}"],
  oneFile: ["Drop one file at a time.", "Déposez un seul fichier à la fois."],
  tooLarge: [
    "{0} is over the limit of {1} MiB. Check that it is the right file, or split it.",
    "{0} dépasse la limite de {1} Mio. Vérifiez que c’est le bon fichier, ou découpez-le.",
  ],
  unreadable: [
    "{0} cannot be read. Choose a file, and not a folder.",
    "{0} est illisible. Choisissez un fichier, et non un dossier.",
  ],
  settle: ["Settle this with the options below.", "Réglez cela avec les options ci-dessous."],
  alphabet: ["Alphabet", "Alphabet"],
  aToZ: ["A to Z, accents dropped", "De A à Z, sans les accents"],
  everySymbol: ["Every symbol of the list", "Tous les symboles de la liste"],
  chooseAlphabet: ["Choose the list’s alphabet below.", "Choisissez ci-dessous l’alphabet de la liste."],
  chooseColumn: ["Which holds the words?", "Laquelle contient les mots ?"],
  allColumns: ["All of them", "Toutes"],
  howRead: ["How the file is read", "Lecture du fichier"],
  column: ["Column or list: name or number", "Colonne ou liste : nom ou numéro"],
  automatic: ["Automatic", "Automatique"],
  firstLine: ["First line", "Première ligne"],
  lineTitle: ["A title", "Un titre"],
  lineWords: ["Words", "Des mots"],
  encoding: ["Encoding", "Codage"],
  usualEncodings: ["Unicode or Windows-1252", "Unicode ou Windows-1252"],
  chooseEncoding: ["Choose the file’s encoding below.", "Choisissez ci-dessous le codage du fichier."],
  decimal: ["Frequencies", "Fréquences"],
  comma: ["Decimal comma: 0,5", "Virgule décimale : 0,5"],
  point: ["Decimal point: 0.5", "Point décimal : 0.5"],
  account: ["What was read and left out", "Ce qui a été lu ou laissé de côté"],
  moreLines: ["… {0} more {0:line|lines} …", "… {0} {0:autre ligne|autres lignes} …"],
  guesses: ["Accepted words", "Mots acceptés"],
  sameList: ["Those of this list", "Ceux de cette liste"],
  builtInToo: ["The built-in ones too", "Aussi les mots intégrés"],
  otherColumn: ["Another column of this file too", "Aussi une autre colonne du fichier"],
  otherFile: ["Another file too", "Aussi un autre fichier"],
  needGuesses: [
    "Choose the file of accepted words first.",
    "Choisissez d’abord le fichier des mots acceptés.",
  ],
  needList: [
    "The list could not be read: see above, or remove it.",
    "La liste n’a pas pu être lue : voyez plus haut, ou retirez-la.",
  ],

  onlyLetters: ["Use only letters.", "N’utilisez que des lettres."],
  moreTries: ["Allow more tries, in “More options”.", "Accordez plus d’essais, dans « Plus d’options »."],
  smallerSearch: [
    "That is more than this page takes. Evaluate the entropy strategy, or use the motus-eval command.",
    "C’est plus que cette page n’en prend. Évaluez la stratégie entropy, ou utilisez la commande motus-eval.",
  ],

  working: ["Working…", "Calcul en cours…"],
  cancel: ["Cancel", "Annuler"],
  elapsed: ["{0} s", "{0} s"],
  report: ["Report", "Rapport"],
  took: ["Worked out in ", "Calculé en "],
  done: ["{0}: a mean of {1} guesses.", "{0} : {1} essais en moyenne."],
  saveReport: ["Download the report", "Télécharger le rapport"],
  saveTree: ["Download the tree", "Télécharger l’arbre"],
});

/** By the code of an error whose own remedy is an option of the commands. */
const remedies: Record<string, Parameters<typeof t>[0]> = {
  "list.other_alphabet": "chooseAlphabet",
  "list.needs_encoding": "chooseEncoding",
  "list.mixed_encodings": "chooseEncoding",
  "alphabet.too_many": "chooseAlphabet",
  "word.not_letters": "onlyLetters",
  "solve.memory": "smallerSearch",
  "solve.no_strategy": "moreTries",
};

export function problemOf(error: unknown): string {
  const remedy = error instanceof CoreError ? remedies[error.code] : undefined;
  return remedy ? `${sentenceOf(error)} ${t(remedy)}` : sentenceOf(error);
}
