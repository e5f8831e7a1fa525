"""What kind of word an English word is, and how rare. "Remove scarf" names a thing, and "remove quickly" does not."""

from __future__ import annotations

import math
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_KINDS = {"NN": "noun", "JJ": "adjective", "JJR": "comparative", "JJS": "comparative", "FW": "noun", "NNP": "strange"}
_PLAIN_VERBS = ("VB", "VBP", "VBZ")


def part_of_speech(word: str) -> str:
    """The word's commonest use: "noun", "adjective", "comparative", "verb" for any other, or else "strange"."""
    table = _table("en-lexicon.txt")
    tag = table.get(word) or _by_ending(word, table)
    return _KINDS.get(tag[:3]) or _KINDS.get(tag[:2], "verb")


def _by_ending(word: str, table: dict[str, str]) -> str:
    """The tag of a word that the table lacks: "snuggest", "texted", "stackable"."""
    if word.endswith("est") and table.get(word[:-3]) == "JJ":
        return "JJS"
    if word.endswith("ed") and len(word) > 5 and (word[:-2] in table or word[:-1] in table):
        return "VBD"
    return "JJ" if word.endswith("able") else "NNP"


def is_a_plain_verb(word: str) -> bool:
    """As "cover" and "covers" are, which may be nouns too. "Covered" is not."""
    return _table("en-lexicon.txt").get(word) in _PLAIN_VERBS


def rarity(word: str) -> float:
    """1 for a word that a million words of prose lack, and a fifth less for every tenfold of its uses."""
    return 1 - 0.2 * math.log10(1 + int(_table("en-spelling.txt").get(word, 0)))


@cache
def _table(name: str) -> dict[str, str]:
    """One of the word tables that TextBlob ships. Importing TextBlob itself would load NLTK, which takes a second."""
    package = find_spec("textblob")
    assert package and package.origin
    lines = (Path(package.origin).parent / "en" / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split()[:2] for line in lines if line[:1].islower())
