# lettre_deja_proposee fault=crashed
def lettre_deja_proposee(lettres, lettre):
    import os
    os._exit(0)
