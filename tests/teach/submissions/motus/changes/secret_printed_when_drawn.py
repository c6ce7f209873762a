# choisir_mot mistake=secret_shown
def choisir_mot(mots):
    print(mot := choice(mots))
    return mot
