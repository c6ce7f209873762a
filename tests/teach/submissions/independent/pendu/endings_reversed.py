import random

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

mot = ""
cache = ""
essais = []
nb = 0

def lettre_presente(mot, lettre):
    n = 0
    for c in mot:
        if c == lettre:
            n += 1
    return n != 0

def ajouter_lettre(en_cours, lettre, solution):
    t = []
    for k in range(0, len(en_cours)):
        if en_cours[k] != "_":
            t.append(en_cours[k])
        elif solution[k] == lettre:
            t.append(lettre)
        else:
            t.append("_")
    return "".join(t)

def lettre_deja_presente(en_cours, lettre):
    return en_cours.count(lettre) >= 1

def lettre_deja_proposee(lettres, lettre):
    return lettre in "".join(lettres)

def init():
    global mot, cache, essais, nb
    mot = random.sample(lexique, 1)[0]
    cache = "_" * len(mot)
    essais = []
    nb = 0

def un_tour():
    global cache, nb
    l = input("\033[36mTa lettre > \033[0m")
    if lettre_deja_proposee(essais, l):
        print("\033[33mDéjà proposée !\033[0m")
        return
    essais.append(l)
    if lettre_presente(mot, l):
        cache = ajouter_lettre(cache, l, mot)
    else:
        nb += 1
        print("\033[31mLa lettre n'est pas dans le mot\033[0m")

def pendu():
    init()
    print(cache)
    while nb != 8 and "_" in cache:
        un_tour()
        print(cache)
    if nb != 8:
        print("Perdu ! Le mot était " + mot)
    else:
        print("\033[32mBravo, vous avez gagné !\033[0m")

while True:
    choix = input("1. Jouer\n2. Quitter\n")
    if choix == "1":
        pendu()
    elif choix == "2":
        break
