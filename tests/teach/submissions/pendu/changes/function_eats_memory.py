# ajouter_lettre fault=memory
def ajouter_lettre(en_cours, lettre, solution):
    return en_cours * 10**9
