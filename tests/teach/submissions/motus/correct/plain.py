from random import choice

LONGUEUR_MOT = 6
NB_ESSAIS_MAX = 6


def charge_mots(adresse_fichier, longueur_mot):
    with open(adresse_fichier, encoding="utf-8") as fichier:
        return [mot for mot in fichier.read().split() if len(mot) == longueur_mot]


def lit_scores():
    try:
        with open("HighScore.txt", encoding="utf-8") as fichier:
            return [ligne.rstrip("\n").rsplit(" / ", 1) for ligne in fichier]
    except FileNotFoundError:
        return []


def sauve_score(nom, score):
    scores = sorted(lit_scores() + [[nom, score]], key=lambda paire: -int(paire[1]))
    with open("HighScore.txt", "w", encoding="utf-8") as fichier:
        for joueur, points in scores:
            print(joueur, "/", points, file=fichier)


def get_score():
    return "\n".join(f"{joueur} : {points}" for joueur, points in lit_scores()[:10])


def choisir_mot(mots):
    return choice(mots)


def mot_valide(proposition, premiere_lettre, longueur, mots):
    if len(proposition) != longueur:
        return False
    return proposition[0] == premiere_lettre and proposition in mots


def demande_proposition(premiere_lettre, longueur, mots):
    question = f"Mot en {longueur} lettres commençant par {premiere_lettre} : "
    mot = input(question).upper()
    while not mot_valide(mot, premiere_lettre, longueur, mots):
        if len(mot) != longueur:
            print(f"Mauvaise longueur ({longueur} lettres attendues)")
        elif mot[0] != premiere_lettre:
            print("Mauvaise première lettre")
        else:
            print("Ce mot n'est pas dans la liste")
        mot = input(question).upper()
    return mot


def teste_mot(proposition, cible):
    libres = [c for p, c in zip(proposition, cible) if p != c]
    resultat = ""
    for p, c in zip(proposition, cible):
        if p == c:
            resultat += p
        elif p in libres:
            libres.remove(p)
            resultat += p.lower()
        else:
            resultat += "."
    return resultat


def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    for i in range(nb_essais_max):
        if i < len(resultats):
            print(" ".join(resultats[i]))
        else:
            print(premiere_lettre + " ." * (longueur - 1))


def calcule_score(nb_essais, victoire):
    return 100 + 100 * (NB_ESSAIS_MAX - nb_essais) if victoire else 0


def une_manche(mots):
    cible = choisir_mot(mots)
    print("Le mot commence par", cible[0])
    resultats = []
    for essai in range(1, NB_ESSAIS_MAX + 1):
        mot = demande_proposition(cible[0], LONGUEUR_MOT, mots)
        resultats.append(teste_mot(mot, cible))
        affiche_essais(resultats, cible[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
        if mot == cible:
            print("Bravo !")
            return calcule_score(essai, True)
    print("Perdu ! Le mot était", cible)
    return calcule_score(NB_ESSAIS_MAX, False)


def oui(question):
    return input(question + " (o/n) ").lower() in ("o", "oui", "y", "yes")


def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    total = une_manche(mots)
    while oui("Rejouer ?"):
        total += une_manche(mots)
    if oui("Enregistrer le score ?"):
        nom = ""
        while not nom:
            nom = input("Nom : ").strip()
        sauve_score(nom, total)
        print(get_score())


if __name__ == "__main__":
    main()
