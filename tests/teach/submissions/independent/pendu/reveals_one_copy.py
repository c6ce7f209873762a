from random import randint
import os, time

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

DESSIN = ["=======", "  |", "  +---+", "  |   O", "  |   |", "  |  /|\\", "  |  /", "  |  / \\"]

def lettre_presente(mot, lettre):
    return lettre in mot

def ajouter_lettre(en_cours, lettre, solution):
    i = solution.find(lettre)
    if i == -1:
        return en_cours
    return en_cours[:i] + lettre + en_cours[i+1:]

def lettre_deja_presente(en_cours, lettre):
    return lettre in en_cours

def lettre_deja_proposee(lettres, lettre):
    return lettre in lettres

def pendu():
    mot = lexique[randint(0, len(lexique) - 1)]
    etat = len(mot) * "_"
    ratees = []
    print("~~~ LE PENDU ~~~")
    while True:
        print(" ".join(etat), "   ", "❤" * (8 - len(ratees)))
        if "_" not in etat:
            print("Bravo, vous avez gagné !")
            return
        if len(ratees) == 8:
            print(f"Perdu ! Le mot était {mot}")
            return
        c = input("Lettre ? ").lower().strip()
        os.system("cls")
        if len(c) != 1 or not c.isalpha():
            print("Une seule lettre stp")
            continue
        if lettre_deja_presente(etat, c) or lettre_deja_proposee(ratees, c):
            print("Tu l'as déjà dite !")
            continue
        if lettre_presente(mot, c):
            etat = ajouter_lettre(etat, c, mot)
            continue
        ratees.append(c)
        print("La lettre n'est pas dans le mot")
        print("\n".join(DESSIN[:len(ratees)]))
        time.sleep(1)

if __name__ == "__main__":
    pendu()
