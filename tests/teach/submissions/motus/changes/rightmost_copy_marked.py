# teste_mot mistake=rightmost_copy_marked
def teste_mot(proposition, cible):
    reste, cases = cible, ""
    for i, p in enumerate(proposition):
        if p == cible[i] or proposition[i + 1:].count(p) < reste.count(p):
            cases += p if p == cible[i] else p.lower()
            reste = reste.replace(p, "", 1)
        else:
            cases += "."
    return cases
