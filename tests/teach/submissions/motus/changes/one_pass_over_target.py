# teste_mot mistake=one_pass_over_target
def teste_mot(proposition, cible):
    cases = ["."] * len(cible)
    for i, c in enumerate(cible):
        libres = [j for j, p in enumerate(proposition) if p == c and cases[j] == "."]
        if i in libres:
            cases[i] = c
        elif libres:
            cases[libres[0]] = c.lower()
    return "".join(cases)
