# ajouter_lettre fault=wrong_value
def ajouter_lettre(en_cours, lettre, solution):
    i = solution.find(lettre)
    return en_cours if i < 0 else en_cours[:i] + lettre + en_cours[i + 1:]
