# lettre_presente fault=wrong_value
def lettre_presente(mot, lettre):
    for c in mot:
        return c == lettre
