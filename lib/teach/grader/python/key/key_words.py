"""The words that cases are made of: the key's own if it has any, and odd moves made from them."""
from __future__ import annotations

import ast
import random
import re
import string

from judge_trial import SELDOM_ASKED
from key_bench import Bench, is_word_list
from pupil_parsing import names_bound
from pupil_source import names_read, strings_in

A_PLAIN_WORD = re.compile(r"[a-z]{3,20}|[A-Z]{3,20}")


def spelt_like(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.lower()


def has_repeat(word: str) -> bool:
    return len(set(word)) < len(word)


def sign_sets(code: list[ast.AST]) -> dict[ast.AST, list[str]]:
    """The constants that list letters, such as the vowels, each with its letters."""
    parts = [part for node in code for part in ast.walk(node)]
    searched = [part.comparators[0] for part in parts if isinstance(part, ast.Compare)
                and isinstance(part.ops[0], (ast.In, ast.NotIn))]
    names = names_read(searched)
    searched += [part.value for part in parts if isinstance(part, (ast.Assign, ast.AnnAssign))
                 and part.value and names.intersection(names_bound(part))]
    found: dict[ast.AST, list[str]] = {
        part: strings_in(getattr(part, "elts", None) or getattr(part, "keys", []))
        for part in parts}
    found.update({part: list("".join(strings_in([part]))) for part in searched
                  if isinstance(part, ast.Constant)})
    return {part: signs for part, signs in found.items()
            if len(signs) > 1 and all(len(sign) == 1 and sign.isalpha() for sign in signs)}


def listed_words(bench: Bench) -> list[str]:
    """Those of its variables, of the lists in its functions, and of its files."""
    lists = [sorted(value) for scope in bench.program.scopes() for value in scope.values()
             if is_word_list(value)]
    for node in bench.nodes.values():
        for part in ast.walk(node):
            items = [getattr(item, "value", None) for item in getattr(part, "elts", [])]
            lists += [items] if len(items) > 4 and is_word_list(items) else []
    lists += [re.findall(r"[\w'-]+", bench.text_of(name)) for name in sorted(bench.files)
              if name.endswith((".txt", ".csv")) and "score" not in name.lower()]
    words = [word for one in lists for word in one if A_PLAIN_WORD.fullmatch(word)]
    return list({word.upper(): word for word in reversed(words)}.values())[::-1]


class Words:
    def __init__(self, bench: Bench, named: list[str], spare: list[str], seed: str) -> None:
        """`named` are the words of the key's examples."""
        self.random = random.Random(seed)
        self.listed = listed_words(bench)
        self.named = list(dict.fromkeys(word for word in named if A_PLAIN_WORD.fullmatch(word)))
        text = bench.text_of("")
        is_upper = re.search(r"\.upper\(|ascii_uppercase|ABCDEFGH", text) and ".lower(" not in text
        self.model = next(iter(self.named + self.listed), "A" if is_upper else "a")
        self.messages = set(re.findall(r"\w+", " ".join(bench.facts["prose"]).upper()))
        self.spare = [word for word in spare if word not in self.messages]

    def shuffled(self, words: list[str]) -> list[str]:
        words = list(dict.fromkeys(words))
        self.random.shuffle(words)
        return words

    def varied(self, words: list[str], count: int) -> list[str]:
        """By turns with a repeated letter and without. A word of the messages comes last."""
        words = sorted(self.shuffled(words), key=lambda word: (
            word.upper() in self.messages, not 4 <= len(word) <= 9))
        kinds = [[word for word in words if has_repeat(word) == repeats]
                 for repeats in (True, False)]
        # A program may see two copies of a letter, and not three.
        kinds[0][:] = dict.fromkeys([word for word in kinds[0] if max(map(word.count, word)) > 2
                                     and word.upper() not in self.messages][:1] + kinds[0])
        return [kind[at] for at in range(count) for kind in kinds if at < len(kind)][:count]

    def secrets(self, model: str, count: int, length: int = 0) -> list[str]:
        def fitting(words: list[str]) -> list[str]:
            return [spelt_like(model, word) for word in words if len(word) == (length or len(word))]
        own = self.varied(fitting(self.named + self.listed), count)
        if len(own) < count or not any(map(has_repeat, own)):
            own = own[:count - 1] + self.varied(fitting(self.spare), count)
        return list(dict.fromkeys(own))[:count]

    def guesses(self, secret: str, own: list[str]) -> list[str]:
        """Wrong guesses, those that any handout would accept first. Each kind starts with those
        that have most letters of the secret."""
        def kind(words: list[str], shares_initial: bool) -> list[str]:
            words = [word for word in self.shuffled(words) if word != secret
                     and (word[0] == secret[0]) == shares_initial]
            return sorted(words, key=lambda word: -sum(letter in secret for letter in word))[:12]
        signs = string.digits if secret.isdigit() else spelt_like(secret, "aeioulnrst")
        made_up = ["".join(self.random.choice(secret + self.random.choice(signs)) for _ in secret)
                   for _ in range(20)]
        made_up += [secret[0] + word[1:] for word in made_up]
        pools = [own + self.named + self.listed, self.spare] if secret.isalpha() else [own]
        pools = [[spelt_like(secret, word) for word in pool if len(word) == len(secret)]
                 for pool in pools + [made_up]]
        return list(dict.fromkeys(word for pool in pools for shares in (True, False)
                                  for word in kind(pool, shares)))

    def odd_moves(self, valid: str) -> dict[str, list[str]]:
        """By rule, the moves that break it and, if they can, no other."""
        def word(length: int, shares_initial: bool, fallback: str) -> str:
            return next((spelt_like(valid, one) for one in self.listed if len(one) == length
                         and (one[0].upper() == valid[0].upper()) == shares_initial), fallback)
        if len(valid) == 1:
            # Two neighbours: a test such as `in ascii_letters` refuses others only by chance.
            return {"wrong_sign": list("x#y%z" if valid.isdigit() else "3#7%4"),
                    "wrong_length": [valid * 2 if valid.isdigit() else spelt_like(valid, "jk")],
                    "empty": [""]}
        moves = {"wrong_length": [word(len(valid) + 1, True, valid + valid[-1]),
                                  word(len(valid) - 1, True, valid[:-1])],
                 "wrong_sign": [valid[:-1] + ("x" if valid.isdigit() else "3")], "empty": [""]}
        if valid.isalpha():
            stranger = spelt_like(valid, "p" if valid[0] not in "pP" else "t") + valid[1:]
            moves["unlisted"] = [valid[0] + spelt_like(valid, "xqzwk" * 4)[:len(valid) - 1]]
            moves["first_letter"] = [word(len(valid), False, stranger)]
        return moves


def refused_rules(refused: dict[str, list[str]], listed: list[str]) -> dict[str, list[str]]:
    """Without the refusals that follow from another, or may be chance: "" is in every word."""
    is_listed = "".join(refused.get("first_letter", [])).upper() in map(str.upper, listed)
    implied = {"wrong_sign": "unlisted" in refused, "empty": "wrong_length" not in refused,
               "first_letter": "unlisted" in refused and not is_listed}
    return {rule: moves for rule, moves in refused.items() if not implied.get(rule)}


def is_seldom_asked(rule: str, valid: str) -> bool:
    """Keys often guard against these where their handouts do not. They do give a word's length."""
    return rule in SELDOM_ASKED and (rule != "wrong_length" or len(valid) == 1)
