# teste_mot mistake=last_letter_skipped
def teste_mot(proposition, cible):
    cases = ["."] * len(cible)
    for i, lettre in enumerate(proposition):
        for j in range(len(cible) - 1):
            if cible[j] == lettre:
                cases[i] = lettre.lower()
        if cible[i] == lettre:
            cases[i] = lettre
    return "".join(cases)
