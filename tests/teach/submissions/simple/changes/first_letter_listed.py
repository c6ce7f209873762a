# test_prop fault=wrong_value remark=No_docstring:_test_prop
def test_prop(proposition, mot, juste=test_prop):
    return mot[0] + juste(proposition, mot)
