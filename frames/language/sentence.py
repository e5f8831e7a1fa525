"""A message's tokens, while patterns are giving them their meanings, roles and signs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from attrs import evolve

from ..model.message import Word
from .patterns import Layer, Match
from .tokens import REASON, Kind, Token, tags_of
from .words import Words

Replacement = tuple[int, int, str, Any]
"""The position of a first token and of the one after the last, and the tag and the meaning that they get."""

_START, _END = attrgetter("start"), attrgetter("end")


class Sentence:
    def __init__(self, words: Words, text: str) -> None:
        self.words, self.text = words, text
        self.tokens = words.tokens(text) if text else []
        self.tags = tags_of(self.tokens)
        """Every tag that a token has, or has had."""
        self.tags.add("start")
        self.has_negation = False
        self._codes = ""

    def under(self, start: int, end: int) -> tuple[int, int]:
        """The positions of the first token in this stretch of the text, and of the one after the last."""
        first = bisect_right(self.tokens, start, key=_END)
        return first, bisect_left(self.tokens, end, first, key=_START) if start < end else first

    def has(self, at: int, *tags: str) -> bool:
        return 0 <= at < len(self.tokens) and not self.tokens[at].tags.isdisjoint(tags)

    @property
    def has_small_talk(self) -> bool:
        return any(token.role == REASON and "content" in token.tags for token in self.tokens)

    def written(self, first: Token, last: Token | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def explained(self) -> tuple[Word, ...]:
        """The words as they were written, each with what explains it."""
        return tuple(
            Word(self.written(token), token.start, token.end, token.why) for token in self.tokens if token.word
        )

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
            first = max(first, passed)
            passed = max(first, stop)
            new.append(self._merged(first, stop, self.words.made[tag], meaning))
        if new:
            self.tokens, self._codes = new + old[passed:], ""

    def _merged(self, first: int, stop: int, kind: Kind, meaning: Any) -> Token:
        self.tags |= kind.tags
        if not (run := self.tokens[first:stop]):
            start = self.tokens[first].start if first < len(self.tokens) else len(self.text)
            return Token("", start, start, *kind, meaning)
        last = run[-1]
        return Token(
            " ".join([token.word for token in run]), run[0].start, last.end, *kind, meaning, last.role, last.sign
        )

    def take_apart(self, at: int) -> None:
        """Make words again of a token that a pattern made."""
        whole = self.tokens[at]
        words = self.words.tokens(self.written(whole))
        self.tokens[at : at + 1] = [
            evolve(word, start=whole.start + word.start, end=whole.start + word.end, role=whole.role, sign=whole.sign)
            for word in words
        ]
        self._codes = ""

    def mark_as_change(self, token: Token) -> None:
        """From now on, this value is written, and picks nothing."""
        token.tags, token.code, _ = self.words.made["CHANGE"]

    def rewrite(self, layers: Sequence[Layer]) -> None:
        """Replace each match by one token."""
        for layer in layers:
            if not self.tags.isdisjoint(layer.needs) and (matches := self.found(layer)):
                self.replace(list(self._replacements(matches)))

    def _replacements(self, matches: list[Match]) -> Iterator[Replacement]:
        for pattern, captures, first, stop in matches:
            if pattern.meaning is None:
                yield first, stop, pattern.makes, None
            elif (meaning := pattern.meaning(self.words, *captures)) is not None:
                yield first, stop, pattern.makes, meaning

    def give_roles(self, layers: Sequence[Layer]) -> None:
        for match in self._found_by_any(layers):
            for token in chain(*match.captures):
                token.role = match.pattern.makes

    def give_signs(self, layers: Sequence[Layer]) -> None:
        for match in self._found_by_any(layers):
            for token in match.captures[0]:
                token.sign, self.has_negation = -token.sign, True

    def found(self, layer: Layer) -> list[Match]:
        if not self._codes:
            self._codes = self.words.encoded(self.tokens)
        return [layer.match(each, self.tokens) for each in layer.find(self._codes)]

    def _found_by_any(self, layers: Sequence[Layer]) -> list[Match]:
        return [match for layer in layers if not self.tags.isdisjoint(layer.needs) for match in self.found(layer)]
