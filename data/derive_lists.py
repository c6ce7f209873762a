#!/usr/bin/env python3
"""Derive the generated French lists, beside this script, from Grammalecte and Lexique."""

import argparse
import lzma
import re
import sys
import tarfile
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from corrections import InputError, fold, read_corrections, read_unfit, reject, write_lines

DATA = Path(__file__).resolve().parent
EXCLUDED = DATA / "excluded_targets.txt"
ADDED = DATA / "added_targets.txt"
UNFIT = DATA / "unfit_lemmas.txt"

LEXICON = "lexicons/French.lex"
DICTIONARY = "gc_lang/fr/dictionnaire/orthographe/FRANCAIS.dic"

# Past this row of the lexicon, most lemmas are unknown to a 15-year-old.
COMMON_ROWS = 30_000

PLAYABLE = re.compile(r"[A-Z]{4,12}")
# Names, prefixes and suffixes, fragments such as "jusqu", and unit symbols such as "kcal".
NOT_A_WORD = re.compile(r":M|:Z|:F|;S")
# Noun, adjective, adverb, infinitive. The lookahead keeps out :NM, a name with an article.
TARGET_CLASS = re.compile(r":[NAWY](?![A-Za-z])")
# Noun, adjective, past participle.
DECLINED = re.compile(r":[NAQ](?![A-Za-z])")
# 1990 and marginal spellings: they would bring in a second spelling of the same target.
VARIANT_SPELLINGS = ("/R", "/A", "/X")
SLANG = {"arg", "argot", "fam", "péj", "pej"}
REGIONAL = {"afr", "belg", "helv", "québ", "rég", "reg"}

NOTICE = """\
# Derived by derive_lists.py from the Grammalecte 7.5 lexicon, by Olivier R. and contributors
# (https://grammalecte.net/). Generated file: see README.md to change it.
# This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy
# of the MPL was not distributed with this file, You can obtain one at http://mozilla.org/MPL/2.0/.
"""
LEXIQUE_NOTICE = """\
# Five-letter words that guesses.txt lacks. Derived by derive_lists.py from Lexique, by Boris New
# and Christophe Pallier (http://www.lexique.org/), under the licence CC BY-SA 4.0
# (https://creativecommons.org/licenses/by-sa/4.0/). Generated file: see README.md to change it.
"""


class Row(NamedTuple):
    """A row of the lexicon whose form is an accepted guess."""

    number: int
    word: str
    form: str
    lemma: str
    tags: str


def read_member(archive: Path, name: str) -> list[str]:
    try:
        with tarfile.open(archive) as tar:
            member = tar.extractfile(name)
            if member is None:
                raise KeyError(name)
            return member.read().decode("utf-8").splitlines()
    except KeyError:
        raise InputError(f"{archive} holds no {name}: see README.md for its contents") from None
    except (tarfile.TarError, lzma.LZMAError, EOFError, UnicodeDecodeError):
        raise InputError(f"{archive} is damaged or is not a tar archive") from None


def accepted_rows(lexicon: Iterable[str]) -> list[Row]:
    rows = []
    entries = (line.split("\t") for line in lexicon if line and not line.startswith("#"))
    for number, fields in enumerate(entries, start=1):
        if len(fields) != 3:
            raise InputError(f"{LEXICON}: row {number} is not a form, a lemma and tags")
        form, lemma, tags = fields
        word = fold(form)
        # A capital anywhere marks a name or an acronym.
        if form.islower() and PLAYABLE.fullmatch(word) and not NOT_A_WORD.search(tags):
            rows.append(Row(number, word, form, lemma, tags))
    return rows


def slang_and_regional(dictionary: Iterable[str]) -> set[str]:
    """Return the lemmas that have no standard entry; only FRANCAIS.dic has usage labels."""
    marked: set[str] = set()
    standard: set[str] = set()
    for line in dictionary:
        head, *fields = line.split("\t")
        labels = {field[3:] for field in fields if field.startswith("lx:")}
        (marked if labels & (SLANG | REGIONAL) else standard).add(head.partition("/")[0])
    return marked - standard


def is_target_lemma(row: Row, nonstandard: set[str]) -> bool:
    return (
        row.form == row.lemma
        and TARGET_CLASS.search(row.tags) is not None
        and not row.tags.endswith(VARIANT_SPELLINGS)
        and row.lemma not in nonstandard
    )


def kind_of(row: Row) -> str:
    if row.form != row.lemma and DECLINED.search(row.tags):
        return "I"
    return "C" if row.form != row.lemma and ":V" in row.tags else "L"


def kinds_of(guesses: list[str], rows: list[Row]) -> str:
    """Return a letter for each guess. A homograph takes the kind that games draw most."""
    readings: dict[str, set[str]] = {word: set() for word in guesses}
    for row in rows:
        readings[row.word].add(kind_of(row))
    return "".join(min(kinds, key="LIC".index) for kinds in readings.values())


def added_guesses(lexique: Path, guesses: list[str]) -> list[str]:
    """Only of Le Mot's length: the games of longer words have needed none."""
    lines = lexique.read_text(encoding="utf-8").splitlines()[1:]
    words = {fold(line.partition("\t")[0]) for line in lines}.difference(guesses)
    return sorted(word for word in words if re.fullmatch("[A-Z]{5}", word))


def unfit_words(targets: list[str], rows: list[Row], added: list[str]) -> list[str]:
    """One unfit reading is enough, except for a target or a form that is listed as harmless."""
    unfit = read_unfit(UNFIT)
    lemmas = [(row.word, row.lemma) for row in rows] + [(word, word.lower()) for word in added]
    reject(UNFIT, unfit.lemmas - {lemma for _, lemma in lemmas}, "not the lemma of a guess")
    forms = {word for word, lemma in lemmas if lemma in unfit.lemmas}
    reject(UNFIT, unfit.harmless - forms, "not a form of an unfit lemma")
    return sorted(forms.difference(unfit.harmless, targets))


def accented_targets(targets: list[str], rows: list[Row]) -> list[str]:
    """Of the forms that fold alike, take a headword in its usual spelling, then the commonest."""

    def preference(row: Row) -> tuple[bool, bool, int]:
        is_headword = row.form == row.lemma and TARGET_CLASS.search(row.tags) is not None
        return not is_headword, row.tags.endswith(VARIANT_SPELLINGS), row.number

    forms: dict[str, str] = {}
    for row in sorted(rows, key=preference):
        forms.setdefault(row.word, row.form)
    return [forms[word] for word in sorted(targets) if not forms[word].isascii()]


def derive(archive: Path, rows: list[Row]) -> tuple[list[str], list[str]]:
    """Return the guesses and the targets, both by falling frequency."""
    excluded = read_corrections(EXCLUDED)
    added = read_corrections(ADDED)
    nonstandard = slang_and_regional(read_member(archive, DICTIONARY))

    # A dict keeps the order of first insertion, so a word ranks by its first row.
    guesses = list(dict.fromkeys(row.word for row in rows))
    common = {
        row.word for row in rows if row.number <= COMMON_ROWS and is_target_lemma(row, nonstandard)
    }

    reject(ADDED, added.difference(guesses), "not an accepted guess")
    reject(ADDED, added & common, "already selected by the rules")
    reject(EXCLUDED, excluded - common, "would not have been a target")

    targets = (common - excluded) | added
    return guesses, [word for word in guesses if word in targets]


def write_list(name: str, title: str, words: list[str]) -> None:
    header = f"# {title}, one a line, by falling frequency.\n{NOTICE}"
    write_lines(DATA / name, header, words)
    print(f"{name}: {len(words)} words, {sum(len(word) == 6 for word in words)} of six letters")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, metavar="ARCHIVE", help="grammalecte-7.5.tar.xz")
    parser.add_argument("lexique", type=Path, metavar="TABLE", help="Lexique, as a .tsv file")
    arguments = parser.parse_args()
    try:
        rows = accepted_rows(read_member(arguments.archive, LEXICON))
        guesses, targets = derive(arguments.archive, rows)
        added = added_guesses(arguments.lexique, guesses)
        unfit = unfit_words(targets, rows, added)
        write_lines(DATA / "added_guesses.txt", LEXIQUE_NOTICE, added)
        write_list("guesses.txt", "French words accepted as guesses", guesses)
        write_list("targets.txt", "Common French lemmas used as targets", targets)
        title = "# Every form of the lemmas of unfit_lemmas.txt.\n"
        write_lines(DATA / "unfit_words.txt", title + NOTICE, unfit)
        title = "# A letter for each word of guesses.txt: Lemma, Inflected or Conjugated.\n"
        write_lines(DATA / "kinds.txt", title + NOTICE, textwrap.wrap(kinds_of(guesses, rows), 100))
        title = "# The targets that have an accent or a ligature, as they are written.\n"
        write_lines(DATA / "accented_targets.txt", title + NOTICE, accented_targets(targets, rows))
    except (InputError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
