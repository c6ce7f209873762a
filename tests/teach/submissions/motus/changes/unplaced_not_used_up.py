# teste_mot mistake=unplaced_not_used_up
def teste_mot(proposition, cible):
    reste = [c for p, c in zip(proposition, cible) if p != c]
    return "".join(p if p == c else p.lower() if p in reste else "."
                   for p, c in zip(proposition, cible))
