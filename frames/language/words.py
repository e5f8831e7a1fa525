"""Finding the words that point at frames in a text."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

from ..model.settings import NUMBERED_LISTS, WordLists
from ..model.values import UNSPACED_SCRIPT, fold

# Python's \w leaves out combining marks, which many scripts write their vowels with.
_MARKS = "\u0300-\u036f\u0590-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_TOKEN = re.compile(rf"[{UNSPACED_SCRIPT}]|(?:[^\W{UNSPACED_SCRIPT}]|[{_MARKS}])+|\S")
_ASCII_TOKEN = re.compile(r"\w+|\S")


class Word(NamedTuple):
    """A known phrase in a text. `kind` is its list, and `detail` its number or slot."""

    kind: str
    detail: Any
    text: str
    start: int
    end: int


class Words:
    """A bot's word lists, and the search for them in a message."""

    def __init__(self, given: WordLists) -> None:
        lists = given.lists
        self.something_else = str(next(iter(lists["something_else"]), "…"))
        self.either_or = str(next(iter(lists["or"]), "/"))
        self.fillers = frozenset(fold(word) for word in lists["fillers"])
        self._numbers = lists["numbers"]
        self._phrases: dict[tuple[str, ...], tuple[str, Any]] = {}
        for kind in NUMBERED_LISTS:
            for position, phrases in enumerate(lists[kind], 1):
                self._phrases.update({_tokens(phrase): (kind, position) for phrase in phrases})
        for kind in lists:
            if kind not in ("fillers", "it", "the", *NUMBERED_LISTS):
                meaning = ("separators" if kind == "or" else kind, None)
                self._phrases.update({_tokens(phrase): meaning for phrase in lists[kind]})
        self._phrases.update({_tokens(phrase): meaning for phrase, meaning in given.extremes.items()})
        self._lengths: dict[str, dict[int, None]] = {}  # of the phrases that start with a token, longest first
        for phrase in sorted(filter(None, self._phrases), key=len, reverse=True):
            self._lengths.setdefault(phrase[0], {})[len(phrase)] = None

    def spellings(self, value: object) -> list[str]:
        """The words for a small whole number."""
        text = str(value).removesuffix(".0")
        known = len(text) < 4 and text.isdecimal() and 1 <= int(text) <= len(self._numbers)
        return list(self._numbers[int(text) - 1]) if known else []

    def find(self, text: str) -> list[Word]:
        """The known phrases in `text`, from left to right. The longest phrase wins."""
        written = list((_ASCII_TOKEN if text.isascii() else _TOKEN).finditer(text))
        tokens = tuple([fold(token[0]) for token in written])
        found, passed = [], 0
        for at, token in enumerate(tokens):
            for length in self._lengths.get(token, ()) if at >= passed else ():
                if meaning := self._phrases.get(phrase := tokens[at : at + length]):
                    passed = at + len(phrase)
                    start, end = written[at].start(), written[passed - 1].end()
                    found.append(Word(*meaning, text[start:end], start, end))
                    break
        return found


@lru_cache(maxsize=64)
def words_in(lists: WordLists) -> Words:
    return Words(lists)


def _tokens(phrase: str) -> tuple[str, ...]:
    return tuple(fold(token) for token in _TOKEN.findall(phrase))
