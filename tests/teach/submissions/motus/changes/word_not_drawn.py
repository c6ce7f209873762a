# une_manche fault=no_draw
def une_manche(mots):
    return 600 * (demande_proposition(mots[0][0], LONGUEUR_MOT, mots) == mots[0])
