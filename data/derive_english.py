#!/usr/bin/env python3
"""Derive the generated lists of english/ from SCOWL, word-list and wordfreq."""

import argparse
import re
import sys
import textwrap
from pathlib import Path

from corrections import InputError, fold, read_corrections, read_unfit, reject, write_lines

ENGLISH = Path(__file__).resolve().parent / "english"
UNFIT = ENGLISH / "unfit_lemmas.txt"
EXCLUDED = ENGLISH / "excluded_targets.txt"

# Lower-case words only: SCOWL keeps names, abbreviations and contractions in other files.
SPELLINGS = ("english", "american", "variant_1", "variant_2", "british")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
LARGEST_TARGET_SIZE = 35
# Words of this size are only accepted, so they are kept for the one length that Wordle has.
OBSCURE_SIZE = 80
WORDLE_LENGTH = 5
# The size of a word that only word-list has.
UNSIZED = 95
KINDS = ("target", "lemma", "inflected", "conjugated")

NOTICE = """\
# Derived by derive_english.py from SCOWL, copyright Kevin Atkinson and others, and from word-list,
# copyright Sindre Sorhus: see COPYRIGHT. Generated file: see ../README.md to change it.
"""
FREQUENCY_NOTICE = """\
# English words, under 100 times their Zipf frequency. Derived by derive_english.py from wordfreq,
# by Robyn Speer, under CC BY-SA 4.0: see COPYRIGHT. Generated file: see ../README.md to change it.
"""


def read_sizes(folder: Path) -> dict[str, int]:
    """Return each word with the size of the smallest list that holds it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            path = folder / f"{spelling}-words.{size}"
            # The games spell as Americans do, so another spelling counts as a rare word.
            counted = size if spelling in ("english", "american") else max(size, 70)
            for word in fold(path.read_text(encoding="utf-8")).split():
                if re.fullmatch("[A-Z]+", word):
                    sizes[word] = min(sizes.get(word, counted), counted)
    return sizes


def read_added(word_list: Path, scowl: Path, sizes: dict[str, int]) -> dict[str, int]:
    """Return the words of Wordle's length that SCOWL lacks, or has only as abbreviations."""
    words = set(fold(word_list.read_text(encoding="utf-8")).split()).difference(sizes)
    added = {word: UNSIZED for word in words if len(word) == WORDLE_LENGTH}
    for size in reversed(SIZES):
        listed = (scowl / f"english-abbreviations.{size}").read_text(encoding="utf-8").split()
        folded = {fold(word) for word in listed if word.islower()}
        added.update(dict.fromkeys(folded.intersection(added), size))
    return added


def frequency_lines(path: Path, words: list[str]) -> list[str]:
    """`path` has a word and its Zipf frequency on each line."""
    known = set(words)
    groups: dict[int, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        word, _, zipf = line.rpartition(" ")
        if word.isascii() and word.upper() in known:
            groups.setdefault(round(100 * float(zipf)), []).append(word.upper())
    lines = []
    for level, group in sorted(groups.items(), reverse=True):
        lines += [f"[{level}]", *textwrap.wrap(" ".join(sorted(group)), 100)]
    return lines


def with_s(stem: str) -> set[str]:
    if re.search("[^AEIOU]Y$", stem):
        return {stem[:-1] + "IES"}
    if re.search("(S|X|Z|CH|SH)$", stem):
        return {stem + "ES"}
    return {stem + "S", stem + "ES"} if stem.endswith("O") else {stem + "S"}


def with_ending(stem: str, ending: str) -> set[str]:
    """Add an ending that starts with a vowel."""
    if stem.endswith("E"):
        return {stem[:-1] + ending}
    if re.search("[^AEIOU]Y$", stem) and ending != "ING":
        return {stem[:-1] + "I" + ending}
    if re.fullmatch("[^AEIOU]*[AEIOU][^AEIOUWXY]", stem):
        return {stem + stem[-1] + ending}
    return {stem + ending, stem + stem[-1] + ending}


def inflections(stem: str) -> set[str]:
    endings = ("ED", "ING", "ER", "EST") if stem.endswith("Y") else ("ED", "ING")
    return {stem}.union(with_s(stem), *(with_ending(stem, ending) for ending in endings))


def find_kinds(sizes: dict[str, int]) -> dict[str, str]:
    """SCOWL has no grammar, so a form is known by its ending and by a stem about as common."""
    kinds: dict[str, str] = {}
    for stem, size in sizes.items():
        if len(stem) < 3:
            continue
        for kind, forms in ("inflected", with_s(stem)), ("conjugated", with_ending(stem, "ED")):
            for form in forms:
                if form in sizes and size <= max(sizes[form], 50):
                    kinds[form] = kind
    return kinds


def derive(folder: Path, word_list: Path) -> tuple[list[str], list[str]]:
    """Return the lines of words.txt and of unfit_words.txt."""
    sizes = read_sizes(folder)
    added = read_added(word_list, folder, sizes)
    kinds = find_kinds(sizes)
    sizes.update(added)
    kinds.update({word: kind for word, kind in find_kinds(sizes).items() if word in added})
    words = sorted(
        word
        for word, size in sizes.items()
        if (4 <= len(word) <= 12 if size < OBSCURE_SIZE else len(word) == WORDLE_LENGTH)
    )
    unfit = read_unfit(UNFIT)
    lemmas = {fold(lemma) for lemma in unfit.lemmas}
    reject(UNFIT, lemmas.difference(sizes), "not an accepted word")
    forms = {form for lemma in lemmas for form in inflections(lemma)}.intersection(words)
    reject(UNFIT, unfit.harmless - forms, "not a form of an unfit lemma")
    forms -= unfit.harmless

    targets = {word for word in words if sizes[word] <= LARGEST_TARGET_SIZE}
    targets = targets.difference(forms, kinds, added)
    excluded = read_corrections(EXCLUDED)
    reject(EXCLUDED, excluded - targets, "would not have been a target")
    targets -= excluded
    groups: dict[tuple[bool, int, int], list[str]] = {}
    for word in words:
        kind = kinds.get(word, "target" if word in targets else "lemma")
        groups.setdefault((word in added, sizes[word], KINDS.index(kind)), []).append(word)
    lines = []
    for (is_added, size, number), group in sorted(groups.items()):
        lines += [f"[{size} {KINDS[number]}{' added' if is_added else ''}]", *group]
    return lines, sorted(forms)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="/usr/share/dict/scowl")
    parser.add_argument("word_list", type=Path, metavar="WORDS", help="words.txt of word-list")
    parser.add_argument("zipf", type=Path, metavar="ZIPF", help="frequencies: see README.md")
    arguments = parser.parse_args()
    try:
        lines, unfit = derive(arguments.folder, arguments.word_list)
        title = "# English words, under their SCOWL size and their kind.\n"
        write_lines(ENGLISH / "words.txt", title + NOTICE, lines)
        title = "# Every form of the words of unfit_lemmas.txt.\n"
        write_lines(ENGLISH / "unfit_words.txt", title + NOTICE, unfit)
        frequencies = frequency_lines(arguments.zipf, lines)
        write_lines(ENGLISH / "frequencies.txt", FREQUENCY_NOTICE, frequencies)
    except (InputError, OSError, ValueError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    print(f"{sum(not line.startswith('[') for line in lines)} words, {len(unfit)} of them unfit")
    return 0


if __name__ == "__main__":
    sys.exit(main())
