# calcule_score mistake=endless_loop
def calcule_score(nb_essais, victoire):
    score = 100
    while nb_essais < NB_ESSAIS_MAX:
        score += 100
    return score
