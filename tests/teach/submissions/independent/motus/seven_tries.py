from __future__ import annotations
from collections import Counter
from dataclasses import dataclass, field
import random

LONGUEUR_MOT = 6
NB_ESSAIS_MAX = 6

def charge_mots(adresse_fichier, longueur_mot):
    """Renvoie les mots du fichier qui ont la bonne longueur, en majuscules."""
    with open(adresse_fichier, encoding="utf-8") as f:
        return [l.strip().upper() for l in f if len(l.strip()) == longueur_mot]

def get_score():
    """Renvoie les couples (nom, score), du meilleur au moins bon."""
    try:
        with open("HighScore.txt", encoding="utf-8") as f:
            couples = [l.rstrip("\n").rsplit(" / ", 1) for l in f if " / " in l]
    except FileNotFoundError:
        return []
    return [(nom, int(score)) for nom, score in couples]

def sauve_score(nom, score):
    """Ajoute un score au fichier."""
    scores = sorted(get_score() + [(nom, score)], key=lambda c: -c[1])
    with open("HighScore.txt", "w", encoding="utf-8") as f:
        for n, s in scores:
            f.write(n + " / " + str(s) + "\n")

@dataclass
class Manche:
    cible: str
    lignes: list[str] = field(default_factory=list)

    @property
    def gagnee(self) -> bool:
        return self.cible in self.lignes

    @property
    def finie(self) -> bool:
        return self.gagnee or len(self.lignes) > NB_ESSAIS_MAX

def choisir_mot(mots: list[str]) -> str:
    return mots[random.randrange(len(mots))]

def _erreur(p: str, lettre: str, n: int, mots: list[str]) -> str | None:
    if len(p) != n:
        return f"Mauvaise longueur ({n} lettres attendues)"
    if p[:1] != lettre:
        return f"La première lettre doit être {lettre}"
    return None if p in mots else "Mot inconnu du dictionnaire"

def mot_valide(proposition, premiere_lettre, longueur, mots) -> bool:
    return _erreur(proposition, premiere_lettre, longueur, mots) is None

def demande_proposition(premiere_lettre, longueur, mots) -> str:
    invite = f"Mot en {longueur} lettres commençant par {premiere_lettre} : "
    while message := _erreur(p := input(invite).upper(), premiere_lettre, longueur, mots):
        print(message)
    return p

def teste_mot(proposition: str, cible: str) -> str:
    stock = Counter(c for p, c in zip(proposition, cible) if p != c)
    sortie = ""
    for p, c in zip(proposition, cible):
        if p == c:
            sortie += p
        elif stock[p]:
            stock[p] -= 1
            sortie += p.lower()
        else:
            sortie += "."
    return sortie

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur) -> None:
    vides = [premiere_lettre.ljust(longueur, ".")] * (nb_essais_max - len(resultats))
    for ligne in [*resultats, *vides]:
        print(*ligne)

def calcule_score(nb_essais: int, victoire: bool) -> int:
    return int(victoire) * (100 + 100 * (NB_ESSAIS_MAX - nb_essais))

def une_manche(mots: list[str]) -> int:
    m = Manche(choisir_mot(mots))
    initiale = m.cible[0]
    print("Le mot commence par", initiale)
    while not m.finie:
        m.lignes.append(teste_mot(demande_proposition(initiale, LONGUEUR_MOT, mots), m.cible))
        affiche_essais(m.lignes, initiale, NB_ESSAIS_MAX, LONGUEUR_MOT)
    print("Bravo !" if m.gagnee else f"Dommage ! Il fallait trouver {m.cible}.")
    return calcule_score(len(m.lignes), m.gagnee)

def oui(question):
    return input(question + " (oui/non) ").strip().lower() in ("o", "oui", "y", "yes")

def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    scores = []
    while not scores or oui("Une autre manche ?"):
        scores.append(une_manche(mots))
        print("Manche :", scores[-1], "- total :", sum(scores))
    if oui("Garder ce score ?"):
        while not (nom := input("Nom : ").strip()):
            print("Le nom est vide")
        sauve_score(nom, sum(scores))
    for nom, score in get_score()[:10]:
        print(nom, "/", score)

if __name__ == "__main__":
    main()
