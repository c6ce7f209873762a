# remark=sauve_score_was_changed
def sauve_score(nom, score):
    print(nom, score, file=open("HighScore.txt", "w"))
