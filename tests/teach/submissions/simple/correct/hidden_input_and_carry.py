import getpass, os

def choix_mot():
    mot = getpass.getpass("Chut : ")
    os.system("clear")
    return mot

def affiche_mot_a_deviner(m):
    print(f"{' '.join(m[0].ljust(len(m), '_'))}  # on cherche un mot de {len(m)} lettres commencant par {m[0]}.")

def proposition(m):
    p = input("? ").lower()
    if p and len(p) == len(m) and m.lower().startswith(p[0]):
        return p
    print("Non.")
    return proposition(m)

def masque(essais, m):
    return [c if i == 0 or any(e[i].lower() == c.lower() for e in essais) else "_" for i, c in enumerate(m)]

def test_prop(p, m):
    cases = masque([p], m)
    bonnes = "".join(cases[1:]).replace("_", "")
    phrase = ["Aucune lettre est bien placée", f"La lettre '{bonnes}' est bien placée",
              f"Les lettres {', '.join(bonnes)} sont bien placées"][min(2, len(bonnes))]
    print(*cases, "#", phrase)
    return bonnes

def partie(m):
    essais = []
    while len(essais) < len(m):
        essais.append(proposition(m))
        if essais[-1] == m.lower():
            print("Trouvé !")
            return True
        print(*masque(essais, m))
    print("C'était", m.upper())
    return False

mot = choix_mot()
affiche_mot_a_deviner(mot)
partie = partie(mot)
