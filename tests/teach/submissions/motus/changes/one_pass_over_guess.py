# teste_mot mistake=one_pass_over_guess
def teste_mot(proposition, cible):
    reste, cases = cible, ""
    for p, c in zip(proposition, cible):
        cases += p if p == c else p.lower() if p in reste else "."
        reste = reste.replace(p, "", 1)
    return cases
