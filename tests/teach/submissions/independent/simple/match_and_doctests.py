# NOM Prenom
import re

def choix_mot() -> str:
    """Renvoie le mot du joueur 1."""
    print("Joueur 1, quel est le mot ?")
    return input("> ")

def affiche_mot_a_deviner(mot: str) -> None:
    """Affiche l'initiale."""
    initiale, *suite = mot
    print(initiale, *("_" for _ in suite), "# On cherche un mot de", len(mot), "lettres commençant par", initiale)

def proposition(mot: str) -> str:
    """Boucle sur la saisie."""
    motif = re.compile(re.escape(mot[0]) + "." * (len(mot) - 1), re.I)
    for saisie in iter(lambda: input("Proposer un mot : "), None):
        if motif.fullmatch(saisie):
            return saisie

def test_prop(proposition: str, mot: str) -> str:
    """
    >>> test_prop("cout", "chat")
    c _ _ t # La lettre t est bien placée.
    't'
    """
    justes = {i: c for i, c in enumerate(mot) if i and c.casefold() == proposition[i].casefold()}
    texte = "".join(justes.values())
    match len(justes):
        case 0:
            bilan = "Aucune lettre n’est bien placée."
        case 1:
            bilan = f"La lettre {texte} est bien placée."
        case _:
            bilan = f"Les lettres {texte} sont bien placées."
    print(mot[0], *(justes.get(i, "_") for i in range(1, len(mot))), "#", bilan)
    return texte

def partie(mot: str) -> bool:
    """Vrai si le joueur 2 trouve."""
    affiche_mot_a_deviner(mot)
    gagne = any(test_prop(proposition(mot), mot) == mot[1:] for _ in mot)
    print("Bravo, c'est gagné !" if gagne else f"Vous avez atteint le nombre d’essais sans trouver le mot. Le mot mystère était : {mot}")
    return gagne

if __name__ == "__main__":
    import doctest
    doctest.testmod()
    partie(choix_mot())
