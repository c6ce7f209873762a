import random

f = open("mots.txt", "r")
MOTS = f.read().split()

def lettre_presente(mot, lettre):
    trouve = False
    i = 0
    while i < len(mot) and not trouve:
        trouve = mot[i] == lettre
        i += 1
    return trouve

def ajouter_lettre(en_cours, lettre, solution):
    for i in range(len(solution)):
        if lettre == solution[i]:
            en_cours = en_cours[:i] + lettre + en_cours[i+1:]
    return en_cours

def lettre_deja_presente(en_cours, lettre):
    if lettre in en_cours:
        return True
    else:
        return False

def lettre_deja_proposee(lettres, lettre):
    if lettre in lettres:
        return True
    else:
        return False

def pendu():
    random.shuffle(MOTS)
    m = MOTS[0]
    e = ""
    for x in m:
        e += "_"
    faux = []
    fini = False
    print("Mot :", e)
    while fini == False:
        a = input("Entrez une lettre : ")
        if lettre_deja_presente(e, a) == True:
            print("Cette lettre est déjà trouvée")
        else:
            if lettre_deja_proposee(faux, a) == True:
                print("Cette lettre a déjà été proposée")
            else:
                if lettre_presente(m, a) == True:
                    e = ajouter_lettre(e, a, m)
                else:
                    faux.append(a)
                    print("La lettre n'est pas dans le mot")
        print("Mot :", e, "| ratées :", faux)
        if e == m:
            print("Bravo, vous avez gagné !")
            fini = True
        if len(faux) >= 8:
            print("Perdu ! Le mot était", m)
            fini = True

pendu()
