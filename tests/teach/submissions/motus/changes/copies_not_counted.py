# teste_mot mistake=copies_not_counted
def teste_mot(proposition, cible):
    return "".join(p if p == c else p.lower() if p in cible else "."
                   for p, c in zip(proposition, cible))
