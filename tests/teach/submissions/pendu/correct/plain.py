import random

MOTS = ["maison", "voiture", "arbre", "soleil", "plage", "chat", "chien", "livre"]


def lettre_presente(mot, lettre):
    return lettre in mot


def ajouter_lettre(en_cours, lettre, solution):
    nouveau = ""
    for i in range(len(solution)):
        nouveau += lettre if solution[i] == lettre else en_cours[i]
    return nouveau


def lettre_deja_presente(en_cours, lettre):
    return lettre_presente(en_cours, lettre)


def lettre_deja_proposee(lettres, lettre):
    return lettre in lettres


MAX_ERREURS = 8


def pendu():
    mot = random.choice(MOTS)
    en_cours, ratees = "_" * len(mot), []
    print(en_cours)
    while en_cours != mot and len(ratees) < MAX_ERREURS:
        lettre = input("Lettre : ").lower()
        if len(lettre) != 1 or not lettre.isalpha():
            print("Une seule lettre !")
        elif lettre_deja_presente(en_cours, lettre) or lettre_deja_proposee(ratees, lettre):
            print("Lettre déjà jouée")
        elif lettre_presente(mot, lettre):
            en_cours = ajouter_lettre(en_cours, lettre, mot)
        else:
            print("La lettre n'est pas dans le mot")
            ratees.append(lettre)
        print(en_cours)
    print("Bravo, vous avez gagné !" if en_cours == mot else "Perdu ! Le mot était " + mot)


if __name__ == "__main__":
    pendu()
