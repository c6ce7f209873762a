import random

LONGUEUR_MOT = 6
NB_ESSAIS_MAX = 6

def charge_mots(adresse_fichier, longueur_mot):
    """Renvoie les mots du fichier qui ont la bonne longueur, en majuscules."""
    with open(adresse_fichier, encoding="utf-8") as f:
        return [l.strip().upper() for l in f if len(l.strip()) == longueur_mot]

def get_score():
    """Renvoie les couples (nom, score), du meilleur au moins bon."""
    try:
        with open("HighScore.txt", encoding="utf-8") as f:
            couples = [l.rstrip("\n").rsplit(" / ", 1) for l in f if " / " in l]
    except FileNotFoundError:
        return []
    return [(nom, int(score)) for nom, score in couples]

def sauve_score(nom, score):
    """Ajoute un score au fichier."""
    scores = sorted(get_score() + [(nom, score)], key=lambda c: -c[1])
    with open("HighScore.txt", "w", encoding="utf-8") as f:
        for n, s in scores:
            f.write(n + " / " + str(s) + "\n")

# choisit un mot
def choisir_mot(mots):
    indice = random.randint(1, len(mots))
    return mots[indice - 1]

# dit si le mot est bon
def mot_valide(proposition, premiere_lettre, longueur, mots):
    if proposition in mots and len(proposition) == longueur and proposition[0] == premiere_lettre:
        return True
    else:
        return False

# demande un mot
def demande_proposition(premiere_lettre, longueur, mots):
    proposition = input(f"Mot en {longueur} lettres commençant par {premiere_lettre} : ").upper()
    while mot_valide(proposition, premiere_lettre, longueur, mots) == False:
        if len(proposition) != longueur:
            print(f"Mauvaise longueur ({longueur} lettres attendues)")
        elif proposition[0] != premiere_lettre:
            print(f"Le mot commence par un {premiere_lettre}")
        else:
            print("Le mot n'est pas français")
        proposition = input(f"Mot en {longueur} lettres commençant par {premiere_lettre} : ").upper()
    return proposition

# compare
def teste_mot(proposition, cible):
    liste_p = [x for x in proposition]
    liste_c = [x for x in cible]
    final = ["." for x in cible]
    for a in range(len(liste_p)):
        if liste_p[a] == liste_c[a]:
            final[a] = liste_p[a]
            liste_p[a] = "1"
            liste_c[a] = "2"
    for a in range(len(liste_p)):
        for b in range(len(liste_c)):
            if liste_p[a] == liste_c[b]:
                final[a] = liste_p[a].lower()
                liste_p[a] = "1"
                liste_c[b] = "2"
    return "".join(final)

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    for a in range(nb_essais_max):
        if a < len(resultats):
            print(" ".join(resultats[a]))
        else:
            print(" ".join(premiere_lettre + "." * (longueur - 1)))

def calcule_score(nb_essais, victoire):
    if victoire:
        return 100 + 100 * (NB_ESSAIS_MAX - nb_essais)
    else:
        return 0

def une_manche(mots):
    cible = choisir_mot(mots)
    premiere_lettre = cible[0]
    resultats = []
    print(f"Le mot commence par {premiere_lettre}")
    for nb_essais in range(1, NB_ESSAIS_MAX + 1):
        proposition = demande_proposition(premiere_lettre, LONGUEUR_MOT, mots)
        resultat = teste_mot(proposition, cible)
        resultats.append(resultat)
        affiche_essais(resultats, premiere_lettre, NB_ESSAIS_MAX, LONGUEUR_MOT)
        if resultat == cible:
            print("Bravo !")
            return calcule_score(nb_essais, True)
    print(f"Vous avez perdu, le mot était {cible}")
    return calcule_score(nb_essais, False)

def main():
    mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    total = 0
    while True:
        total += une_manche(mots)
        print("Total :", total)
        if input("Rejouer ? (o/n) ") != "o":
            break
    # pas eu le temps pour la sauvegarde dsl

main()
