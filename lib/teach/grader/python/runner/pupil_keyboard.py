"""Types a case's lines, and answers the questions that a pupil added to the game."""
from __future__ import annotations

import functools
import re
from typing import Any

from pupil_source import pupil_frames

PLAYER_NAME = "Joueur"
MOST_REPEATS, MOST_EXTRAS = 25, 150
MENU_ANSWERS = ("1", "2", "3", "", "n", "o", "normal", "facile", "moyen", "f", "6")

PAUSE = re.compile(r"(appu|press|tape\w* (sur|entr[ée]e)|^\W*(entr[ée]e|enter)\W+(pour|to)\b"
                   r"|\[entr[ée]e\])(?!.* o[ur] )", re.I)
PAUSE_KEY = re.compile(r"entr[ée]e|enter|touche|key", re.I)
YES_OR_NO = re.compile(r"\b(o|oui|y|yes)\W{0,3}(/|ou|or)\W{0,3}(n|non|no)\b", re.I)
TOPICS = (("save", r"sauv|enregistr|save|inscri|\bgard|conserv"),
          ("again", r"rejou|continu|recommenc|encore|autre|nouvel|again|refai|relanc|revanche"),
          ("stop", r"arr[êe]t|quitt|stop|termin"),
          ("name", r"\b(pr[ée]nom|pseudo\w*|nom|name)\b|appell?e"),
          ("scores", r"score|classement|top|podium"),
          ("ready", r"\bpr[êe]te?\b|commenc|\bjouer\b|confirm|\bs[ûu]re?\b|valider"
                    r"|\b(ready|start|play)\b"))
OFFERS_REPLAY = re.compile(r"(rejou|recommenc)(?!ez)|(autre|nouvelle) partie|play again", re.I)
ASKS_A_MOVE = re.compile(r"\b(mot|lettre|word|letter)s?\b|propos|essa[iy]|tentative|devin|guess"
                         r"|r[ée]ponse", re.I)
ASKS_A_SETTING = re.compile(r"niveau|difficult|th[èe]me|cat[ée]gorie|\bmode\b|combien|nombre d"
                            r"|longueur|taille|indice|langue|r[èe]gles|level|\bchoix\b", re.I)

SPELLINGS = {"o": ("o", "oui", "O", "OUI", "Oui", "y", "Y", "yes", "YES", "Yes"),
             "n": ("n", "non", "N", "NON", "Non", "no", "NO", "No")}
NUMBERED = {"o": r"oui|rejou|jou|continu|recommenc|nouvelle|sauv|enregistr",
            "n": r"non|arr[êe]t|quitt|stop"}


@functools.lru_cache(1000)  # Each question is compared with all those before it.
def wording_of(question: str) -> str:
    """What stays the same from one turn to the next."""
    return " ".join(re.findall(r"\b[^\W\d_]{2,}\b", question.lower()))


def question_in(lines: list[str]) -> str:
    """After a bare "> ", the question may be the line above, or a menu's last item."""
    above = "".join(lines[-2:-1])
    is_above = not wording_of(lines[-1]) and (
        re.search(r"[?:]$|^\W*\d\W+[^\W\d]{2}", above) or YES_OR_NO.search(above)
        or ASKS_A_SETTING.search(above) or PAUSE.search(above))
    return f"{above} {lines[-1]}" if is_above else lines[-1]


@functools.lru_cache(1000)
def topic_of(question: str) -> str:
    return next((topic for topic, words in TOPICS if re.search(words, question, re.I)), "")


def is_strange(question: str) -> bool:
    """Whether it may ask for something else than the next move."""
    shows_a_mask = re.search(r"[_*-] ?[_*-] ?[_*-]", question)
    return bool(wording_of(question) and (ASKS_A_SETTING.search(question)
                                          or not (ASKS_A_MOVE.search(question) or shows_a_mask)))


class Keyboard:
    def __init__(self) -> None:
        self.compared_strings: list[tuple[int, str]] = []
        self.labels: list[str] = []
        self.sets_a_variable = False  # While the file is loaded: its functions may need the answer.
        self.prepare({})

    def prepare(self, request: dict[str, Any]) -> None:
        self.request, self.role = request, request.get("role", "")
        # A key's own game, or one that is judged by it.
        self.follows_key = self.role in ("key", "game")
        self.turns: list[dict[str, str]] = list(request.get("turns", []))
        self.last_turn: dict[str, str] = {}
        self.asked: list[str] = []  # The questions that took a line of the case, or found none.
        self.menus: list[str] = []  # Those that were answered with a guess at what they offer.
        self.extras = self.repeats = 0
        self.previous = ""
        self.before_a_round = bool(request.get("rounds"))
        self.replayed = self.has_prompted = False
        self.has_added_answer = False  # Since the last line of the case.

    def has_moved(self) -> bool:
        """The first `prelude` lines of a game that follows a key are no moves."""
        return self.follows_key and len(self.asked) > self.request.get("prelude", 0)

    def may_be_over(self) -> bool:
        """The key is given more lines than it needs, to find out where it stops."""
        return (self.has_moved() or not self.follows_key) and (
            self.role == "key" or len(self.turns) in (0, self.request.get("replay_at")))

    def is_back_at_the_start(self, question: str) -> bool:
        """Whether it asks again what came before the first move, as a menu does."""
        count = self.request.get("prelude", 0)
        return count > 0 and self.has_moved() and wording_of(question) in (
            set(map(wording_of, self.asked[:count])) - {"", wording_of(self.asked[count])})

    def is_past_the_game(self, question: str, screen: str, prompt: str) -> bool:
        """Whether a game that follows a key is over, and asks what we cannot answer: to play again
        in some way of its own, or for a line that only keeps its window open."""
        is_bare = self.has_prompted and not prompt and not question.endswith((":", "?", ">"))
        self.has_prompted = bool(prompt)
        if self.is_back_at_the_start(question):
            return True
        if not self.has_moved() or self.role == "game" and self.turns or (
                wording_of(question) in map(wording_of, self.asked)):
            return False
        is_closing = {"oui", "yes", "fermer", "close"} & set(wording_of(question).split())
        return bool(is_bare or is_closing or OFFERS_REPLAY.search(screen)) and not (
            YES_OR_NO.search(question) or wording_of(question) in self.request.get("extras", []))

    def answer(self, question: str, screen: str) -> tuple[str | None, bool]:
        """The line to type, if any is left, and whether it is one of the case's."""
        self.repeats = self.repeats + 1 if wording_of(question) == self.previous else 0
        self.previous = wording_of(question)
        is_session = self.role == "session"
        topic = self.topic_in_session(question) if is_session else topic_of(question)
        own = [turn for turn in self.turns
               if is_session and turn["topic"] == topic.replace("stop", "again")
               and (not self.before_a_round or topic == "name" and "name_first" in self.request)]
        if self.extras < MOST_EXTRAS and self.repeats < MOST_REPEATS:
            extra = self.extra_answer(question, screen, topic, bool(own))
            if extra is not None:
                self.extras, self.has_added_answer = self.extras + 1, True
                return extra, False
        self.asked.append(question)
        turns = own or (self.turns if not is_session or not topic else [])
        if not turns or self.before_a_round and not own or question in self.menus:
            return None, False
        self.last_turn, self.has_added_answer = turns[0], False
        self.turns.remove(turns[0])
        typed = self.last_turn["typed"]
        if not is_session:
            return typed, True
        if self.last_turn["topic"] == "again":
            self.before_a_round = typed == "o"
            if topic == "stop" and not self.numbers_offered(screen):
                typed = "n" if typed == "o" else "o"
        return self.spell(typed, screen), True

    def topic_in_session(self, question: str) -> str:
        topic, due = topic_of(question), self.turns[0]["topic"] if self.turns else ""
        if due == "name" and topic in ("save", "again") and not YES_OR_NO.search(question):
            return "name"  # "Sous quel nom l'enregistrer ?"
        is_viewing = re.search(r"voir|affich|consult|montr|meilleur|see|show", question, re.I)
        return "save" if topic == "scores" and due == "save" and not is_viewing else topic

    def extra_answer(self, question: str, screen: str, topic: str, is_due: bool) -> str | None:
        request = self.request
        if self.role == "transcript":
            return None
        asks_a_move = ASKS_A_MOVE.search(question)
        if PAUSE.search(question) and PAUSE_KEY.search(question) and not is_due and (
                not asks_a_move or PAUSE.match(question.lstrip())):
            return ""
        if is_due or self.role in ("examples", "call"):
            return None
        if wording_of(question) in request.get("extras", []):
            return self.menu_answer(question, screen)
        if topic == "name" and not asks_a_move and not YES_OR_NO.search(question):
            is_owed = self.role == "session" and not self.before_a_round
            return None if is_owed else PLAYER_NAME
        if self.role == "session":
            if self.before_a_round:
                return self.menu_answer(question, screen)
            return self.spell("o", screen) if topic in ("scores", "ready") else None
        if not self.role and not (self.sets_a_variable and YES_OR_NO.search(question)):
            return None
        is_over = self.may_be_over()
        if YES_OR_NO.search(question) or topic in ("again", "stop") and is_over and (
                not asks_a_move and "?" in question or re.search("rejou", question, re.I)):
            agrees = topic in ("ready", "scores") or topic == ("stop" if is_over else "again")
            if "replay_at" in request and is_over and self.turns and topic in ("again", "stop"):
                self.replayed, agrees = True, not agrees
            return self.spell("o" if agrees else "n", screen)
        if "moves" in request and wording_of(question) not in request["moves"]:
            return self.menu_answer(question, screen)
        return None

    def strings_nearby(self) -> list[tuple[int, str]]:
        asking = next((frame.f_lineno for frame in pupil_frames()), 0)
        return [(line - asking, word) for line, word in self.compared_strings]

    def menu_answer(self, question: str, screen: str) -> str:
        """One of the answers that the question may take; the request's `menu` says which."""
        if question not in self.menus:
            self.menus.append(question)
        likely = [str(self.request.get(setting) or 6) for setting, words in (
            ("tries", r"(combien|nombre).*(essai|vie|erreur|chance|tentative)"),
            ("length", r"longueur|taille|(combien|nombre).*lettres"))
            if re.search(words, question, re.I)]
        likely += [word for distance, word in sorted(self.strings_nearby())
                   if -3 <= distance < 15 and re.fullmatch(r"\w{1,12}", word)][:4]
        likely += [label for label in self.labels if label.lower() in screen.lower()][:4]
        answers = list(dict.fromkeys(likely + list(MENU_ANSWERS)))
        return answers[(int(self.request.get("menu", 0)) + self.repeats) % len(answers)]

    def numbers_offered(self, screen: str) -> dict[str, str]:
        found = {key: re.findall(rf"\b(\d)\W+(?:pour |si )?(?:{words})", screen, re.I)
                 for key, words in NUMBERED.items()}
        return {key: found[key][-1] for key in found} if all(found.values()) else {}

    def spell(self, answer: str, screen: str) -> str:
        """Yes or no as this program wants it: a number that `screen` offers, or else the spelling
        that its code compares with nearest to the line that asks."""
        if answer not in SPELLINGS:
            return answer
        near = [(abs(distance), SPELLINGS[answer].index(word))
                for distance, word in self.strings_nearby() if word in SPELLINGS[answer]]
        numbers = {} if YES_OR_NO.search(screen[-80:]) else self.numbers_offered(screen)
        return numbers.get(answer) or (SPELLINGS[answer][min(near)[1]] if near else answer)
