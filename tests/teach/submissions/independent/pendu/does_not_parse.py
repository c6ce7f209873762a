def lettre_presente(mot, lettre)
    if lettre = mot
        return vrai

def ajouter_lettre(en_cours, lettre, solution):
en_cours + lettre
