# proposition fault=raised
def proposition(mot):
    while True:
        essai = input("Mot : ")
        if essai[0].lower() == mot[0].lower() and len(essai) == len(mot):
            return essai
