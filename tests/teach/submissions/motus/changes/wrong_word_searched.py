# teste_mot mistake=wrong_word_searched
def teste_mot(proposition, cible):
    return "".join(p if p == c else p.lower() if c in proposition else "."
                   for p, c in zip(proposition, cible))
