#
def oui(question):
    if question.startswith("Rejouer"):
        return int(input("1 pour rejouer, 2 pour arrêter : ")) == 1
    reponse = ""
    while reponse not in ["Oui", "Non"]:
        reponse = input(question)
    return reponse == "Oui"
