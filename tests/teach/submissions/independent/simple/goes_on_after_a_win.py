# NOM Prénom
def choix_mot():
    '''saisie du mot'''
    m = ''
    while m == '':
        m = input('Entrez le mot mystère : ')
    return m

def affiche_mot_a_deviner(mot):
    '''affichage de départ'''
    for k in range(len(mot)):
        if k == 0:
            print(mot[k], end=' ')
        else:
            print('_', end=' ')
    print('# On cherche un mot de', len(mot), 'lettres commençant par', mot[0])

def proposition(mot):
    '''saisie vérifiée'''
    correct = False
    while not correct:
        rep = input('Proposer un mot : ')
        if rep == '':
            print('Il faut écrire quelque chose')
        elif len(rep) != len(mot):
            print('Il faut', len(mot), 'lettres')
        elif rep[0] != mot[0]:
            print('Il faut commencer par', mot[0])
        else:
            correct = True
    return rep

def test_prop(proposition, mot):
    '''test'''
    trouve = ''
    k = 0
    for c in mot:
        if c == proposition[k]:
            print(c, end=' ')
            if k > 0:
                trouve += c
        else:
            print('_', end=' ')
        k += 1
    if trouve == '':
        print('# Aucune lettre est bien placée.')
    if len(trouve) == 1:
        print('# La lettre', trouve, 'est bien placée.')
    if len(trouve) > 1:
        print('# Les lettres', trouve, 'sont bien placées.')
    return trouve

def partie(mot):
    '''partie complète'''
    affiche_mot_a_deviner(mot)
    n = 0
    fini = False
    while n < len(mot) and not fini:
        rep = proposition(mot)
        test_prop(rep, mot)
        fini == rep == mot
        n += 1
    if fini:
        print('Félicitations, trouvé en', n, 'essais')
    else:
        print("Vous avez atteint le nombre d'essais sans trouver le mot. Le mot mystère était :", mot)

mot = choix_mot()
partie(mot)
input('Appuyez sur Entrée pour quitter')
