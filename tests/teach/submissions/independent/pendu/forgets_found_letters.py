from turtle import *
from random import choice

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

TRAITS = [(-100,-100,0,-100), (-50,-100,-50,100), (-50,100,50,100), (50,100,50,60), (50,20,50,-30), (20,0,80,0), (50,-30,30,-70), (50,-30,70,-70)]

def dessine(n):
    x1, y1, x2, y2 = TRAITS[n]
    up(); goto(x1, y1); down(); goto(x2, y2)
    if n == 3:
        setheading(180)
        circle(20)

def lettre_presente(mot, lettre):
    return mot.find(lettre) != -1

def ajouter_lettre(en_cours, lettre, solution):
    cases = ["_"] * len(solution)
    for position, c in enumerate(solution):
        if c == lettre:
            cases[position] = c
    return "".join(cases)

def lettre_deja_presente(en_cours, lettre):
    return lettre_presente(en_cours, lettre)

def lettre_deja_proposee(lettres, lettre):
    return lettres.count(lettre) > 0

def pendu():
    reset(); speed(0); hideturtle(); pensize(3)
    secret = choice(lexique)
    affiche = "".join(["_" for c in secret])
    deja = []
    vies = 8
    print(affiche)
    while vies > 0:
        l = input("Donne une lettre : ")
        if lettre_deja_proposee(deja, l) or lettre_deja_presente(affiche, l):
            print("Erreur, déjà jouée")
        else:
            deja += [l]
            if not lettre_presente(secret, l):
                print("La lettre n'est pas dans le mot")
                dessine(8 - vies)
                vies -= 1
            affiche = ajouter_lettre(affiche, l, secret)
        print(affiche)
        if affiche == secret:
            print("Bravo, vous avez gagné !")
            break
    if vies == 0:
        print("Perdu ! Le mot était", secret)

pendu()
done()
