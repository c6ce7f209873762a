# choix_mot mistake=printed_not_returned
def choix_mot():
    print(input("Mot mystère : "))
