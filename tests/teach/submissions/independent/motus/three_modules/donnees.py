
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

