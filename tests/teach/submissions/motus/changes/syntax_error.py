# teste_mot fault=unparsed remark=syntax_error
def teste_mot(proposition, cible)
    return "("
