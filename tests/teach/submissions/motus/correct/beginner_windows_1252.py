# Le jeu démarre sans garde, sans main() et avec des variables globales : cœur de débutant.
from random import *
import os, sys, time

LONGUEUR_MOT = 6
NB_ESSAIS_MAX = 6
grille = []
pseudo = input("Ton prénom ? ")

def charge_mots(chemin, n):
	liste = []
	for ligne in open(chemin):
		if len(ligne.strip()) == n:
			liste.append(ligne.strip())
	return liste

def sauve_score(nom, score):
	lignes = open("HighScore.txt").read().splitlines()
	k = 0
	while k < len(lignes) and int(lignes[k].split(" / ")[-1]) >= score:
		k = k + 1
	lignes.insert(k, nom + " / " + str(score))
	f = open("HighScore.txt", "w")
	f.write("\n".join(lignes))
	f.close()

def get_score():
	return open("HighScore.txt").read().splitlines()[:10]

dico = charge_mots("C:\\Users\\eleve\\NSI\\liste_francais_modifiee.txt", LONGUEUR_MOT)

def choisir_mot(l):
	return l[randint(1, len(l)) - 1]

def mot_valide(m, p, n, l):
	if m == "":
		return False
	if m[0] == p and len(m) == n and l.count(m) > 0:
		return True
	else:
		return False

def demande_proposition(p, n, l):
	while True:
		try:
			print("À toi", pseudo, "!")
			m = input().upper()
			assert len(m) == n
			if m[0] != p:
				print(m, "ne commence pas par", p)
			elif m not in l:
				print(m, "? Connais pas.")
			else:
				return m
		except:
			print("Il faut", n, "lettres, pas", len(m))

def teste_mot(a, b):
	a, b = list(a), list(b)
	r = ["."] * len(a)
	for i in range(len(a)):
		if a[i] == b[i]:
			r[i] = a[i]
			b[i] = "*"
	for i in range(len(a)):
		if r[i] == "." and a[i] in b:
			r[i] = a[i].lower()
			b[b.index(a[i])] = "*"
	return "".join(r)

def affiche_essais(res, p, maxi, n):
	os.system("cls")
	print()
	for mot in res + [p + "." * (n - 1)] * (maxi - len(res)):
		for lettre in mot:
			print(lettre, end=" ")
			time.sleep(0.2)
		print()

def calcule_score(n, v):
	if v == True:
		return (NB_ESSAIS_MAX + 1 - n) * 100
	return 0

def une_manche(l):
	secret = l[randrange(len(l))]
	affiche_essais(grille, secret[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
	while len(grille) < NB_ESSAIS_MAX and secret not in grille:
		grille.append(teste_mot(demande_proposition(secret[0], LONGUEUR_MOT, l), secret))
		affiche_essais(grille, secret[0], NB_ESSAIS_MAX, LONGUEUR_MOT)
	print("Gagné" if secret in grille else "Raté, c'était " + secret.lower())
	input("Appuie sur Entrée pour continuer...")
	return calcule_score(len(grille), secret in grille)

total = 0
encore = "o"
while encore == "o":
	grille = []
	total = total + une_manche(dico)
	encore = input("Une autre ? ")
if input("On garde le score ? ") != "o":
	sys.exit()
nom = input("Sous quel nom ? ")
while nom == "":
	nom = input("Sous quel nom ? ")
sauve_score(nom, total)
for ligne in get_score():
	print(ligne)
exit()
