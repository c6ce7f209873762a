# remark=never_ends
while True:
    pass
