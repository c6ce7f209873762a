# teste_mot mistake=printed_not_returned
def teste_mot(proposition, cible, juste=teste_mot):
    print(juste(proposition, cible))
