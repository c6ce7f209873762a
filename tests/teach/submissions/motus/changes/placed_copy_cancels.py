# teste_mot mistake=placed_copy_cancels
def teste_mot(proposition, cible):
    placees = [p for p, c in zip(proposition, cible) if p == c]
    return "".join(p if p == c else p.lower() if p in cible and p not in placees else "."
                   for p, c in zip(proposition, cible))
