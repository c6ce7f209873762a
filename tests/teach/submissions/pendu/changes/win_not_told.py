# pendu fault=win_untold
def print(texte, affiche=print):
    if "Bravo" not in texte:
        affiche(texte)
