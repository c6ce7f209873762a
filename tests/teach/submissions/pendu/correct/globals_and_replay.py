from random import *

lexique = """jardin porte table chaise école ville village chemin
fleur pont ballon fenêtre""".upper().split()
secret = lexique[int(random() * len(lexique))]
vies = 8
jouees = []

def lettre_presente(m, l):
    for c in m:
        if c == l:
            return True
    return False

def ajouter_lettre(e, l, s):
    e = list(e)
    for i, c in enumerate(s):
        if c == l and not lettre_deja_presente(e[i], l):
            e[i] = l
    return "".join(e)

def lettre_deja_presente(e, l):
    return e.find(l) >= 0

def lettre_deja_proposee(liste, l):
    return liste.count(l) != 0

def pendu():
    global vies
    etat = "_" * len(secret)
    while "_" in etat:
        print("Mot :", " ".join(etat), "   Vies :", "♥" * vies)
        l = input("> ").strip().upper()
        if lettre_deja_proposee(jouees, l):
            print("Tu l'as déjà dite.")
            continue
        jouees.append(l)
        etat = ajouter_lettre(etat, l, secret)
        vies -= not lettre_presente(secret, l)
        print("✅" if l in secret else "❌")
        if vies == 0:
            print("Pendu ! Il fallait trouver", secret)
            break
    else:
        print("Victoire :", etat)
    if input("Une autre partie ? ") == "n":
        quit()

pendu()
