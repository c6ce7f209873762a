import random
try:
	import winsound
except ImportError:
	winsound = None

lexique = ['maison', 'voiture', 'arbre', 'soleil', 'plage', 'chat', 'chien', 'livre', 'jardin', 'porte', 'table', 'chaise', 'ecole', 'ville', 'village', 'chemin', 'fleur', 'pont', 'ballon', 'fenetre', 'escalier', 'travail', 'famille', 'ami', 'enfant', 'cadeau', 'fromage', 'pain', 'vin', 'fruit', 'legume', 'chocolat', 'eau', 'salade', 'pizza', 'bonbon', 'soupe', 'desert', 'montagne', 'mer', 'foret', 'lac', 'riviere', 'ciel', 'etoile', 'lune', 'feu']

def lettre_presente(mot, lettre):
	if len(mot) == 0:
		return False
	return mot[0] == lettre or lettre_presente(mot[1:], lettre)

def ajouter_lettre(en_cours, lettre, solution):
	if solution == "":
		return ""
	debut = lettre if solution[0] == lettre else en_cours[0]
	return debut + ajouter_lettre(en_cours[1:], lettre, solution[1:])

lettre_deja_presente = lettre_presente
lettre_deja_proposee = lettre_presente

def coup(mot, vu, rates):
	print(vu)
	if vu == mot:
		return print("Bravo, vous avez gagné !")
	if len(rates) > 7:
		return print("Perdu ! Le mot était %s" % mot)
	x = input("lettre : ")
	if lettre_deja_presente(vu, x) or lettre_deja_proposee(rates, x):
		print("erreur : déjà essayé")
		coup(mot, vu, rates)
	elif lettre_presente(mot, x):
		coup(mot, ajouter_lettre(vu, x, mot), rates)
	else:
		if winsound:
			winsound.Beep(440, 200)
		print("La lettre n'est pas dans le mot")
		coup(mot, vu, rates + [x])

def pendu():
	mot = lexique[random.randrange(0, len(lexique))]
	coup(mot, "_" * len(mot), [])
