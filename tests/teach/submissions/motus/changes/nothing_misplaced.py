# teste_mot mistake=nothing_misplaced
def teste_mot(proposition, cible):
    return "".join(p if p == c else "." for p, c in zip(proposition, cible))
