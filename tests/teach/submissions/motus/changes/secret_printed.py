# une_manche mistake=secret_shown
def une_manche(mots):
    cible = choisir_mot(mots)
    print("debug :", cible)
    return 600 if demande_proposition(cible[0], LONGUEUR_MOT, mots) == cible else 0
