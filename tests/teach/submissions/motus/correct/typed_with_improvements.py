"""Motus, avec couleurs, niveaux, indice et bilan des lettres."""
from __future__ import annotations

import io
import random
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from colorama import Fore, Style, init

init(autoreset=True)
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
LONGUEUR_MOT: int = 6
NB_ESSAIS_MAX: int = 6
ICI = Path(__file__).resolve().parent
SCORES = ICI / "HighScore.txt"


@dataclass
class Manche:
    cible: str
    mots: list[str] = field(default_factory=list)

    @property
    def gagnee(self) -> bool:
        return self.cible in self.mots

    def indice(self) -> str:
        return " ".join(lettre if any(mot[i] == lettre for mot in self.mots) else "_"
                        for i, lettre in enumerate(self.cible))


def charge_mots(adresse_fichier: str, longueur_mot: int = LONGUEUR_MOT) -> list[str]:
    return sorted({m for m in (ICI / adresse_fichier).read_text().split() if len(m) == longueur_mot})


def sauve_score(nom: str, score: int) -> None:
    lignes = [*SCORES.read_text().splitlines(), f"{nom} / {score}"]
    lignes.sort(key=lambda ligne: int(ligne.split()[-1]), reverse=True)
    SCORES.write_text("\n".join(lignes[:10]) + "\n")


def get_score() -> str:
    return "\n".join(ligne.upper().center(60) for ligne in SCORES.read_text().splitlines())


choisir_mot = lambda mots: random.sample(mots, 1)[0]


def refus(mot: str, initiale: str, taille: int, mots: list[str]) -> str | None:
    if len(mot) != taille:
        return "Wrong length"
    if not mot.startswith(initiale):
        return "Wrong initial"
    return None if mot in mots else "Unknown word"


def mot_valide(mot: str, initiale: str, taille: int, mots: list[str]) -> bool:
    return refus(mot, initiale, taille, mots) is None


def demande_proposition(initiale: str, taille: int, mots: list[str], avant: str = "") -> str:
    sys.stdout.write(f"{avant}> ")
    mot = sys.stdin.readline().strip().upper()
    if raison := refus(mot, initiale, taille, mots):
        return demande_proposition(initiale, taille, mots, Fore.RED + raison + Style.RESET_ALL)
    return mot


def teste_mot(proposition: str, cible: str) -> str:
    """
>>> teste_mot('BRAVOS', 'BANANE')
'B.a...'
"""
    assert len(proposition) == len(cible)
    reste = Counter(c for p, c in zip(proposition, cible) if p != c)

    def case(p: str, c: str) -> str:
        if p == c:
            return p
        reste[p] -= 1
        return p.lower() if reste[p] >= 0 else "."
    return "".join(map(case, proposition, cible))


def affiche_essais(resultats: list[str], initiale: str, essais: int, taille: int) -> None:
    subprocess.run("clear", shell=True)
    print("+" + "---+" * taille)
    for numero in range(essais):
        ligne = resultats[numero] if numero < len(resultats) else initiale.ljust(taille, ".")
        cases = (f"\033[{41 if c.isupper() else 44}m {c} \033[0m" for c in ligne)
        print(f"Essai {numero + 1} : |" + "|".join(cases) + "|")


def calcule_score(nb_essais: int, victoire: bool) -> int:
    return victoire * 100 * (NB_ESSAIS_MAX - nb_essais + 1)


def une_manche(mots: list[str], essais: int = NB_ESSAIS_MAX) -> int:
    manche = Manche(choisir_mot(mots))
    initiale, taille = manche.cible[0], len(manche.cible)
    print(f"Initiale : {Fore.RED}{initiale}{Style.RESET_ALL}")
    while not manche.gagnee and len(manche.mots) < essais:
        manche.mots.append(demande_proposition(initiale, taille, mots))
        affiche_essais([teste_mot(m, manche.cible) for m in manche.mots], initiale, essais, taille)
        print("Indice :", manche.indice())
        print("Lettres jouées :", *sorted(set("".join(manche.mots))))
    print("🎉" if manche.gagnee else f"Dommage : « {manche.cible.capitalize()} »")
    return calcule_score(len(manche.mots), manche.gagnee)


def main() -> None:
    global MOTS
    MOTS = charge_mots("liste_francais_modifiee.txt")
    niveaux = {"facile": 8, "normal": NB_ESSAIS_MAX}
    while (niveau := input("Niveau (facile, normal) : ")) not in niveaux:
        pass
    scores = [une_manche(MOTS, niveaux[niveau])]
    while input("Again? [y/n] ")[:1] in ("o", "y"):
        scores.append(une_manche(MOTS, niveaux[niveau]))
    if input("Save? [y/n] ")[:1] in ("o", "y"):
        while not (nom := input("Name: ").strip().title()):
            print("A name, please.", file=sys.stderr)
        sauve_score(nom, sum(scores))
        print(get_score())
    input("Press Enter to quit")
    sys.exit(0)


if __name__ == "__main__":
    import doctest
    doctest.testmod()
    main()
