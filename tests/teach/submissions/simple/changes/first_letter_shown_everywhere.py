# affiche_mot_a_deviner fault=wrong_print
def affiche_mot_a_deviner(mot):
    print(*(c if c == mot[0] else "_" for c in mot),
          f"# On cherche un mot de {len(mot)} lettres commençant par {mot[0]}")
