# NOM Prenom
def choix_mot():
    """demande le mot secret"""
    mot = input("Joueur 1, choisis un mot : ")
    return mot

def affiche_mot_a_deviner(mot):
    """affiche la premiere lettre et des tirets"""
    s = mot[0]
    for i in range(len(mot) - 1):
        s = s + " _"
    print(s + " # On cherche un mot de " + str(len(mot)) + " lettres commençant par " + mot[0])

def proposition(mot):
    """demande un mot correct"""
    p = input("Proposer un mot : ")
    if p == "" or len(p) != len(mot) or p[0] != mot[0]:
        p = input("Proposer un mot : ")
    return p

def test_prop(proposition, mot):
    """compare les deux mots"""
    s = mot[0]
    bien = ""
    for i in range(1, len(mot)):
        if proposition[i] == mot[i]:
            s = s + " " + mot[i]
            bien = bien + mot[i]
        else:
            s = s + " _"
    if len(bien) == 0:
        print(s + " # Aucune lettre n'est bien placée.")
    elif len(bien) == 1:
        print(s + " # La lettre " + bien + " est bien placée.")
    else:
        print(s + " # Les lettres " + bien + " sont bien placées.")
    return bien

def partie(mot):
    """joue une partie"""
    affiche_mot_a_deviner(mot)
    for i in range(len(mot)):
        p = proposition(mot)
        test_prop(p, mot)
        if p == mot:
            print("Bravo, vous avez trouvé !")
            return
    print("Vous avez atteint le nombre d'essais sans trouver le mot. Le mot mystère était : " + mot)

partie(choix_mot())
