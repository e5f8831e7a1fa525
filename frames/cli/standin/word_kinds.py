"""What the library's word lists know of a word, so that an example with "remove" also teaches "ditch"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from ...domain.word_lists import built_in
from .entities import tokens

_TOO_BROAD = ("common", "fillers", "stemmer")
_ORDERS = ("%adding", "%removing", "%^swaps", "%^making", "%^undo", "%instead")
_LONGEST_PHRASE = 4


def kinds_in(words: Sequence[str]) -> Iterator[str]:
    """The lists that hold the longest phrase at each word. The first word tells most, so its lists count apart too."""
    for at in range(len(words)):
        phrases = (" ".join(words[at : at + length]) for length in range(_LONGEST_PHRASE, 0, -1))
        kinds = next(filter(None, map(_lists().get, phrases)), [])
        yield from (f"{mark}{kind}" for kind in kinds for mark in (("%", "%^") if at == 0 else ("%",)))


def has_an_order(words: Sequence[str]) -> bool:
    return any(kind in _ORDERS for kind in kinds_in(words))


def is_a_number(word: str) -> bool:
    """ "One" is more often the "one" of "the red one"."""
    return word.isdigit() or (word != "one" and "numbers" in _lists().get(word, ()))


@cache
def _lists() -> dict[str, list[str]]:
    lists = defaultdict(list)
    for name, rows in built_in("en").items():
        for row in rows if name not in _TOO_BROAD else ():
            for phrase in row if isinstance(row, list) else [row]:
                lists[" ".join(tokens(phrase))].append(name)
    return dict(lists)
