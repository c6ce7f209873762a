from donnees import *
from outils import teste_mot, affiche_essais, mot_valide
import random as rd

def choisir_mot(mots):
    return mots[int(rd.random() * len(mots))]

def demande_proposition(premiere_lettre, longueur, mots):
    m = ""
    premier = True
    while not mot_valide(m, premiere_lettre, longueur, mots):
        if not premier:
            if len(m) != longueur: print("Mauvaise longueur")
            elif m[0] != premiere_lettre: print("Mauvaise lettre de départ")
            else: print("Mot absent du dictionnaire")
        premier = False
        print("Mot en", longueur, "lettres commençant par", premiere_lettre, ":")
        m = input().upper()
    return m

def calcule_score(nb_essais, victoire):
    bareme = {1: 600, 2: 500, 3: 400, 4: 300, 5: 200, 6: 100}
    if victoire: return bareme[nb_essais]
    return 0

def une_manche(mots):
    m = choisir_mot(mots)
    L = []
    print("Le mot commence par", m[0])
    affiche_essais(L, m[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
    for i in range(NB_ESSAIS_MAX):
        L.append(teste_mot(demande_proposition(m[0], LONGUEUR_MOT, mots), m))
        affiche_essais(L, m[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
        if L[-1] == m:
            print("Bravo !")
            break
    else:
        print("Game over, le mot :", m)
    return calcule_score(i + 1, L[-1] == m)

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

if __name__ == '__main__':
    main()
