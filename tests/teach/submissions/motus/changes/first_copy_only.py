# teste_mot mistake=first_copy_only
def teste_mot(proposition, cible):
    return "".join(p if cible.find(p) == i else p.lower() if p in cible else "."
                   for i, p in enumerate(proposition))
