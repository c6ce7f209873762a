#prenom
def choix_mot():
    a=input("mot")
    return a
def affiche_mot_a_deviner(mot):
    print(mot)
def proposition(mot):
    b=input("Proposer un mot : ")
    while len(b)!=len(mot):
        print("non")
    return b
