"""The matcher: a pattern is a regular expression over tokens.

In a pattern's shape, a name stands for one token: from the word list of that name, of a class such as `noun`, or
one that an earlier layer has made, such as `NAME`. `.` is any token. `[...]` captures, and `(...)` only groups.
`[]` captures nothing. What stands before an `@` must be there, and stays as it is.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import frozen

from .words import Words

_PIECE = re.compile(r"\(\?<?[=!]|\{[\d,]+\}|\w+|\S")
_SIGNS = {"(": "(?:", "[": "(", "]": ")", "@": "()"}

# For `Pattern.when`.
EDITING = ("remove", "update")
CHOOSING = ("switch", "copy", "update")
BROWSING = ("switch", "populate")
LOOKING, COUNTING, RECOUNTING = ("populate",), ("counting",), ("recounting",)


class Pattern(NamedTuple):
    name: str
    shape: str
    makes: str
    """The tag of the token that replaces the match or, in a layer of roles, the role of what it captures."""
    example: str
    meaning: Callable[..., Any] | None = None
    """Takes the words and the tokens of each capture. If it gives `None`, the tokens stay as they are."""
    when: tuple[str, ...] = ()
    """The pattern holds only under these: an intent's action, or "counting" where a line has a count."""


@frozen(eq=False)
class Grammar:
    """A language's patterns. In a layer, the leftmost match wins, and then the pattern that is listed first."""

    shorthands: Mapping[str, str]
    figures: Sequence[Sequence[Pattern]]
    pointers: Sequence[Sequence[Pattern]]
    counts: Sequence[Pattern]
    lone_numbers: Sequence[Pattern]
    roles: Sequence[Sequence[Pattern]]
    """A later layer overrules an earlier one."""
    negations: Sequence[Sequence[Pattern]]
    """Each layer turns the sign of what it captures."""
    swaps: Sequence[Pattern]

    def __iter__(self) -> Iterator[Pattern]:
        layers = (
            *self.figures,
            *self.pointers,
            self.counts,
            self.lone_numbers,
            *self.roles,
            *self.negations,
            self.swaps,
        )
        return (pattern for layer in layers for pattern in layer)


class _Rule(NamedTuple):
    pattern: Pattern
    start: int
    """The group at whose start the replacement begins."""
    captures: list[int]


class Layer:
    """Patterns compiled into one expression over the tokens' codes."""

    def __init__(self, patterns: Sequence[Pattern], grammar: Grammar, words: Words, modes: frozenset[str]) -> None:
        self.rules: dict[int | None, _Rule] = {}
        expressions, group = [], 1
        for pattern in patterns:
            if not pattern.when or modes.intersection(pattern.when):
                pieces = list(_expanded(pattern.shape, grammar.shorthands))
                groups = list(enumerate((piece for piece in pieces if piece in "[@"), group + 1))
                start = next((number for number, piece in groups if piece == "@"), group)
                self.rules[group] = _Rule(pattern, start, [number for number, piece in groups if piece == "["])
                expressions.append(f"({''.join(_translated(piece, words) for piece in pieces)})")
                group += len(groups) + 1
        self.matches = re.compile("|".join(expressions) or "(?!)", re.DOTALL).finditer


class Layers:
    """A grammar, compiled for one bot's words and one kind of intent."""

    def __init__(self, grammar: Grammar, words: Words, modes: frozenset[str]) -> None:
        def compiled(*layers: Sequence[Pattern]) -> list[Layer]:
            return [Layer(patterns, grammar, words, modes) for patterns in layers]

        self.figures, self.pointers = compiled(*grammar.figures), compiled(*grammar.pointers)
        self.roles, self.negations = compiled(*grammar.roles), compiled(*grammar.negations)
        self.counts, self.lone_numbers, self.swaps = compiled(grammar.counts, grammar.lone_numbers, grammar.swaps)


layers_for = lru_cache(maxsize=256)(Layers)


def _expanded(shape: str, shorthands: Mapping[str, str]) -> Iterator[str]:
    for piece in _PIECE.findall(shape):
        yield from _expanded(f"({shorthands[piece]})", shorthands) if piece in shorthands else [piece]


def _translated(piece: str, words: Words) -> str:
    if not piece[0].isalpha():
        return _SIGNS.get(piece, piece)
    return f"[{re.escape(words.codes(piece)) or chr(0xFFFF)}]"
