"""A message's tokens, while patterns are giving them their meanings, roles and signs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from .patterns import Layer, Pattern
from .tokens import Token
from .words import Words

Replacement = tuple[int, int, str, Any]
"""The position of a first token and of the one after the last, and the tag and the meaning that they get."""

_START, _END, _CODE, _TAGS = (attrgetter(name) for name in ("start", "end", "code", "tags"))


class Match(NamedTuple):
    pattern: Pattern
    captures: list[list[Token]]
    first: int
    stop: int


class Sentence:
    def __init__(self, words: Words, text: str) -> None:
        self.words, self.text = words, text
        self.tokens = words.tokens(text) if text else []
        self.tags: set[str] = set().union(*map(_TAGS, self.tokens))
        """Every tag that a token has, or has had."""
        self._codes = ""

    def under(self, start: int, end: int) -> tuple[int, int]:
        """The positions of the first token in this stretch of the text, and of the one after the last."""
        first = bisect_right(self.tokens, start, key=_END)
        return first, bisect_left(self.tokens, end, first, key=_START) if start < end else first

    def has(self, at: int, *tags: str) -> bool:
        return 0 <= at < len(self.tokens) and not self.tokens[at].tags.isdisjoint(tags)

    def written(self, first: Token, last: Token | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def has_capital(self, token: Token) -> bool:
        """Whether a word has a capital that neither a sentence's start nor the caps lock explains."""
        if not self.text[token.start : token.start + 1].isupper():
            return False
        before = self.text[max(0, token.start - 10) : token.start].rstrip(" \"'‘“¿¡")
        return before[-1:] not in ".!?\n" and not self.text[max(0, token.start - 10) : token.end + 10].isupper()

    def replace(self, replacements: Sequence[Replacement]) -> None:
        """They must come in order. An empty one, or one whose tokens an earlier one took, makes an empty token."""
        old, new, passed = self.tokens, [], 0
        for first, stop, tag, meaning in replacements:
            new += old[passed:first]
            first, kind = max(first, passed), self.words.made[tag]
            if first < stop:
                word = old[first].word if first + 1 == stop else " ".join([each.word for each in old[first:stop]])
                start, end, last = old[first].start, old[stop - 1].end, old[stop - 1]
                new.append(Token(word, start, end, *kind, meaning, last.role, last.sign))
            else:
                start = old[first].start if first < len(old) else len(self.text)
                new.append(Token("", start, start, *kind, meaning))
            passed = max(first, stop)
            self.tags |= kind.tags
        if replacements:
            self.tokens, self._codes = new + old[passed:], ""

    def mark_as_change(self, token: Token) -> None:
        """From now on, this value is written, and picks nothing."""
        token.tags, token.code, _ = self.words.made["CHANGE"]

    def rewrite(self, *layers: Layer) -> None:
        """Replace each match by one token."""
        for layer in layers:
            replacements = []
            for pattern, captures, first, stop in self.found(layer):
                meaning = pattern.meaning(self.words, *captures) if pattern.meaning else None
                if meaning is not None or not pattern.meaning:
                    replacements.append((first, stop, pattern.makes, meaning))
            if replacements:
                self.replace(replacements)

    def give_roles(self, layers: Sequence[Layer]) -> None:
        for layer in layers:
            for match in self.found(layer):
                for token in chain(*match.captures):
                    token.role = match.pattern.makes

    def give_signs(self, layers: Sequence[Layer]) -> None:
        for layer in layers:
            for match in self.found(layer):
                for token in match.captures[0]:
                    token.sign = -token.sign

    def found(self, layer: Layer) -> list[Match]:
        matches = []
        for match in layer.matches(self._codes or self._encode()):
            pattern, start, groups = layer.rules[match.lastindex]
            captures = [self._slice(match.span(group)) for group in groups]
            matches.append(Match(pattern, captures, match.start(start) - 1, match.end() - 1))
        return matches

    def _slice(self, span: tuple[int, int]) -> list[Token]:
        return self.tokens[span[0] - 1 : span[1] - 1] if span[0] > 0 else []

    def _encode(self) -> str:
        ends = self.words.unlisted
        self._codes = f"{ends['start stop'].code}{''.join(map(_CODE, self.tokens))}{ends['end stop'].code}"
        return self._codes
