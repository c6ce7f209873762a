# Projet motus 1ere G3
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
    n = random.randint(0, len(mots)-1)
    mot = mots[n]
    return mot

def mot_valide(proposition, premiere_lettre, longueur, mots):
    if proposition[0] == premiere_lettre and len(proposition) == longueur and proposition in mots:
        return True
    return False

def demande_proposition(premiere_lettre, longueur, mots):
    ok = False
    while ok == False:
        p = input("Mot en " + str(longueur) + " lettres commençant par " + premiere_lettre + " : ")
        p = p.upper()
        if len(p) != longueur:
            print("Mauvaise longueur (" + str(longueur) + " lettres attendues)")
        elif p[0] != premiere_lettre:
            print("Mauvaise première lettre")
        elif p not in mots:
            print("Ce mot existe pas")
        else:
            ok = True
    return p

def teste_mot(proposition, cible):
    res = []
    reste = []
    i = 0
    while i < len(cible):
        if proposition[i] == cible[i]:
            res.append(proposition[i])
        else:
            res.append(".")
            reste.append(cible[i])
        i = i + 1
    i = 0
    while i < len(cible):
        if res[i] == "." and proposition[i] in reste:
            res[i] = proposition[i].lower()
            reste.remove(proposition[i])
        i = i + 1
    chaine = ""
    for l in res:
        chaine = chaine + l
    return chaine

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    for r in resultats:
        for l in r:
            print(l, end=" ")
        print()
    for i in range(nb_essais_max - len(resultats)):
        print(premiere_lettre, end=" ")
        for j in range(longueur - 1):
            print(".", end=" ")
        print()

def calcule_score(nb_essais, victoire):
    if victoire == True:
        score = (6 - nb_essais) * 100
    else:
        score = 0
    return score

def une_manche(mots):
    cible = choisir_mot(mots)
    print("Le mot commence par", cible[0])
    resultats = []
    gagne = False
    essai = 0
    while essai < NB_ESSAIS_MAX and gagne == False:
        p = demande_proposition(cible[0], LONGUEUR_MOT, mots)
        essai = essai + 1
        resultats.append(teste_mot(p, cible))
        affiche_essais(resultats, cible[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
        if p == cible:
            gagne = True
    if gagne == True:
        print("Bravo !")
    else:
        print("Perdu, le mot était", cible)
    return calcule_score(essai, gagne)

def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    total = 0
    rep = "o"
    while rep == "o" or rep == "oui":
        score = une_manche(mots)
        total = total + score
        print("Score de la manche :", score)
        print("Score total :", total)
        rep = input("Voulez-vous rejouer ? (o/n) ")
    rep = input("Voulez-vous sauvegarder votre score ? (o/n) ")
    if rep == "o" or rep == "oui":
        nom = input("Votre nom : ")
        while nom == "":
            nom = input("Votre nom : ")
        sauve_score(nom, total)
    scores = get_score()
    for i in range(len(scores)):
        if i < 10:
            print(i + 1, scores[i][0], scores[i][1])

main()
