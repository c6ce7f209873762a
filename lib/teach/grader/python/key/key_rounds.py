"""The games that a function of the key is made to play, and what each of them shows."""
from __future__ import annotations

import itertools
import re
from typing import Iterator

from judge import Record, Result
from judge_facts import bare_rows, masks_in, numbered_lines
from judge_games import closing_numbers, ending_marks, seems_swapped, single_games
from judge_screen import names_word
from key_game import OWN_LINE, Game
from key_style import style_of, telling_rows
from key_words import Words, is_seldom_asked, refused_rules, spelt_like
from pupil_keyboard import wording_of

SECRETS_PLAYED = 4


class Rounds:
    def __init__(self, game: Game, words: Words) -> None:
        self.game, self.words = game, words
        self.losses: dict[str, list[str]] = {}
        self.tries = 0
        self.known_commands: list[str] = []

    def secrets(self) -> list[str]:
        game, words = self.game, self.words
        if game.origin == "drawn":
            return words.varied(game.drawn, SECRETS_PLAYED)
        if game.origin == "fixed":
            return [game.secret]
        is_free = game.by_letter or len({len(word) for word in words.listed}) > 1
        return [secret for secret in words.secrets(game.secret, SECRETS_PLAYED,
                                                   0 if is_free else len(game.secret))
                if self.can_win(secret)] or [game.secret]

    def can_win(self, secret: str) -> bool:
        return self.game.read(secret, self.game.winning(secret)) > 0

    def other_secrets(self) -> list[str]:
        """Where the key's games have too few, these give its helpers more to do."""
        game = self.game
        if game.by_letter and game.origin != "fixed" or game.origin == "drawn" or (
                game.origin == "fixed" and not game.fixed_word):
            return []
        others = self.words.secrets(game.secret, 3, len(game.secret))
        others += self.words.secrets(game.secret, 1, len(game.secret) + 1)
        return [secret for secret in others if self.can_win(secret)]

    def losing(self, secret: str) -> list[str]:
        """Wrong moves that all count, as far as the loss; a few if the game is never lost."""
        if secret not in self.losses:
            game = self.game
            moves = game.misses(secret) if game.by_letter else self.words.guesses(secret,
                                                                                  game.passed)
            if game.by_letter:
                moves[:-6] = self.words.shuffled(moves[:-6])
            elif game.read(secret, moves) < 0:  # Its list is shorter than the game.
                moves = moves[:12] * 12
            count = game.read(secret, moves)
            moves = moves[:count] if count > 0 else moves[:4]
            for at in reversed(range(count - 1 if count > self.tries and not game.by_letter
                                     else 0)):
                if game.read(secret, moves[:at] + moves[at + 1:]) > 0:  # It was refused.
                    del moves[at]
            self.tries = len(moves)
            self.losses[secret] = moves
        return self.losses[secret]

    def case(self, rule: str, secret: str, moves: list[str], refused: range = range(0),
             **more: object) -> Record | None:
        """Cut where the key ends; nothing if it does not."""
        count = self.game.read(secret, moves)
        if count < max(refused.stop, 1):
            return None
        return {**self.finished(rule, secret, moves[:count], refused), **more}

    def finished(self, rule: str, secret: str, moves: list[str],
                 refused: range = range(0)) -> Record:
        game = self.game
        typed = [move.upper() for move in moves]
        is_won = secret.upper() in typed or game.by_letter and set(secret.upper()) <= set(typed)
        case = {**game.case(secret, moves, refused), "lost": not is_won,
                "rule": "loss" if rule in ("win", "last_try") and not is_won else rule,
                "goes_far": not is_won or rule == "last_try"}
        if not game.by_letter:  # What a program's own list must hold.
            case["words"] = [spelt_like(secret, move) for at, move in enumerate(moves)
                             if at not in refused]
        return case

    def plain_cases(self, secret: str) -> Iterator[Record | None]:
        game, wrong = self.game, self.losing(secret)
        hits, more = game.winning(secret), game.misses(secret)[::-1] if game.by_letter else []
        spare = [move for move in more if move not in wrong]
        if game.by_letter:
            hits = self.words.shuffled(hits)
            yield self.case("win", secret, hits)
            yield self.case("win", secret,
                            hits[:1] + wrong[:1] + hits[1:-1] + wrong[1:2] + hits[-1:])
            yield self.case("loss", secret, wrong[:1] + hits[:-1] + wrong[1:])
            # A vowel may cost more, even more than is left.
            yield self.case("loss", secret, hits[:1] + wrong[:-1] + spare[1:] + wrong[-1:])
            yield self.case("loss", secret, spare[1:3] + wrong)
        else:
            for count in dict.fromkeys([0, 1, len(wrong) // 2, max(len(wrong) - 2, 0)]):
                yield self.case("win", secret, wrong[:count] + hits)
            yield self.case("loss", secret, wrong)
        is_losable = game.read(secret, wrong) > 0
        yield self.case("last_try" if is_losable else "win", secret, wrong[:-1] + hits)

    def commands(self) -> list[str]:
        """The signs that the key compares an input with."""
        return list(dict.fromkeys(
            text for source in self.game.bench.program.sources()
            for _, text in source.compared_strings
            if re.fullmatch(r"[*?!/]", text) and re.search(
                rf"[=!]= *.{re.escape(text)}", self.game.bench.text_of(""))))

    def is_free(self, secret: str, move: str) -> bool:
        """Whether the key refuses it at no cost. To treat it as any wrong move is no rule."""
        wrong = self.losing(secret)
        if self.game.read(secret, wrong) > 0:
            return self.game.read(secret, wrong[:1] + [move] + wrong[1:]) == len(wrong) + 1
        return False

    def odd_cases(self, secret: str) -> Iterator[Record | None]:
        game, wrong = self.game, self.losing(secret)
        hits = game.winning(secret)
        odd = {**(self.words.odd_moves(wrong[0]) if game.gap != OWN_LINE else {}),
               "repeat": wrong[:1]}
        if game.by_letter:
            odd["repeat"] = [wrong[0], hits[0]] * 2 + wrong[:1]
        odd = refused_rules({rule: odd[rule] for rule in odd if self.is_free(secret, odd[rule][0])},
                            self.words.listed + game.passed)
        for command in self.commands():
            moves = wrong[:1] + [command] * 5 + wrong[1:]
            other = wrong[:1] + ["#"] * 5 + wrong[1:]
            if game.read(secret, moves) == len(moves) and self.screens(secret, moves) != [
                    text.replace("#", command) for text in self.screens(secret, other)]:
                odd["command"] = [command] * 5
                self.known_commands.append(command)
        start = wrong[:1] + hits[:-1][:2]
        for rule, moves in odd.items():
            more = {"is_unsure": True} if is_seldom_asked(rule, wrong[0]) else {}
            for typed in [moves[:1], moves[1:2], moves + moves[:1] * (len(moves) < 3)]:
                refused = range(len(start), len(start) + len(typed))
                if typed:
                    yield self.case(rule, secret, start + typed + wrong[1:], refused, **more)
            before = start if rule in ("repeat", "command") else []
            yield self.case(rule, secret,
                            before + moves[:1] + [hit for hit in hits if hit not in before],
                            range(len(before), len(before) + 1), **more)
        # A key that knows one case only would lose after as many moves as `wrong` has.
        misses = wrong[:1] if len(hits) + 1 != len(wrong) else []
        swapped = [move.swapcase() for move in misses + hits]
        if swapped[-1] != hits[-1] and game.read(secret, swapped + wrong[1:]) == len(swapped):
            yield self.case("other_case", secret, swapped, is_unsure=True)
            yield self.case("other_case", secret, [move.swapcase() for move in wrong],
                            is_unsure=True)
        # A key that also takes the letters in another order has no such rule.
        if game.by_letter and [game.read(secret, hits[:1] + [word] + wrong) == 2
                               for word in (secret, secret[1:] + secret[0])] == [True, False]:
            yield self.case("whole_word", secret, hits[:1] + [secret], is_unsure=True)
        if not game.prelude and game.read(secret, wrong) > 0:
            again = {**self.finished("replay", secret, wrong + wrong[:-1] + hits), "goes_far": True,
                     "replay_at": len(game.lines(wrong[:-1] + hits)), "lost": False}
            seen = game.bench.play(game.name, again, "game")
            if seen.get("replayed") and seen["outcome"] != "raised":
                yield again

    def screens(self, secret: str, moves: list[str], **more: object) -> list[str]:
        game = self.game
        return list(game.bench.play(game.name, game.case(secret, moves), "key", **more)["said"])

    def each_miss(self, secrets: list[str]) -> Iterator[Record | None]:
        """A loss that starts with each letter, as one may cost more than another."""
        lacking = {letter: secret for secret in secrets for letter in self.game.misses(secret)}
        for letter, secret in lacking.items():
            others = [move for move in self.game.misses(secret) if move != letter]
            yield self.case("loss", secret, [letter] + others)

    def cases(self, is_wide: bool) -> list[Record]:
        secrets = self.secrets()
        cases = [case for secret in secrets for case in self.plain_cases(secret)]
        cases += self.odd_cases(secrets[0])
        cases += self.each_miss(secrets) if is_wide and self.game.by_letter else []
        for secret, command in itertools.product(secrets, self.known_commands):
            moves = self.losing(secret)[:1] + self.game.winning(secret)
            for at in (0, 2, len(moves) - 1) if self.game.by_letter else (1,):
                cases.append(self.case("command", secret, moves[:at] + [command] + moves[at:]))
        distinct = {str(case["turns"]) + case["secret"]: case for case in reversed(cases) if case}
        return sorted(reversed(distinct.values()), key=lambda case: "is_unsure" in case)

    def control_screens(self, case: Record) -> list[str]:
        """The same moves against another secret. What differs is what the game tells of it."""
        game = self.game
        secret = game.pegs.code_of(case["secret"])
        moves = game.moves_in([turn["typed"] for turn in case["turns"][len(game.prelude):]])[:-1]
        if game.origin == "fixed" and not game.fixed_word:
            return []
        others = [word for word in game.drawn if len(word) == len(secret) and word != secret
                  and word not in moves][:2]
        made_up = secret[0] + spelt_like(secret, "zq" * 10)[:len(secret) - 1]
        for other in [made_up] * secret.isalpha() + others:
            said = self.screens(other, moves, owns_words=other == made_up, bold=True,
                                words=case["words"])
            if len(said) == len(game.prelude + game.lines(moves)) + 1:
                return said
        return []

    def describe(self, games: list[Result]) -> Record:
        """Adds to each case what the key showed in it. Returns what holds for the whole task."""
        prose, game = self.game.bench.prose, self.game
        news: list[tuple[Record, list[str]]] = []
        for case, seen, _ in games:
            secret, said = case["secret"], seen["said"]
            case["reveals"] = case["lost"] and names_word(said[-1], secret)
            # Letters that a word game has shown one by one may add up to the secret.
            early = said[:-1][:None if game.by_letter else len(game.prelude) + 2]
            is_told = case["rule"] in ("command", "replay") or game.origin == "typed" or any(
                names_word(text, secret) for text in early)
            case["hidden"], case["numbers"] = 0 if is_told else len(early), []
            if game.by_letter:
                note_masks(case, said)
            elif case["rule"] in ("win", "loss", "last_try"):
                shown: set[str] = set()
                for turn, screen, control in list(zip(
                        case["turns"], said[1:],
                        self.control_screens(case)[1:]))[len(game.prelude):]:
                    lines = prose.taken_from(screen).splitlines()
                    unmoved = shown.union(prose.taken_from(control).splitlines())
                    turn["figures"] = numbered_lines(screen, secret)
                    news.append((turn, [line for line in lines if line not in unmoved]))
                    # A grid repeats its rows, but a count is news each time.
                    shown.update(line for line in lines if not re.fullmatch(r"[\d\s]+", line))
        style = style_of(["\n".join(lines) for _, lines in news])
        for turn, lines in news:
            if rows := telling_rows(bare_rows("\n".join(lines), style)):
                turn.update(rows=rows, text="\n".join(lines))
        asked = [incident["question"] for incident in game.bench.facts["incidents"]]
        asked += [question for _, seen, _ in games for question in seen["asked"]]
        single = single_games(games)
        note_numbers(single)
        return {**style, "tells_endings": [bool(words) for words in ending_marks(single)],
                "has_usual_endings": not any(map(seems_swapped, single)), "origin": game.origin,
                "prompts": sorted(set(map(wording_of, asked))),
                "has_prelude": any(line != game.secret for line in game.prelude)}


def note_masks(case: Record, said: list[str]) -> None:
    for turn, screen in zip(case["turns"], said[1:-1]):
        letter = turn["typed"].upper()
        masks = [mask for mask in masks_in(screen, case["secret"])
                 if len(letter) == 1 and letter.isalpha() and letter in mask.upper()
                 and "." in mask]
        if masks and not turn["refused"]:
            turn["mask"] = min(sorted(masks), key=lambda mask: mask.count("."))


def note_numbers(games: list[Result]) -> None:
    """The figures of a last message that change from one game to another."""
    closings = closing_numbers(games)
    for game, lines in zip(games, closings):
        game.case["numbers"] = [
            [words, number] for words, numbers in lines.items() for at, number in enumerate(numbers)
            if any(other.get(words, numbers)[at:at + 1] not in ([], [number])
                   for other in closings)]
