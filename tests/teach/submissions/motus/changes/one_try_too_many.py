# une_manche mistake=one_try_too_many
def une_manche(mots):
    cible, resultats = choisir_mot(mots), []
    while len(resultats) <= NB_ESSAIS_MAX and cible not in resultats:
        resultats.append(teste_mot(demande_proposition(cible[0], LONGUEUR_MOT, mots), cible))
        affiche_essais(resultats, cible[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
    print(cible)
    return calcule_score(len(resultats), cible in resultats)
