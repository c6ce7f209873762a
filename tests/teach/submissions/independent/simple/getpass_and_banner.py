# NOM Prénom
from getpass import getpass
from time import sleep

def choix_mot():
    """mot caché"""
    return getpass("Mot à faire deviner : ")

def espace(t):
    """met des espaces"""
    r = ""
    for c in t:
        r += c + " "
    return r

def affiche_mot_a_deviner(mot):
    """affiche"""
    n = len(mot)
    print(espace(mot[0] + (n-1)*"_") + "# On cherche un mot de %s lettres commençant par %s" % (n, mot[0]))

def proposition(mot):
    """propose"""
    t = ""
    while not (len(t) == len(mot) and t[0] == mot[0]):
        t = input("Proposer un mot : ")
    return t

def test_prop(proposition, mot):
    """teste"""
    vu, bon, i = mot[0], "", 1
    while i < len(mot):
        egal = proposition[i] == mot[i]
        vu += mot[i] if egal else "_"
        bon += mot[i] * egal
        i += 1
    if len(bon) >= 2:
        fin = "Les lettres %s sont bien placées." % bon
    elif bon:
        fin = "La lettre %s est bien placée." % bon
    else:
        fin = "Aucune lettre n'est bien placée."
    print(espace(vu) + "# " + fin)
    return bon

def partie(mot):
    """partie"""
    print("#" * 30 + "\n#   JEU DU MOTUS    #\n" + "#" * 30)
    sleep(2)
    affiche_mot_a_deviner(mot)
    for n in range(1, len(mot) + 1):
        print("--- essai %d/%d ---" % (n, len(mot)))
        t = proposition(mot)
        sleep(0.5)
        test_prop(t, mot)
        if t == mot:
            print("GG tu as gagné")
            break
    else:
        print("Vous avez atteint le nombre d'essais sans trouver le mot. Le mot mystère était : %s" % mot)

rejouer = "oui"
while rejouer == "oui":
    partie(choix_mot())
    rejouer = input("Rejouer ? (oui/non) ")
