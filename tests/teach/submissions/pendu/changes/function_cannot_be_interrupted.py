# pendu fault=time
def pendu():
    sum(range(10**15))
