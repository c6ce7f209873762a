import random

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

def lettre_presente(mot, lettre):
    for l in mot:
        if l == lettre:
            return True
        else:
            return False

def ajouter_lettre(en_cours, lettre, solution):
    nouveau = ""
    for i in range(len(solution)):
        if solution[i] == lettre:
            nouveau = nouveau + lettre
        else:
            nouveau = nouveau + en_cours[i]
    return nouveau

def lettre_deja_presente(en_cours, lettre):
    for l in en_cours:
        if l == lettre:
            return True
    return False

def lettre_deja_proposee(lettres, lettre):
    for l in lettres:
        if l == lettre:
            return True
    return False

def pendu():
    solution = random.choice(lexique)
    en_cours = "_" * len(solution)
    erreurs = 0
    lettres = []
    print(en_cours)
    while erreurs < 8 and en_cours != solution:
        lettre = input("Propose une lettre : ")
        if lettre_deja_presente(en_cours, lettre):
            print("Erreur : la lettre est déjà dans le mot")
        elif lettre_deja_proposee(lettres, lettre):
            print("Erreur : lettre déjà proposée")
        elif lettre_presente(solution, lettre):
            en_cours = ajouter_lettre(en_cours, lettre, solution)
        else:
            print("La lettre n'est pas dans le mot")
            lettres.append(lettre)
            erreurs = erreurs + 1
        print(en_cours)
    if en_cours == solution:
        print("Bravo, vous avez gagné !")
    else:
        print("Perdu ! Le mot était " + solution)

pendu()
