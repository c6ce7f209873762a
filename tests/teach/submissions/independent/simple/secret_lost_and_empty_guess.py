# NOM Prenom 2nde 4
import os

def choix_mot():
    """Le mot secret"""
    secret = input("Mot secret (cache ton écran) : ").strip()
    os.system("cls")
    print("\n" * 50)

def affiche_mot_a_deviner(mot):
    """Le masque"""
    print(" ".join(mot[0] + "_" * (len(mot) - 1)), f"# On cherche un mot de {len(mot)} lettres commençant par {mot[0]}")

def proposition(mot):
    """Un essai valide"""
    while True:
        essai = input("Proposer un mot : ")
        if essai[0].lower() == mot[0].lower() and len(essai) == len(mot):
            return essai
        print("⚠ essai invalide")

def test_prop(proposition, mot):
    """Les lettres bien placées"""
    masque = [m if m.lower() == p.lower() else "_" for p, m in zip(proposition, mot)]
    lettres = "".join(masque[1:]).replace("_", "")
    phrases = ["Aucune lettre n’est bien placée.", f"La lettre {lettres} est bien placée.", f"Les lettres {lettres} sont bien placées."]
    print(*masque, "#", phrases[min(len(lettres), 2)])
    return lettres

def partie(mot):
    """Le jeu"""
    affiche_mot_a_deviner(mot)
    restants = len(mot)
    while restants and test_prop(proposition(mot), mot) != mot[1:]:
        restants -= 1
    if restants:
        print("🏆 Gagné !")
    else:
        print(f"Vous avez atteint le nombre d’essais sans trouver le mot. Le mot mystère était : {mot}")

if __name__ == "__main__":
    partie(choix_mot())
