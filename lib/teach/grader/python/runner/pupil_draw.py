"""Makes a pupil's program draw the word of the case, however it draws."""
from __future__ import annotations

import itertools
import random
import re
from typing import Any, Callable, Iterator

from pupil_source import pupil_frames
from pupil_world import Patches, decoded

NO_SECRETS = {"oui", "non", "yes", "quitter", "stop", "facile", "bravo", "dommage", "raté", "corps",
              "vert", "gris", "green", "absent", "absente"}
MOST_RIGGED = 500  # A program that draws until a word suits it may never take the secret.
MOST_SAME = 10  # Of the numbers that cannot be steered, for the same reason.
A_WORD = re.compile(r"[^\W\d_][\w-]{2,}")


def values_in_use() -> Iterator[Any]:
    scopes = {id(scope): scope for frame in pupil_frames()  # Once each, however deep it recurses.
              for scope in (frame.f_locals, frame.f_globals)}
    for scope in scopes.values():
        for value in list(scope.values()):
            yield value
            if type(value).__module__ == "__main__":
                yield from getattr(value, "__dict__", {}).values()


def as_word(value: object) -> object:
    """A secret may be kept as a list of its signs, or as a number."""
    if isinstance(value, (list, tuple)) and type(value) in (list, tuple):
        return "".join(map(str, value[:30]))
    return str(value) if type(value) is int and abs(value) < 10 ** 20 else value


class Draw:
    def __init__(self, patches: Patches) -> None:
        self.secret = ""
        self.guesses: list[str] = []  # Words that the program's own list must hold too.
        self.owns_words = False  # The game takes its words from the pupil's own files.
        self.is_bold = False  # Any list of words is then taken for the game's.
        self.labels: set[str] = set()
        self.used = False
        self.count = 0  # Of the draws since the secret was imposed.
        self.signs: list[str] = []  # Of a secret that is drawn a sign, or a peg, at a time.
        self.coming: Iterator[str] = iter(())
        self.on_secret: Callable[[], None] = lambda: None  # Each time that a draw gives it.
        self.seed = random.seed
        rigged: dict[str, Callable[..., object]] = {
            "choice": self.choice,
            "choices": lambda items, *_, k=1, **__: [self.choice(items)] * k,
            "sample": lambda items, k: [self.choice(list(items)), *list(items)[1:k]][:k],
            "shuffle": self.shuffle,
            "randint": lambda a, b: self.index(a, b + 1),
            "randrange": lambda start, stop=None, step=1: (
                self.index(0, start) if stop is None else self.index(start, stop)),
            "random": lambda: 0.0}
        by_sign: dict[str, Callable[..., object]] = {
            **rigged, "choice": self.sign, "shuffle": self.put_signs_first,
            "choices": lambda items, *_, k=1, **__: [self.sign(items) for _ in range(k)],
            "sample": lambda items, k: [self.sign(list(items)) for _ in range(k)]}
        patches.set(random, seed=lambda a=None: None if a is None else self.seed(a))
        patches.set(random, **{name: self.rig(getattr(random, name), rigged[name], by_sign[name])
                               for name in rigged})

    def rig(self, *ways: Callable[..., object]) -> object:
        """The ways are the fair one, that of a word, and that of a sign."""
        def draw(*values: object, **named: object) -> object:
            self.used, self.count = True, self.count + 1
            values += tuple(named.pop(name) for name in ("seq", "population") if name in named)
            is_fair = not self.secret or self.count > MOST_RIGGED
            return ways[0 if is_fair else 2 if self.signs else 1](*values, **named)
        return draw

    def impose(self, request: dict[str, Any]) -> None:
        self.secret, self.count = request.get("secret", ""), 0
        self.signs = [sign.upper() for sign in request.get("signs", [])]
        self.coming = itertools.cycle(self.signs)

    def sign(self, items: Any) -> Any:
        wanted = next(self.coming)
        found = [item for item in items if str(item).upper() == wanted]
        if found:
            self.on_secret()
        return (found or items)[0]

    def put_signs_first(self, items: list[Any]) -> None:
        places = {sign: at - len(self.signs) for at, sign in enumerate(self.signs)}
        items.sort(key=lambda item: places.get(str(item).upper(), 0))

    def sign_index(self, start: int, stop: int) -> int:
        self.on_secret()
        if stop > 20 and self.secret.isdigit():
            return int(self.secret)
        wanted = next(self.coming)
        if wanted.isdigit():
            return int(wanted)
        for size in (stop - start, stop - start + 1):  # Many a draw leaves out the last item.
            for items in values_in_use():
                if type(items) in (list, tuple, str) and len(items) == size:
                    signs = [str(item).upper() for item in items]
                    if wanted in signs:
                        return start + signs.index(wanted)
        return start

    def give_secret(self, *_: object, **__: object) -> str:
        self.used = True
        return self.secret

    def is_secret(self, item: object) -> bool:
        return isinstance(item, str) and item.strip().upper() == self.secret.upper()

    def is_held(self) -> bool:
        """Whether the program that is now asking has the secret in a variable."""
        return bool(self.secret) and any(map(self.is_secret, map(as_word, values_in_use())))

    def choice(self, items: Any) -> Any:
        first = items[0]
        for item in items if isinstance(first, (tuple, list)) else []:
            if any(map(self.is_secret, item[:1])):
                return item
        if isinstance(first, (tuple, list)) and len(first) == 2 and " " in str(first[1]):
            words = [str(item[0]) for item in items]  # Each with its hint.
            return type(first)((self.among(words) or first[0], first[1]))
        found = next((item for item in items if self.is_secret(item)), "")
        if found:
            self.on_secret()
        return found or self.among(items) or first

    def shuffle(self, items: list[Any]) -> None:
        if len(items) > 1 and self.is_secret(word := self.choice(items)):
            items[0] = items[-1] = word

    def index(self, start: int, stop: int) -> int:
        if self.signs:
            return self.sign_index(start, stop)
        for items in values_in_use():
            if type(items) in (list, tuple) and abs(len(items) - (stop - start)) <= 1:
                at = next((at for at, item in enumerate(items) if self.is_secret(item)), -1)
                counts_from_one = start == 1 and stop > len(items)
                if at >= 0 and counts_from_one and type(items) is list:
                    items.insert(at, items[at])  # It may or may not take 1 off.
                if at >= 0:
                    self.on_secret()
                    return max(at + counts_from_one, start)
        return start if self.count <= MOST_SAME else start + self.count % max(stop - start, 1)

    def among(self, items: Any) -> str:
        """The secret, in the case of `items`, if those are the pupil's own words to draw from."""
        if not self.owns_words or isinstance(items, str):
            return ""
        items = list(items[:200])
        words = [item.strip() for item in items
                 if isinstance(item, str) and A_WORD.fullmatch(item.strip())]
        if not words or len(words) < 0.9 * len(items) or self.labels.issuperset(words):
            return ""
        if any(type(value) is dict and not isinstance(value.get(words[0], ""), str)
               for value in values_in_use()):
            return ""  # They name themes.
        # A short list may as well hold answers, cheers or the parts of the hanged man.
        if len(words) < 10 and not self.is_bold and any(
                word.istitle() or word.lower() in NO_SECRETS for word in words):
            return ""
        return self.secret.upper() if words[0].isupper() else self.secret.lower()

    def words_for(self, word: str, items: Any) -> list[str]:
        if not self.guesses:
            return [word] * len(items)
        guesses = [guess.upper() if word.isupper() else guess.lower() for guess in self.guesses]
        return [word, word, *guesses, *items, word]

    def offer_words(self, items: Any) -> Any:
        """A list that the program writes or splits; the secret is put in one of words."""
        if not self.owns_words or type(items) not in (list, tuple, dict) or len(items) < 2:
            return items
        word = self.among(list(items))
        if not word or self.guesses and self.is_secret(items[0] if type(items) is list else ""):
            return items
        if type(items) is not dict:
            return type(items)(self.words_for(word, items))
        hint = next(iter(items.values()))
        return {word: hint} if re.search(r"\w\w \w", str(hint)) and len(items) > 3 else items

    def offer_file(self, data: bytes) -> bytes:
        """The same for a file that holds a word a line."""
        lines = decoded(data).split() if self.owns_words else []
        word = self.among(lines) if len(lines) > 1 else ""
        if not word or len(lines) > 2 * data.count(b"\n") + 2:
            return data
        return "\n".join(self.words_for(word, lines[:50]) + [""]).encode()
