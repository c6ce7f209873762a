# remark=uses_up_the_memory
reserve = []
while True:
    reserve.append(bytes(50_000_000))
