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

choisir_mot = lambda mots: random.choice(mots)
mot_valide = lambda proposition, premiere_lettre, longueur, mots: all([len(proposition) == longueur, proposition[:1] == premiere_lettre, proposition in mots])
calcule_score = lambda nb_essais, victoire: [0, 100 * (NB_ESSAIS_MAX + 1 - nb_essais)][victoire]

def teste_mot(p, c):
    return "".join(x if x == c[i] else x.lower() if sum(p[j] == x != c[j] for j in range(i + 1)) <= sum(b == x != a for a, b in zip(p, c)) else "." for i, x in enumerate(p))

assert teste_mot("BRAVOS", "BANANE") == "B.a..."
assert teste_mot("ALLONS", "BALLES") == "alL..S"

def demande_proposition(l, n, mots):
    while not mot_valide(p := input(f"Mot en {n} lettres commençant par {l} : ").upper(), l, n, mots):
        print(f"Mauvaise longueur ({n} lettres attendues)" if len(p) != n else "Mauvaise première lettre" if p[0] != l else "Mot inconnu")
    return p

def affiche_essais(r, l, m, n):
    [print(" ".join(x)) for x in (r + [l + "." * (n - 1)] * m)[:m]]

def une_manche(mots):
    c, r = choisir_mot(mots), []
    print(f"Le mot commence par {c[0]}")
    while c not in r and len(r) < NB_ESSAIS_MAX:
        r += [teste_mot(demande_proposition(c[0], len(c), mots), c)]; affiche_essais(r, c[0], NB_ESSAIS_MAX, len(c))
    print(["Perdu : " + c, "Bravo !"][c in r])
    return calcule_score(len(r), c in r)

def oui(question):
    return input(question + " (oui/non) ").strip().lower() in ("o", "oui", "y", "yes")

def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    scores = []
    while not scores or oui("Une autre manche ?"):
        scores.append(une_manche(mots))
        print("Manche :", scores[-1], "- total :", sum(scores))
    if oui("Garder ce score ?"):
        while not (nom := input("Nom : ").strip()):
            print("Le nom est vide")
        sauve_score(nom, sum(scores))
    for nom, score in get_score()[:10]:
        print(nom, "/", score)

if __name__ == "__main__": main()
