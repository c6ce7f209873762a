import { CoreError, messageOf } from "../shared/core.ts";
import { catalogue } from "../shared/messages.ts";

// The library's own remedies for these errors are options of the command.
const remedies = {
  "grade.empty_skeleton": [
    "The starter file defines no function. Remove it, or choose the Python file that the pupils were given.",
    "Le fichier de départ ne définit aucune fonction. Retirez-le, ou choisissez le fichier Python fourni aux élèves.",
  ],
  "assignment.has_words": [
    "This assignment has its own word list. Remove the other list, or the key “words” from the assignment.",
    "Ce sujet a sa propre liste de mots. Retirez l’autre liste, ou la clé « words » du sujet.",
  ],
  "key.nothing_known": [
    "No function of the key was recognised. Give its functions doctests, or edit a built-in assignment.",
    "Aucune fonction du corrigé n’a été reconnue. Donnez-leur des doctests, ou modifiez un sujet intégré.",
  ],
} as const;

const t = catalogue({
  ...remedies,
  together: [
    "Here, choose the two files at the same time.",
    "Ici, choisissez les deux fichiers en même temps.",
  ],
  plainList: [
    "This page has no such option: give it a file with one word a line.",
    "Cette page n’a pas ces options : donnez-lui un fichier d’un mot par ligne.",
  ],
});

/** The cause and the remedy, as a sentence. */
export function problemOf(error: unknown): string {
  const code = error instanceof CoreError ? error.code : "";
  if (code in remedies) return t(code as keyof typeof remedies);
  const message = messageOf(error).replace(/[^.]$/, "$&.");
  if (code === "assignment.no_file") return `${message} ${t("together")}`;
  return code.startsWith("list.") && message.includes(" --") ? `${message} ${t("plainList")}` : message;
}
