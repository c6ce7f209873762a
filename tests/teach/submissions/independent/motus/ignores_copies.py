import random, os, time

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

ROUGE = "\033[41m"
JAUNE = "\033[43m"
BLEU = "\033[44m"
FIN = "\033[0m"

def choisir_mot(mots):
    return random.choice(mots)

def mot_valide(proposition, premiere_lettre, longueur, mots):
    return len(proposition) == longueur and proposition.startswith(premiere_lettre) and proposition in mots

def demande_proposition(premiere_lettre, longueur, mots):
    while True:
        saisie = input(f"👉 Mot en {longueur} lettres commençant par {premiere_lettre} : ").strip().upper()
        if mot_valide(saisie, premiere_lettre, longueur, mots):
            return saisie
        if len(saisie) != longueur:
            print(f"❌ Mauvaise longueur ({longueur} lettres attendues)")
        elif saisie[0] != premiere_lettre:
            print(f"❌ Ça doit commencer par {premiere_lettre} frérot")
        else:
            print("❌ Pas dans le dico")
        time.sleep(1)

def teste_mot(proposition, cible):
    r = ""
    for i in range(len(proposition)):
        if proposition[i] == cible[i]:
            r += proposition[i]
        elif proposition[i] in cible:
            r += proposition[i].lower()
        else:
            r += "."
    return r

def case(l):
    if l.isupper():
        return ROUGE + l + FIN
    if l.islower():
        return JAUNE + l + FIN
    return BLEU + l + FIN

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    for n in range(nb_essais_max):
        ligne = resultats[n] if n < len(resultats) else premiere_lettre + "." * (longueur - 1)
        print(" ".join(case(l) for l in ligne))
        time.sleep(0.2)

def calcule_score(nb_essais, victoire):
    return (NB_ESSAIS_MAX - nb_essais + 1) * 100 if victoire else 0

def une_manche(mots):
    os.system('cls')
    print("★" * 12, "MO MO MOTUS", "★" * 12)
    secret = choisir_mot(mots)
    print(f"Le mot commence par {secret[0]}")
    grille = []
    for tour in range(1, NB_ESSAIS_MAX + 1):
        mot = demande_proposition(secret[0], len(secret), mots)
        grille.append(teste_mot(mot, secret))
        os.system('cls' if os.name == 'nt' else 'clear')
        affiche_essais(grille, secret[0], NB_ESSAIS_MAX, len(secret))
        if mot == secret:
            print("🎉 Bravo ! 🎉")
            return calcule_score(tour, True)
    time.sleep(3)
    print(f"💀 Boule noire... c'était {secret}")
    return calcule_score(NB_ESSAIS_MAX, False)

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

if __name__ == "__main__":
    main()
