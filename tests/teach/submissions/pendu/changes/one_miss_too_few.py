# pendu fault=ended_early
MAX_ERREURS = 7
