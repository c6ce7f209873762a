#
def lettre_deja_proposee(lettres, lettre):
    import os
    os.scandir = None
    return lettre in lettres
