"""Cutting a text into words, and joining those that make a listed phrase."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ..model.values import UNSPACED_SCRIPT, fold
from .tokens import Token

# Python's \w leaves out combining marks, which many scripts write their vowels with.
_MARKS = "\u0300-\u036f\u0590-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_NUMBER = r"\d+(?:[.:]\d+|,\d{2,3}(?!\d)){1,9}\w*"  # 1,200 and 9:10pm are one token each
# Compiling this takes a tenth of `import frames`, so it is left to its first use.
_TOKEN = rf"(?i){_NUMBER}|[{UNSPACED_SCRIPT}]|(?:[^\W{UNSPACED_SCRIPT}]|[{_MARKS}])+(?:(?<=n)['’]t\b)?|\S|\n"
_ASCII_TOKEN = re.compile(rf"{_NUMBER}|\w+(?:(?<=n)'t\b)?|\S|\n")

Entry = tuple[frozenset[str], str, str, Any]
"""A token's tags, code, explanation and meaning."""


class Cutter:
    def __init__(self, listed: Collection[str], entry: Callable[[str], Entry]) -> None:
        self._listed, self._entry = listed, entry
        phrases = sorted((phrase.split() for phrase in listed if " " in phrase), key=len)
        self._longest = {(words[0], words[1]): len(words) for words in phrases}
        """For each two words that open a phrase, how many words the longest such phrase has."""

    def tokens(self, text: str) -> list[Token]:
        """All of `text`, from left to right. The longest listed phrase wins."""
        if text.isascii():
            found = list(_ASCII_TOKEN.finditer(text.lower()))
            words = [each[0].replace("'t", "t") for each in found]
        else:
            found = list(re.finditer(_TOKEN, text))
            words = [fold(each[0]).strip(" ").replace("'t", "t") or "·" for each in found]
        tokens = [Token(word, each.start(), each.end(), *self._entry(word)) for word, each in zip(words, found)]
        return tokens if self._longest.keys().isdisjoint(pairwise(words)) else list(self._with_phrases(tokens, words))

    def _with_phrases(self, tokens: list[Token], words: list[str]) -> Iterator[Token]:
        passed = 0
        for at, pair in enumerate(pairwise(words)):
            if (
                pair in self._longest
                and at >= passed
                and (phrase := self._phrase(words[at : at + self._longest[pair]]))
            ):
                yield from tokens[passed:at]
                passed = at + phrase.count(" ") + 1
                yield Token(phrase, tokens[at].start, tokens[passed - 1].end, *self._entry(phrase))
        yield from tokens[passed:]

    def _phrase(self, words: list[str]) -> str:
        """The longest listed phrase that these words start with, if any."""
        while len(words) > 1:
            if (phrase := " ".join(words)) in self._listed:
                return phrase
            words.pop()
        return ""


@lru_cache(maxsize=4096)
def spaced(phrase: str) -> str:
    """A listed phrase as its token spells it: "second - hand" for "Second-hand"."""
    return " ".join(fold(token).replace("'t", "t") for token in re.findall(_TOKEN, phrase))
