"""Chooses and varies the calls of one function, and notes what the key answers to each."""
from __future__ import annotations

import re
import string
from typing import Any, Iterator

from judge import Record, Result, python_value
from judge_facts import bare_rows
from judge_form import flattened
from key_bench import Bench, call_text, cut_down, typed_turns
from key_moments import shape_of
from key_style import style_of, telling_rows
from key_words import Words, has_repeat, is_seldom_asked, refused_rules, sign_sets, spelt_like
from pupil_keyboard import YES_OR_NO

CALLS_KEPT = 40
HARD_PAIRS = 70
NEAR_MISSES = 60
DRAWS = 150  # A fair draw misses one word in seven with odds of 1e-9.
LISTED_WORDS = 5


def without_repeats(records: list[Record], *keys: str) -> list[Record]:
    """The first of those that agree on these keys."""
    firsts: dict[str, Record] = {}
    for record in records:
        firsts.setdefault(repr([record.get(key) for key in keys]), record)
    return list(firsts.values())


def spread(calls: list[Record], count: int, words: Words) -> list[Record]:
    """The examples, the first call, one for each rule, then by turns one for each result."""
    distinct = without_repeats(calls, "arguments", "story", "globals", "typed")
    first = [call for call in distinct if call.get("is_example")] or distinct[:1]
    rest = [call for call in distinct if call not in first]
    words.random.shuffle(rest)
    seen: dict[str, int] = {}
    ranks = {}
    for call in rest:
        kind = call["rule"] + call["result"]
        seen[kind] = seen.get(kind, 0) + 1
        ranks[id(call)] = seen[kind] if call["rule"] in seen else 0
        seen[call["rule"]] = 1
    return first + sorted(rest, key=lambda call: ranks[id(call)])[:count]


def word_places(call: Record) -> list[int]:
    return [at for at, value in enumerate(call["arguments"])
            if isinstance(value, str) and len(value) > 2 and value.isalnum()]


def pair_places(calls: list[Record]) -> list[int]:
    """Of the two arguments that are always words of one length, if the others are numbers."""
    places = word_places(calls[0])
    is_pair = len(places) == 2 and all(
        word_places(call) == places and not call["typed"] and not call["story"]
        and call["result"] not in ("True", "False")
        and len({len(call["arguments"][at]) for at in places}) == 1
        and sum(type(value) is int for value in call["arguments"]) == len(call["arguments"]) - 2
        for call in calls if call["rule"] == "plain")
    return places if is_pair else []


def with_argument(call: Record, at: int, value: object) -> Record:
    return {**call, "arguments": [*call["arguments"][:at], value, *call["arguments"][at + 1:]],
            "is_example": False}


def hard_pairs(calls: list[Record], places: list[int], words: Words) -> Iterator[Record]:
    """Words of few letters, each often repeated, unless the key's words never repeat one."""
    models = [call for call in calls if not call.get("is_unsure")]
    drawn = [call["secret"] for call in models if call.get("is_drawn")]
    if drawn and not any(map(has_repeat, drawn + words.listed)):
        return
    for count in range(HARD_PAIRS if models else 0):
        call = models[count % len(models)]
        model = call["arguments"][places[0]]
        signs = list(dict.fromkeys(model + call["arguments"][places[1]]))[:2 + count % 3]
        for at in places:
            word = "".join(words.random.choice(signs) for _ in model)
            call = with_argument(call, at, word)
        yield call


def other_letters(calls: list[Record], signs: list[str]) -> Iterator[Record]:
    """Puts the letters that the few games lacked in a lone argument that shows the secret, and the
    function's own `signs` in one that is a letter."""
    played = [call for call in calls if "secret" in call and not call.get("is_unsure")
              and not call["typed"] and not call["story"] and not call["globals"]]
    for at in range(min((len(call["arguments"]) for call in played), default=0)):
        values = [call["arguments"][at] for call in played]
        letters = [[sign for sign in value if isinstance(sign, str) and sign.isalpha()]
                   if isinstance(value, (str, list)) else [] for value in values]
        is_letter = all(own == [value] for own, value in zip(letters, values))
        shows_secret = all(len(call["arguments"]) == 1 and set(own) <= set(call["secret"])
                           for own, call in zip(letters, played))
        call, own = max(zip(played, letters), key=lambda pair: len(pair[1]))
        if not own or not (shows_secret or is_letter and len(set(values)) > 6):
            continue
        alphabet = string.ascii_lowercase * shows_secret
        for sign in sorted({spelt_like(own[0], sign) for sign in [*alphabet, *signs]}.difference(
                *letters)):
            value = call["arguments"][at]
            yield with_argument(call, at, value.replace(own[-1], sign) if isinstance(value, str)
                                else [sign if item == own[-1] else item for item in value])


def repeated_letters(bench: Bench, name: str, calls: list[Record]) -> Iterator[Record]:
    """The letters that a test accepts, each twice, if the key still accepts them. Only for made-up
    calls: a game has shown whether a letter can come twice."""
    for call in [call for call in calls if call["result"] == "True" and "kinds" in call
                 and not call["story"]][:1]:
        for at, value in enumerate(call["arguments"]):
            if isinstance(value, list) and shape_of(value) == "letters":
                twice = with_argument(call, at, value * 2)
                if bench.play(name, as_case(name, twice, []), "call")["value"] is True:
                    yield {**twice, "is_unsure": True}


def is_move(calls: list[Record], at: int) -> bool:
    """Whether that argument is a word of which no other argument tells: one that changes in a game,
    and is whole."""
    words = [(call.get("secret"), call["arguments"][at])
             for call in calls if at in word_places(call)]
    if "kinds" in calls[-1]:
        return bool(calls[-1]["kinds"][at:at + 1] == ("guess",))
    return len(set(words)) > len({secret for secret, _ in words}) and all(
        word.isalpha() for _, word in words)


def near_misses(calls: list[Record], words: Words, counts_letters: bool) -> Iterator[Record]:
    """Small changes to a word that a test accepts. The secret stays, as others may rest on it."""
    accepted = [call for call in calls if call["result"] == "True" and not call["typed"]]
    for call in (accepted * NEAR_MISSES)[:NEAR_MISSES]:
        for at in (at for at in word_places(call) if is_move(calls, at)):
            word = call["arguments"][at]
            place = words.random.randrange(len(word))
            shown = [sign for sign in str(call["arguments"]).replace(word, "", 1) if sign in word]
            letter = words.random.choice([*shown[:6] * 3, *word, spelt_like(word, "x")])
            yield with_argument(call, at, word[:place] + letter + word[place + 1:])
            if counts_letters and place < 2:
                other = (word + word[-1], word[:-1])[place]
                longer = with_argument(call, at, other)
                longer["arguments"] = [value + [other] if isinstance(value, list) and word in value
                                       else value for value in longer["arguments"]]
                yield {**longer, "is_guessed": True}


def odd_answers(bench: Bench, name: str, calls: list[Record], words: Words) -> Iterator[Record]:
    """For a function that asks: what it refuses before an answer that it takes."""
    def answer(call: Record, typed: list[str]) -> Any:
        seen = bench.play(name, as_case(name, {**call, "typed": typed}, []), "call")
        return [seen["value"]] if seen["outcome"] == "returned" and len(
            seen["said"]) == len(typed) + 1 else None
    for call in [call for call in calls if len(call["typed"]) == 1 and call["rule"] == "plain"][:2]:
        valid = call["typed"][0]
        prompt = bench.play(name, as_case(name, call, []), "call")["said"][0]
        if offered := YES_OR_NO.search(prompt):
            yield from ({**call, "typed": [offered[at].lower()]} for at in (1, 3))
            continue
        right = answer(call, [valid])
        if not valid or right is None:
            continue
        odd = words.odd_moves(valid)
        odd["repeat"] = [value[0] for value in call["arguments"] if isinstance(value, list)
                         and value and isinstance(value[0], str)
                         and len(value[0]) == 1 == len(valid)]
        listed = [word for value in call["arguments"] if isinstance(value, list) for word in value]
        odd = refused_rules({rule: moves for rule, moves in odd.items()
                             if moves and answer(call, [moves[0], valid]) == right},
                            words.listed + list(map(str, listed)))
        for rule, moves in odd.items():
            for typed in (moves[:1], moves[1:2], (moves * 2)[:3]):
                if typed and answer(call, typed + [valid]) == right:
                    yield {**call, "typed": typed + [valid], "rule": rule,
                           "is_unsure": is_seldom_asked(rule, valid)}
        if valid.swapcase() != valid and answer(call, [valid.swapcase()]) == right != [None]:
            yield {**call, "typed": [valid.swapcase()], "rule": "other_case", "is_unsure": True}


def as_case(name: str, call: Record, watched: list[str]) -> Record:
    setup = [f"{variable} = {call['globals'][variable]}" for variable in watched
             if variable in call["globals"]] + call["story"]
    case = {"arguments": [cut_down(value, [*call["arguments"], *call["typed"], call.get("secret")],
                                   LISTED_WORDS) for value in call["arguments"]],
            "rule": call["rule"],
            **{key: True for key in ("is_unsure", "is_guessed") if call.get(key)}}
    if setup or watched or "." in name:
        case.update(setup="\n".join(setup), watch=watched, fresh=True)
    if (call["story"] or "." in name) and call.get("secret"):
        case.update(secret=call["secret"], **{"signs": call["signs"]} if call.get("signs") else {})
    if call["typed"]:
        case["turns"] = typed_turns(call["typed"], range(len(call["typed"]) - 1))
    return case


def watched_variables(bench: Bench, name: str, calls: list[Record]) -> list[str]:
    """The global variables that are not constants."""
    bench.load({})
    loaded = bench.variables(name, getattr(bench.program.find(name), "__globals__", {}))
    assigned = {variable for text in re.findall(r"\bglobal +(.*)", bench.text_of(
        bench.functions[name]["file"])) for variable in re.findall(r"\w+", text)}
    return sorted(assigned & bench.uses[name] | {
        variable for call in calls for variable, value in call["globals"].items()
        if value != loaded.get(variable)})


def call_cases(bench: Bench, name: str, calls: list[Record], words: Words) -> list[Record]:
    watched = watched_variables(bench, name, calls)
    calls = [{**call, "globals": {variable: call["globals"][variable] for variable in watched
                                  if variable in call["globals"]}} for call in calls]
    chosen = spread(calls, CALLS_KEPT // (4 if calls[0]["typed"] else 1), words)
    places = pair_places(chosen)
    chosen += [*(hard_pairs(chosen, places, words) if places else []),
               *other_letters(chosen, sum(sign_sets(bench.code_of(name)).values(), [])),
               *repeated_letters(bench, name, chosen),
               *near_misses(chosen, words, "len" in bench.uses[name]),
               *odd_answers(bench, name, chosen, words)]
    cases = [as_case(name, call, watched) for call in chosen]
    for case in cases if places else []:
        case["pair"] = [case["arguments"][at] for at in places]
    return sorted(without_repeats(cases, "arguments", "setup", "turns"),
                  key=lambda case: "is_unsure" in case)


def answer_calls(bench: Bench, name: str, cases: list[Record]) -> list[Result]:
    """Those that the key answers. One whose result is drawn is called many times."""
    results = []
    if "open" in bench.uses[name]:  # It may change its files.
        for case in cases:
            case["fresh"] = True
    bench.folder.written_names.clear()
    bench.load({})
    # What the key's script writes as it starts, a pupil's need not.
    reads_its_own_files = "open" in bench.uses[name] and bool(bench.folder.written_names)
    for case in cases:
        seen = bench.play(name, case, "call")
        # The draw of an object's secret is imposed, and its __init__ answers for it.
        imposed = len(case["signs"]) if "signs" in case else 1
        drew = bench.draw.count > (imposed if case.get("setup") and "secret" in case else 0)
        if drew and seen["value"] is not None and "setup" not in case and "turns" not in case:
            case["draws"] = DRAWS
            seen = bench.play(name, case, "call")
        elif drew or reads_its_own_files:
            case["is_unsure"] = True
        if seen["outcome"] == "exited":
            case["exits"] = True
        if seen["outcome"] in ("returned", "exited") and (
                len(seen["said"]) == len(case.get("turns", [])) + 1):
            results.append(Result(case, seen, None))
        elif seen["outcome"] == "raised" and seen["line"] and case is cases[0]:
            bench.remark("key.fails", name, seen["line"], seen["error"])
    return results[:3] if results and "draws" in results[0].case else results


def split_tiles(value: Any, count: int) -> tuple[list[Any], str | None]:
    """One for each letter, and what separates them in a text."""
    if isinstance(value, str):
        for pattern, separator in ((r"\S+", " "), (r".\ufe0f?", ""),
                                   (r"\x1b\[[0-9;]*m.*?\x1b\[0m|.", "")):
            if len(tiles := re.findall(pattern, value)) == count:
                return tiles, separator
    return value if isinstance(value, list) and len(value) == count else [], None


def note_tiles(results: list[Result]) -> Record:
    """What verdict_role.cpp needs, for a function that gives a tile for each letter of a word."""
    if not all(all(word.isascii() and word.isalpha() and len(word) == len(case["pair"][0]) <= 20
                   for word in case["pair"]) if "pair" in case else False
               for case, _, _ in results):
        return {}
    split = [split_tiles(seen["value"], len(case["pair"][0])) for case, seen, _ in results]
    if not all(tiles for tiles, _ in split) or len({separator for _, separator in split}) > 1:
        return {}
    for result, (tiles, _) in zip(results, split):
        result.case["tiles"] = tiles
    return {"separator": split[0][1]}


def describe_values(results: list[Result], prose: set[str]) -> Record:
    """Adds to each case what the key returned. Returns how its values are written."""
    texts = [flattened(python_value(seen["value"])) for _, seen, _ in results]
    for case, seen, _ in results if any(one.seen["value"] is not None for one in results) else []:
        if "draws" in case:
            is_closed = any(isinstance(value, list) for value in case["arguments"])
            of_each_size = {len(str(value)): value for value in seen["value"][12:]}
            case.update(drawn=seen["value"][:12] + list(of_each_size.values()),
                        is_closed=is_closed and len(seen["value"]) <= 7)
            continue
        case["returns"] = seen["value"]
        if isinstance(seen["value"], str) and any(
                re.search(r"[^\W\d_]{2} ", piece) and piece in seen["value"] for piece in prose):
            case["is_worded"] = True
    tiles = note_tiles(results)
    return {**tiles, "alphabet": "".join(sorted(set("".join(texts)))), "keeps_order": bool(tiles),
            "keeps_case": bool(tiles)
            and any(text.upper() != text != text.lower() for text in texts)}


def describe_calls(bench: Bench, results: list[Result]) -> Record:
    """Adds to each case all that the key did in it. Returns what holds for the whole task."""
    values = describe_values(results, bench.prose.pieces)
    changed = {name for _, seen, _ in results for name in seen["changed"]}
    facts = [bench.prose.taken_from(seen["said"][0]) for _, seen, _ in results]
    style = style_of(facts)
    rows = [telling_rows(bare_rows(text, style)) for text in facts]
    constant = set(rows[0]).intersection(*rows)
    prints = any(seen["said"][0].strip() for _, seen, _ in results)
    for (case, seen, _), own in zip(results, rows):
        if changed and "draws" not in case:
            case["state"] = {name: value
                             for name, value in seen["state"].items() if name in changed}
        if prints and "turns" not in case and "draws" not in case:
            case.update(text=seen["said"][0], facts=[row for row in own if row not in constant])
    has_effects = any(key in case for case, _, _ in results
                      for key in ("returns", "draws", "state", "turns"))
    return {**values, **style, "only_prints": not has_effects, "is_seen": has_effects or prints}


def shown_case(name: str, case: Record) -> Record:
    """What the handed-out documents say of it."""
    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [written(item) for item in value]
        return {"python": value["text"]} if isinstance(value, dict) else value
    lines = case.get("setup", "").splitlines() + [call_text(name, case["arguments"])]
    shown: Record = {"call": "; ".join(lines)}
    if case.get("returns") is not None:
        shown["result"] = written(case["returns"])
    if case.get("text", "").strip():
        shown["prints"] = case["text"].splitlines()
    return shown
