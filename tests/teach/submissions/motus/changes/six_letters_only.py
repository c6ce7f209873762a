# teste_mot mistake=fixed_length remark=A_bare_6
def teste_mot(proposition, cible, juste=teste_mot):
    return "".join(juste(proposition, cible)[i] for i in range(6))
