# une_manche mistake=refusal_costs_a_try
def une_manche(mots):
    cible, resultats = choisir_mot(mots), []
    for essai in range(NB_ESSAIS_MAX):
        mot = input(cible[0] + "..... ? ").upper()
        if mot == cible:
            return calcule_score(essai + 1, True)
        if mot_valide(mot, cible[0], LONGUEUR_MOT, mots):
            resultats.append(teste_mot(mot, cible))
            affiche_essais(resultats, cible[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
    print(cible)
    return 0
