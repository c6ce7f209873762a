# pendu fault=flood
def pendu():
    while True:
        print("_" * 1000)
