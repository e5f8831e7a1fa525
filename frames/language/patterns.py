"""The matcher: a pattern is a regular expression over tokens.

In a pattern's shape, a name stands for one token: from the word list of that name, of a class such as `noun`, or
one that an earlier layer has made, such as `NAME`. `.` is any token. `[...]` captures, and `(...)` only groups.
`[]` captures nothing. What stands before an `@` must be there, and stays as it is.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from attrs import frozen

from .tokens import Token
from .words import Words

_PIECE = re.compile(r"\(\?<?[=!]|\{[\d,]+\}|\w+|\S")
_CAPTURING = {"(": "(?:", "[": "(", "]": ")", "@": "(?P<start>)"}
_FINDING = {"(": "(?:", "[": "(?:", "]": ")", "@": ""}
_ALWAYS = frozenset(("start",))
_EVERYDAY = ("the", "links", "number", "things", "adjective", "noun", "VALUE", "word", "content", "talk", "start")
"""Tags that many messages have, the commonest last."""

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


class Match(NamedTuple):
    pattern: Pattern
    captures: list[list[Token]]
    first: int
    stop: int


class Layer:
    """Patterns compiled into one expression over the tokens' codes.

    Every group slows an expression down, so this one only finds the matches. A pattern's own gives the captures.
    """

    def __init__(self, patterns: Sequence[Pattern], grammar: Grammar, words: Words, modes: frozenset[str]) -> None:
        self._patterns = [pattern for pattern in patterns if not pattern.when or modes.intersection(pattern.when)]
        shapes = [_expanded(pattern.shape, grammar.shorthands) for pattern in self._patterns]
        either = "|".join(f"(?:{_expression(shape, words, _FINDING)})()" for shape in shapes)
        self.find = re.compile(either or "(?!)", re.DOTALL).finditer
        self.needs = frozenset().union(*(_needs(iter(shape)) for shape in shapes))
        """A message that has none of these tags cannot match."""
        self._own = cache(lambda at: re.compile(_expression(shapes[at], words, _CAPTURING), re.DOTALL))

    def match(self, found: re.Match[str], tokens: list[Token]) -> Match:
        """The codes start with one for the start of the message, so a token's is one place further on."""
        assert found.lastindex
        own = self._own(found.lastindex - 1).match(found.string, found.start())
        assert own
        (first, stop), *spans = own.regs
        if at := own.re.groupindex.get("start"):
            first = spans.pop(at - 1)[0]
        captures = [tokens[start - 1 : end - 1] if start > 0 else [] for start, end in spans]
        return Match(self._patterns[found.lastindex - 1], captures, first - 1, stop - 1)


class Layers:
    """A grammar, compiled for one bot's words and one kind of intent."""

    def __init__(self, grammar: Grammar, words: Words, modes: frozenset[str]) -> None:
        def compiled(*layers: Sequence[Pattern]) -> list[Layer]:
            return [Layer(patterns, grammar, words, modes) for patterns in layers]

        counts = grammar.counts if "counting" in modes else ()
        self.meanings = compiled(*grammar.figures, *grammar.pointers, counts, grammar.lone_numbers)
        self.roles, self.negations = compiled(*grammar.roles), compiled(*grammar.negations)
        self.swaps = Layer(grammar.swaps, grammar, words, modes)


layers_for = lru_cache(maxsize=256)(Layers)


def _expanded(shape: str, shorthands: Mapping[str, str]) -> list[str]:
    """The pieces of a shape, with each shorthand written out."""
    pieces: list[str] = []
    for piece in _PIECE.findall(shape):
        pieces += _expanded(f"({shorthands[piece]})", shorthands) if piece in shorthands else [piece]
    return pieces


def _expression(pieces: list[str], words: Words, signs: Mapping[str, str]) -> str:
    return "".join(
        f"[{re.escape(words.codes(piece)) or chr(0xFFFF)}]" if piece[0].isalpha() else signs.get(piece, piece)
        for piece in pieces
    )


def _needs(pieces: Iterator[str]) -> frozenset[str]:
    """The tags of which a match has one: for each alternative up to the closing bracket, those of its rarest part."""
    alternatives = [[_ALWAYS]]
    for piece in takewhile(lambda piece: piece not in ")]", pieces):
        parts = alternatives[-1]
        if piece == "|":
            alternatives.append([_ALWAYS])
        elif piece in "?*" or piece.startswith("{0"):
            parts[-1] = _ALWAYS
        elif piece[0] in "([":
            inside = _needs(pieces)
            parts.append(_ALWAYS if piece.endswith("!") else inside)
        elif piece[0].isalpha() or piece == ".":
            parts.append(_ALWAYS if piece in (".", "stop", "end") else frozenset((piece,)))
    return frozenset().union(*(min(parts, key=_commonness) for parts in alternatives))


def _commonness(tags: frozenset[str]) -> list[bool]:
    return [tag in tags for tag in reversed(_EVERYDAY)]
