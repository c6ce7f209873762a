#
une_partie = partie


def partie(mot):
    """Joue tant que les joueurs le veulent."""
    une_partie(mot)
    while input("Encore ? ") != "non":
        une_partie(choix_mot())
