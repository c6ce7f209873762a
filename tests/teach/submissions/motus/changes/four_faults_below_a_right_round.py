# choisir_mot mot_valide affiche_essais calcule_score
def choisir_mot(mots):
    return choice(mots[1:] or mots)


def mot_valide(proposition, premiere_lettre, longueur, mots):
    return proposition[0] == premiere_lettre and len(proposition) == longueur


def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    for ligne in resultats:
        print(*ligne)


def calcule_score(nb_essais, victoire):
    return 100 * (NB_ESSAIS_MAX - nb_essais)
