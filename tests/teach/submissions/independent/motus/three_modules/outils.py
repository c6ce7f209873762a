def mot_valide(proposition, premiere_lettre, longueur, mots):
    for m in mots:
        if m == proposition and len(m) == longueur and m[0] == premiere_lettre:
            return True
    return False

def teste_mot(proposition, cible):
    n = len(cible)
    pris = [proposition[i] == cible[i] for i in range(n)]
    s = ""
    for i in range(n):
        if proposition[i] == cible[i]:
            s += cible[i]
            continue
        for j in range(n):
            if not pris[j] and cible[j] == proposition[i]:
                pris[j] = True
                s += cible[j].lower()
                break
        else:
            s += "."
    return s

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
    T = [[premiere_lettre] + ["."] * (longueur - 1) for i in range(nb_essais_max)]
    for i in range(len(resultats)):
        T[i] = list(resultats[i])
    print("\n".join(" ".join(t) for t in T))
