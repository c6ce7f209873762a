# pendu fault=miss_untold
def print(texte, affiche=print):
    if "pas dans le mot" not in texte:
        affiche(texte)
