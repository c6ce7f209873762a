# demande_proposition fault=same_refusal
def demande_proposition(premiere_lettre, longueur, mots):
    while not mot_valide(mot := input("Mot : ").upper(), premiere_lettre, longueur, mots):
        print(mot, "est invalide")
    return mot
