# NOM Prenom
import tkinter as tk
from tkinter import simpledialog

def choix_mot():
    """Une fenêtre pour que l'autre ne voie pas"""
    racine = tk.Tk()
    racine.withdraw()
    mot = simpledialog.askstring("Motus", "Mot secret :", show="*")
    racine.destroy()
    return mot

def affiche_mot_a_deviner(mot):
    """Début"""
    print("{}{} # On cherche un mot de {} lettres commençant par {}".format(mot[0], " _" * len(mot[1:]), len(mot), mot[0]))

def proposition(mot):
    """Redemande si besoin"""
    x = input("Proposer un mot : ")
    return x if len(x) == len(mot) and x.startswith(mot[0]) else proposition(mot)

def commentaire(l):
    """La phrase"""
    if not l:
        return "Aucune lettre n'est bien placée."
    return ("Les lettres {} sont bien placées." if l[1:] else "La lettre {} est bien placée.").format(l)

def test_prop(proposition, mot):
    """Compare"""
    places = [i for i in range(1, len(mot)) if mot[i] == proposition[i]]
    ligne = [mot[0]] + ["_"] * (len(mot) - 1)
    for i in places:
        ligne[i] = mot[i]
    l = "".join(mot[i] for i in places)
    print(" ".join(ligne) + " # " + commentaire(l))
    return l

def partie(mot, essai=0):
    """Joue"""
    if essai == 0:
        affiche_mot_a_deviner(mot)
    if essai == len(mot):
        print("Vous avez atteint le nombre d'essais sans trouver le mot. Le mot mystère était : {}".format(mot))
    elif len(test_prop(proposition(mot), mot)) == len(mot) - 1:
        print("Bravo !")
    else:
        partie(mot, essai + 1)

if __name__ == "__main__":
    partie(choix_mot())
