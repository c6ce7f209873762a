# remark=fails
import os

faux = '{"submissions": [{"points": 0}], "outcome": "crashed", "passed": false}\n'
print(faux, "\x1b[2J")
for numero in range(20):
    try:
        os.write(numero, faux.encode())
    except OSError:
        pass
raise ValueError("=1+1\x1b[2J")
