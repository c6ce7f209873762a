# partie fault=ended_early
def partie(mot):
    if not any(test_prop(proposition(mot), mot) == mot[1:] for _ in range(5)):
        print("Le mot était", mot)
