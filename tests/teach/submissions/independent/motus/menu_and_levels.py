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

nb_manches = 0

def choisir_mot(mots):
	global nb_manches
	nb_manches += 1
	return random.choices(mots, k=1)[0]

def mot_valide(proposition, premiere_lettre, longueur, mots):
	if len(proposition) == longueur:
		if proposition[0] == premiere_lettre:
			if proposition in mots:
				return True
	return False

def demande_proposition(premiere_lettre, longueur, mots):
	while 1:
		prop = str(input("Ton mot (" + str(longueur) + " lettres, commence par " + premiere_lettre + ") ? ")).upper()
		if len(prop) != longueur:
			print("Mauvaise longueur")
			continue
		if prop[0] != premiere_lettre:
			print("Pas la bonne première lettre")
			continue
		if prop in mots:
			break
		print("Pas dans la liste")
	return prop

def teste_mot(proposition, cible):
	retour = "." * len(proposition)
	for i in range(0, len(proposition)):
		if proposition[i] == cible[i]:
			retour = retour[:i] + proposition[i] + retour[i+1:]
	for i in range(0, len(proposition)):
		x = proposition[i]
		if retour[i] == "." and retour.upper().count(x) < cible.count(x):
			retour = retour[:i] + x.lower() + retour[i+1:]
	return retour

def affiche_essais(resultats, premiere_lettre, nb_essais_max, longueur):
	print("")
	compteur = 0
	for mot in resultats:
		print(" ".join(list(mot)))
		compteur += 1
	while compteur < nb_essais_max:
		print(premiere_lettre + " " + ". " * (longueur-1))
		compteur += 1
	print("")

def calcule_score(nb_essais, victoire):
	if victoire == False:
		return 0
	restants = NB_ESSAIS_MAX - nb_essais
	return 100 + restants * 100

def une_manche(mots):
	global essais
	essais = []
	a_trouver = choisir_mot(mots)
	print("Manche", nb_manches, "- Le mot commence par", a_trouver[0])
	prop = None
	while prop != a_trouver and len(essais) != NB_ESSAIS_MAX:
		print("Il te reste", NB_ESSAIS_MAX - len(essais), "essais")
		prop = demande_proposition(a_trouver[0], LONGUEUR_MOT, mots)
		essais += [teste_mot(prop, a_trouver)]
		affiche_essais(essais, a_trouver[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
	if prop == a_trouver:
		print("Bravo !")
		return calcule_score(len(essais), True)
	print("Perdu ! Le mot était", a_trouver)
	return 0

def main():
	global LONGUEUR_MOT
	print("1 - Facile (6 lettres)\n2 - Difficile (8 lettres)")
	if input("Choisis ton niveau (1/2) : ") == "2":
		LONGUEUR_MOT = 8
	mots = charge_mots("liste_francais_modifiee.txt", LONGUEUR_MOT)
	total = 0
	encore = "o"
	while encore in ["o", "oui"]:
		s = une_manche(mots)
		total += s
		print("Score :", s, "Total :", total)
		encore = input("Rejouer ? (o/n) ").lower()
	if input("Sauvegarder ? (o/n) ").lower() in ["o", "oui"]:
		nom = ""
		while nom.strip() == "":
			nom = input("Ton nom : ")
		sauve_score(nom, total)
	print("TOP 10")
	for ligne in get_score()[:10]:
		print(ligne[0], ligne[1])

main()
