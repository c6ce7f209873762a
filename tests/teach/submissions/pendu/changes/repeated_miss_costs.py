# pendu mistake=refusal_costs_a_try
def pendu():
    mot = random.choice(MOTS)
    etat, erreurs = "_" * len(mot), 0
    while etat != mot and erreurs < 8:
        lettre = input(etat + " ? ")
        erreurs += lettre not in mot
        print("Oui" if lettre in mot else "Non")
        etat = ajouter_lettre(etat, lettre, mot)
    print("Fini :", mot)
