import random


def lettre_presente(mot: str, lettre: str) -> bool:
    return any(c == lettre for c in mot)


def ajouter_lettre(en_cours: str, lettre: str, solution: str) -> str:
    return "".join(s if s == lettre else e for e, s in zip(en_cours, solution))


lettre_deja_presente = lettre_deja_proposee = lettre_presente


def pendu() -> bool:
    with open("liste_francais_modifiee.txt") as fichier:
        mots = fichier.read().lower().split()
    random.shuffle(mots)
    mot, dites = mots.pop(), set()
    while len(dites - set(mot)) < 8:
        if dites >= set(mot):
            print("You win")
            return True
        lettre = input(f"{[c if c in dites else '_' for c in mot]} ? ")
        print("Again?" if lettre in dites else "Yes" if lettre in mot else "No")
        dites.add(lettre)
    print(f"It was {mot}.")
    return False
