# NOM Prenom


def choix_mot():
    """Demande le mot mystère."""
    return input("Mot mystère : ")


def affiche_mot_a_deviner(mot):
    """Affiche la première lettre."""
    print(mot[0], "_ " * (len(mot) - 1) + "# On cherche un mot de", len(mot),
          "lettres commençant par", mot[0])


def proposition(mot):
    """Demande un mot jusqu'à ce qu'il convienne."""
    essai = ""
    while len(essai) != len(mot) or essai[0].lower() != mot[0].lower():
        essai = input("Proposer un mot : ")
    return essai


def test_prop(proposition, mot):
    """Affiche et renvoie les lettres bien placées."""
    ligne, placees = mot[0], ""
    for i in range(1, len(mot)):
        if proposition[i].lower() == mot[i].lower():
            ligne += " " + mot[i]
            placees += mot[i]
        else:
            ligne += " _"
    if placees == "":
        print(ligne, "# Aucune lettre n’est bien placée.")
    elif len(placees) == 1:
        print(ligne, "# La lettre", placees, "est bien placée.")
    else:
        print(ligne, "# Les lettres", placees, "sont bien placées.")
    return placees


def partie(mot):
    """Joue une partie."""
    affiche_mot_a_deviner(mot)
    for _ in mot:
        if test_prop(proposition(mot), mot) == mot[1:]:
            print("Bravo !")
            return
    print("Vous avez atteint le nombre d’essais sans trouver le mot. Le mot mystère était :", mot)


if __name__ == "__main__":
    partie(choix_mot())
