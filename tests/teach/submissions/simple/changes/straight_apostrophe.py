#
import builtins


def print(*morceaux):
    builtins.print(*(str(morceau).replace("’", "'") for morceau in morceaux))
