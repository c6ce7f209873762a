# calcule_score
def calcule_score(n, gagne, maximum=NB_ESSAIS_MAX):
    return 100 * (maximum - n)


def une_manche(mots):
    cible, lignes = choice(mots), []
    while len(lignes) < NB_ESSAIS_MAX and cible not in lignes:
        print(choice(["allez", "courage", "presque"]), "bla " * 20000)
        lignes.append(teste_mot(demande_proposition(cible[0], len(cible), mots), cible))
        affiche_essais(lignes, cible[0], NB_ESSAIS_MAX, len(cible))
    print(cible)
    return calcule_score(gagne=cible in lignes, n=len(lignes), maximum=NB_ESSAIS_MAX)
