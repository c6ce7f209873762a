"""Right versions of the functions that others call.

One takes the place of a pupil's failed function while its caller is judged again, and is never
sent to a process in which it is judged itself. Each is sent alone, so it uses nothing else here.
"""
from __future__ import annotations


def charge_mots(adresse_fichier: str, longueur_mot: int = 6) -> list[str]:
    with open(adresse_fichier, encoding="utf-8") as file:
        return [word for word in file.read().upper().split() if len(word) == longueur_mot]


def sauve_score(nom: str, score: int) -> None:
    with open("HighScore.txt", "a+", encoding="utf-8") as file:
        file.seek(0)
        lines = file.readlines() + [f"{nom} / {score}\n"]
        file.truncate(0)
        file.writelines(sorted(lines, key=lambda line: -int(line.rpartition(" / ")[2])))


def get_score() -> str:
    with open("HighScore.txt", encoding="utf-8") as file:
        return "".join(file.readlines()[:10])


def mot_valide(proposition: str, premiere_lettre: str, longueur: int, mots: list[str]) -> bool:
    fits = len(proposition) == longueur and proposition.startswith(premiere_lettre)
    return fits and proposition in mots


def demande_proposition(premiere_lettre: str, longueur: int, mots: list[str]) -> str:
    while True:
        guess = input(f"Mot en {longueur} lettres commençant par {premiere_lettre} : ").upper()
        if len(guess) != longueur:
            print("Mauvaise longueur")
        elif not guess.startswith(premiere_lettre):
            print("Mauvaise première lettre")
        elif guess not in mots:
            print("Mot inconnu")
        else:
            return guess


def teste_mot(proposition: str, cible: str) -> str:
    spare = [wanted for given, wanted in zip(proposition, cible) if given != wanted]
    tiles = ""
    for given, wanted in zip(proposition, cible):
        if given == wanted:
            tiles += given
        elif given in spare:
            tiles += spare.pop(spare.index(given)).lower()
        else:
            tiles += "."
    return tiles


def affiche_essais(resultats: list[str], premiere_lettre: str, nb_essais_max: int,
                   longueur: int) -> None:
    unplayed = [premiere_lettre.ljust(longueur, ".")] * (nb_essais_max - len(resultats))
    for row in list(resultats) + unplayed:
        print(*row)


def calcule_score(nb_essais: int, victoire: bool) -> int:
    return 100 * (7 - nb_essais) if victoire else 0


def affiche_mot_a_deviner(mot: str) -> None:
    print(*mot[0].ljust(len(mot), "_"),
          f"# On cherche un mot de {len(mot)} lettres commençant par {mot[0]}")


def proposition(mot: str) -> str:
    while True:
        guess = input("Proposer un mot : ")
        if len(guess) == len(mot) and guess[0].lower() == mot[0].lower():
            return guess


def test_prop(proposition: str, mot: str) -> str:
    tiles = [wanted if given.lower() == wanted.lower() else "_"
             for given, wanted in zip(proposition[1:], mot[1:])]
    placed = "".join(tiles).replace("_", "")
    sentences = ["Aucune lettre n’est bien placée.", f"La lettre {placed} est bien placée.",
                 f"Les lettres {placed} sont bien placées."]
    print(mot[0], *tiles, "#", sentences[min(len(placed), 2)])
    return placed


def lettre_presente(mot: str, lettre: str) -> bool:
    return lettre in mot


def ajouter_lettre(en_cours: str, lettre: str, solution: str) -> str:
    return "".join(lettre if wanted == lettre else shown
                   for shown, wanted in zip(en_cours, solution))


def lettre_deja_presente(en_cours: str, lettre: str) -> bool:
    return lettre in en_cours


def lettre_deja_proposee(lettres: list[str], lettre: str) -> bool:
    return lettre in lettres
