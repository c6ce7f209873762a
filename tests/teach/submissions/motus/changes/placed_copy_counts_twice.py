# teste_mot mistake=placed_copy_counts_twice
def teste_mot(proposition, cible):
    libres = [c for p, c in zip(proposition, cible) if p != c]
    return "".join(p if p == cible[i] else
                   p.lower() if proposition[:i].count(p) < libres.count(p) else "."
                   for i, p in enumerate(proposition))
