# remark=never_ends
while True:
    print("Bienvenue ! " * 100)
