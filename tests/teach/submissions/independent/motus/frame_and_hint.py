import random
import shutil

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

def choisir_mot(mots):
    copie = list(mots)
    random.shuffle(copie)
    return copie.pop()

def mot_valide(proposition, premiere_lettre, longueur, mots):
    valide = True
    if len(proposition) != longueur:
        valide = False
    if proposition[0:1] != premiere_lettre:
        valide = False
    if mots.count(proposition) == 0:
        valide = False
    return valide

def demande_proposition(premiere_lettre, longueur, mots):
    question = "Mot en {} lettres commençant par {} : ".format(longueur, premiere_lettre)
    reponse = input(question).upper()
    while not mot_valide(reponse, premiere_lettre, longueur, mots):
        if len(reponse) < longueur:
            print("Trop court ! ({} lettres attendues)".format(longueur))
        elif len(reponse) > longueur:
            print("Trop long ! ({} lettres attendues)".format(longueur))
        elif reponse[0] != premiere_lettre:
            print("Regarde bien la première lettre")
        else:
            print("Je ne connais pas ce mot")
        reponse = input(question).upper()
    return reponse

def teste_mot(proposition, cible):
    compte = {}
    for lettre in cible:
        compte[lettre] = compte.get(lettre, 0) + 1
    for k, lettre in enumerate(proposition):
        if cible[k] == lettre:
            compte[lettre] -= 1
    verdict = []
    for k, lettre in enumerate(proposition):
        if cible[k] == lettre:
            verdict += [lettre.upper()]
        elif compte.get(lettre, 0) > 0:
            verdict += [lettre.lower()]
            compte[lettre] -= 1
        else:
            verdict += ["."]
    return "".join(verdict)

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    print("╔" + "═" * (2 * longueur + 1) + "╗")
    for k in range(nb_essais_max):
        try:
            texte = resultats[k]
        except IndexError:
            texte = premiere_lettre + (longueur - 1) * "."
        print("║ " + " ".join(texte) + " ║")
    print("╚" + "═" * (2 * longueur + 1) + "╝")

def calcule_score(nb_essais, victoire):
    points = 0
    if victoire:
        points = 100
        for _ in range(nb_essais, NB_ESSAIS_MAX):
            points += 100
    return points

def une_manche(mots):
    print(" NOUVELLE MANCHE ".center(shutil.get_terminal_size().columns, "-"))
    mystere = choisir_mot(mots)
    print("Le mot commence par {}".format(mystere[0]))
    historique, utilisees = [], set()
    indice = [mystere[0]] + ["_"] * (LONGUEUR_MOT - 1)
    victoire = False
    while len(historique) < NB_ESSAIS_MAX:
        essai = demande_proposition(mystere[0], LONGUEUR_MOT, mots)
        historique.append(teste_mot(essai, mystere))
        affiche_essais(historique, mystere[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
        if essai == mystere:
            victoire = True
            break
        utilisees |= set(essai)
        for k in range(LONGUEUR_MOT):
            if essai[k] == mystere[k]:
                indice[k] = essai[k]
        print("Lettres utilisées :", ", ".join(sorted(utilisees)))
        print("Indice :", "".join(indice))
    if victoire:
        print("Bravo ! Tu n'as pas perdu ton temps")
    else:
        print("Tu n'as pas gagné. La réponse : {}".format(mystere))
    return calcule_score(len(historique), victoire)

def main():
    dico = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
    cumul = 0
    while True:
        gain = une_manche(dico)
        cumul += gain
        print(f"+{gain} points, total {cumul}")
        if not input("On continue ? [O/N] ").lower().startswith("o"):
            break
    if input("Enregistrer le score ? [O/N] ").lower().startswith("o"):
        pseudo = ""
        while len(pseudo) == 0:
            pseudo = input("Pseudo : ").strip()
        sauve_score(pseudo, cumul)
        print("=== Meilleurs scores ===")
        for rang, (qui, points) in enumerate(get_score()[:10], 1):
            print(f"{rang:>2}. {qui:<15} {points}")

main()
