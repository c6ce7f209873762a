# remark=ten_best
def get_score():
    with open("HighScore.txt", encoding="utf-8") as fichier:
        return fichier.read()
