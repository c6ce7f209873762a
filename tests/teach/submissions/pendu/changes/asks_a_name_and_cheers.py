#
MOTS = ("python", "clavier")
CORPS = ["tête", "corps", "bras", "jambes"]


def pendu(jeu=pendu):
    print(random.choice(["Salut", "Bonjour"]), input("Votre nom : "), *CORPS)
    jeu()
