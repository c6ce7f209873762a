import secrets

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

class Jeu:
    MAX = 8

    def __init__(self, mot):
        self.mot = mot
        self.masque = "_" * len(mot)
        self.fautes = []

    def __str__(self):
        return f"{self.masque}  ({len(self.fautes)}/{self.MAX} erreurs)"

    def joue(self, lettre):
        if lettre_deja_presente(self.masque, lettre) or lettre_deja_proposee(self.fautes, lettre):
            raise ValueError("Erreur : lettre déjà utilisée")
        if not lettre_presente(self.mot, lettre):
            self.fautes.append(lettre)
            raise ValueError("La lettre n'est pas dans le mot")
        self.masque = ajouter_lettre(self.masque, lettre, self.mot)

def lettre_presente(mot: str, lettre: str) -> bool:
    return any(c == lettre for c in mot)

def ajouter_lettre(en_cours: str, lettre: str, solution: str) -> str:
    connues = set(en_cours) | {lettre}
    return "".join(c if c in connues else "_" for c in solution)

def lettre_deja_presente(en_cours: str, lettre: str) -> bool:
    return lettre in set(en_cours)

def lettre_deja_proposee(lettres: list, lettre: str) -> bool:
    return lettre in set(lettres)

def pendu() -> None:
    jeu = Jeu(secrets.choice(lexique))
    print(jeu)
    while jeu.masque != jeu.mot and len(jeu.fautes) < Jeu.MAX:
        try:
            jeu.joue(input("Votre lettre : ").lower())
        except ValueError as e:
            print(e)
        print(jeu)
    print("Bravo, vous avez gagné !" if jeu.masque == jeu.mot else f"Perdu ! Le mot était {jeu.mot}")

if __name__ == "__main__":
    pendu()
