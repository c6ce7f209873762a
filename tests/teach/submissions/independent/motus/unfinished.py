import random

LONGUEUR_MOT = 6
NB_ESSAIS_MAX = 6

def charge_mots(adresse_fichier, longueur_mot):
    """Renvoie les mots du fichier qui ont la bonne longueur, en majuscules."""
    with open(adresse_fichier, encoding="utf-8") as f:
        return [l.strip().upper() for l in f if len(l.strip()) == longueur_mot]

def get_score():
    """Renvoie les couples (nom, score), du meilleur au moins bon."""
    try:
        with open("HighScore.txt", encoding="utf-8") as f:
            couples = [l.rstrip("\n").rsplit(" / ", 1) for l in f if " / " in l]
    except FileNotFoundError:
        return []
    return [(nom, int(score)) for nom, score in couples]

def sauve_score(nom, score):
    """Ajoute un score au fichier."""
    scores = sorted(get_score() + [(nom, score)], key=lambda c: -c[1])
    with open("HighScore.txt", "w", encoding="utf-8") as f:
        for n, s in scores:
            f.write(n + " / " + str(s) + "\n")

def choisir_mot(mots):
    m=random.choice(mots)
    return(m)

def mot_valide(proposition, premiere_lettre, longueur, mots):
    if len(proposition)!=longueur or proposition[0]!=premiere_lettre:
        return(False)
    return(proposition in mots)

def demande_proposition(premiere_lettre, longueur, mots):
    return(input("mot ? "))

def teste_mot(proposition, cible):
    pass # jsp comment faire

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    ...

def calcule_score(nb_essais, victoire):
    if victoire:
        print(700-nb_essais*100)
    else:
        print(0)
