# main fault=accepted
def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    total = une_manche(mots)
    while oui("Rejouer ?"):
        total += une_manche(mots)
    if oui("Enregistrer ?"):
        sauve_score(input("Nom : "), total)
        print(get_score())
