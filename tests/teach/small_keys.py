"""Short keys that the tests alter, and the steps from a key to its findings."""
import re
import textwrap
import tomllib

from running import graded, teach, written

SCRIPT = '''import random
secret = random.choice(["pomme", "table", "verre", "livre"])
trouvees, vies = "", 6
while vies > 0 and any(lettre not in trouvees for lettre in secret):
    print(" ".join(lettre if lettre in trouvees else "_" for lettre in secret))
    lettre = input("Lettre ? ")
    if lettre in trouvees:
        print("Déjà proposée")
        continue
    trouvees += lettre
    if lettre not in secret:
        vies -= 1
print("Gagné !" if vies else "Perdu, c'était " + secret)
'''

CLASS = '''class Pendu:
    def __init__(self, mot):
        self.mot, self.lettres = mot, []

    def propose(self, lettre):
        self.lettres.append(lettre)
        return lettre in self.mot

    def masque(self):
        """
        >>> jeu = Pendu("verre")
        >>> jeu.propose("e")
        True
        >>> jeu.masque()
        '_e__e'
        """
        return "".join(lettre if lettre in self.lettres else "_" for lettre in self.mot)
'''

WORDS = '''def jouer():
    secret = "verre"
    for essai in range(1, 5):
        mot = input("Mot ? ")
        print(mot, "".join(a if a == b else "." for a, b in zip(mot, secret)))
        if mot == secret:
            print("Gagné")
            return
    print("Fin de la partie")
'''

PEGS = '''import random
code = [random.choice("RVBJ") for _ in range(4)]
def demande():
    while True:
        pions = input("Pions ? ").split()
        if len(pions) == 4 and set(pions) <= set("RVBJ"):
            return pions
for essai in range(6):
    noirs = sum(a == b for a, b in zip(demande(), code))
    print(noirs, "bien placés")
    if noirs == 4:
        break
'''

COLOURS = '''import random
COULEURS = ["rouge", "vert", "bleu", "jaune", "noir"]
code = [random.choice(COULEURS) for _ in range(3)]
for essai in range(5):
    pions = input("Pions ? ").split()
    print(sum(a == b for a, b in zip(pions, code)), "bien placés")
    if pions == code:
        break
'''

DRAW = 'random.choice(["pomme", "table", "verre", "livre"])'

MASK = '''def trous(mot, lettres):
    return "".join(lettre if lettre in lettres else "_" for lettre in mot)
'''

DRAFTS = {}


def looped(header):
    return f"import random\n{header}\n" + textwrap.indent(SCRIPT.partition("\n")[2], "    ")


def findings(report):
    """The functions that lose points, with a ? if they are to check."""
    return {name + "?" * (mark["status"] == "check")
            for name, mark in report["functions"].items() if not mark["passed"]}


def from_key(key, folder, *options):
    """A key is drafted once, however many tests have it with the same files beside it."""
    files = [(file.relative_to(key.parent), file.read_bytes())
             for file in sorted(key.parent.rglob("*")) if file.is_file()]
    given = (key.name, *options, *files)
    if given not in DRAFTS:
        DRAFTS[given] = teach("assignment", "--key", key, *options, "--no-sandbox")
    done = DRAFTS[given]
    return written(folder / "sujet.toml", done.stdout), done.stderr


def from_text(text, folder, *options):
    return from_key(written(folder / "corrige.py", text), folder, *options)[0]


def class_of(folder, file, *options, **programs):
    for name, text in programs.items():
        written(folder / f"class/{name}.py", text)
    reports = graded(folder / "class", "--assignment", file, *options)
    return {name: reports[f"{name}.py"] for name in programs}


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(encoding="utf-8"), count=1)
    assert count
    written(file, text)


def findings_by(folder, key, **programs):
    """The key has full marks; these are the findings of the others."""
    reports = class_of(folder, from_text(key, folder), key=key, **programs)
    assert not findings(reports.pop("key"))
    return [findings(report) for report in reports.values()]


def points_in(file):
    tasks = tomllib.loads(file.read_text(encoding="utf-8"))["function"]
    return {task["name"]: task["points"] for task in tasks}
