# pendu mistake=one_try_too_many
MAX_ERREURS = 9
