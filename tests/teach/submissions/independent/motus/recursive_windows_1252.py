# -*- coding: cp1252 -*-
# J'ai tout fait en récursif
from random import *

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
    return sample(mots, 1)[0]

def mot_valide(proposition, premiere_lettre, longueur, mots):
    if proposition == "":
        return False
    a = len(proposition) == longueur
    b = proposition[0] == premiere_lettre
    c = proposition in mots
    return a and b and c

def demande_proposition(premiere_lettre, longueur, mots):
    x = input("Mot en %d lettres commençant par %s : " % (longueur, premiere_lettre)).upper()
    if len(x) != longueur:
        print("Mauvaise longueur (%d lettres attendues)" % longueur)
        return demande_proposition(premiere_lettre, longueur, mots)
    if x[0] != premiere_lettre:
        print("Mauvaise initiale")
        return demande_proposition(premiere_lettre, longueur, mots)
    if not x in mots:
        print("Il n'est pas dans la liste")
        return demande_proposition(premiere_lettre, longueur, mots)
    return x

def aux(p, c, libres):
    if p == "":
        return ""
    if p[0] == c[0]:
        return p[0] + aux(p[1:], c[1:], libres)
    if p[0] in libres:
        return p[0].lower() + aux(p[1:], c[1:], libres.replace(p[0], "", 1))
    return "." + aux(p[1:], c[1:], libres)

def teste_mot(proposition, cible):
    return aux(proposition, cible, "".join([cible[k] for k in range(len(cible)) if cible[k] != proposition[k]]))

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    if nb_essais_max > 0:
        if resultats:
            print(" ".join(resultats[0]))
        else:
            print(premiere_lettre + " ." * (longueur - 1))
        affiche_essais(resultats[1:], premiere_lettre, nb_essais_max - 1, longueur)

def calcule_score(nb_essais, victoire):
    if not victoire:
        return 0
    return 700 - 100 * nb_essais

def tour(cible, mots, faits):
    if len(faits) == NB_ESSAIS_MAX:
        print("Raté ! Le mot était " + cible)
        return calcule_score(len(faits), False)
    x = demande_proposition(cible[0], LONGUEUR_MOT, mots)
    faits = faits + [teste_mot(x, cible)]
    affiche_essais(faits, cible[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
    if x == cible:
        print("Bravo !")
        return calcule_score(len(faits), True)
    return tour(cible, mots, faits)

def une_manche(mots):
    cible = choisir_mot(mots)
    print("Le mot commence par " + cible[0])
    return tour(cible, mots, [])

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
