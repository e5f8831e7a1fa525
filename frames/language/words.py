"""Cutting a text into terms: the phrases of a bot's word lists, and the words between them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Set
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import Factory, define, frozen

from ..model.settings import NUMBERED_LISTS, FrameIntent, Slot, WordLists
from ..model.values import UNSPACED_SCRIPT, fold

# Python's \w leaves out combining marks, which many scripts write their vowels with.
_MARKS = "\u0300-\u036f\u0590-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_NUMBER = r"\d+(?:[.:]\d+|,\d{2,3}(?!\d)){1,9}\w*"  # 1,200 and 9:10pm are one token each
# Compiling this takes a tenth of `import frames`, so it is left to its first use.
_TOKEN = rf"(?i){_NUMBER}|[{UNSPACED_SCRIPT}]|(?:[^\W{UNSPACED_SCRIPT}]|[{_MARKS}])+(?:(?<=n)['’]t\b)?|\S"
_ASCII_TOKEN = re.compile(rf"{_NUMBER}|\w+(?:(?<=n)'t\b)?|\S")
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vii": "7", "viii": "8", "ix": "9"}

POINTERS = ("last", "before_last", "middle", "other", "all", "back", "everything")
BOUNDS = ("under", "at_most", "over", "at_least", "between", "around")
# A phrase in several of these lists belongs to the last. The other lists say how a word is used, and may overlap.
_PHRASE_LISTS = (
    *("periods", "clock", "clauses", "suggestions", "keep", "than", "or_less", "or_more", *BOUNDS),
    *("without", "refusals", "rejections", "not_negations", *NUMBERED_LISTS, *POINTERS),
    *("something_else", "not", "corrections", "separators", "or", "ignore"),
)
_COMMON_LISTS = (
    "common",
    "fillers",
    "it",
    "pronouns",
    "they",
    "the",
    "indefinite",
    "things",
    "links",
    "questions",
    "on_day",
)
_FOUND = {*POINTERS, "ordinals", "numbers", "something_else", "not", "corrections", "separators", "ignore"}


class Word(NamedTuple):
    """A known phrase in a text. `kind` is its list, and `detail` its number or slot."""

    kind: str
    detail: Any
    text: str
    start: int
    end: int


@define(eq=False)
class Term:
    """A known phrase, or one token. Reading a message fills in the fields after `end`."""

    kind: str
    """The phrase's list, or else "common", "word", "digits" or "mark". Inside an entity it becomes "value"."""
    detail: Any
    word: str
    """Without case and accents."""
    start: int
    end: int
    clause: int = 0
    sign: float = 1
    """Below zero after a negation."""
    after_it: bool = False
    """Whether "it" comes earlier in the clause."""
    asks: bool = False
    """Whether the sentence is a question."""
    is_asked: bool = False
    """The "near the beach" of "is the cheapest near the beach?" is asked about a frame, and picks none."""


class Words:
    """A bot's word lists, and the search for them in a text."""

    def __init__(self, given: WordLists) -> None:
        lists = given.lists
        self.something_else = str(next(iter(lists["something_else"]), "…"))
        self.either_or = str(next(iter(lists["or"]), "/"))
        self.sets = {kind: frozenset(map(_spaced, lists[kind])) for kind in lists if kind not in NUMBERED_LISTS}
        """The phrases of each list, spelt like `Term.word`."""
        homes: dict[str, set[str]] = {}
        for kind, listed in self.sets.items():
            for phrase in listed:
                homes.setdefault(phrase, set()).add(kind)
        self.lists_with: Callable[[str], Set[str] | None] = homes.get
        self.fillers = self.sets["fillers"]
        self.common = frozenset(word for kind in _COMMON_LISTS for word in self.sets[kind])
        self._stemmer = next(iter(lists["stemmer"]), None)
        self._numbers = lists["numbers"]

        self._phrases: dict[str, tuple[str, Any]] = dict.fromkeys(self.common, ("common", None))
        for kind in _PHRASE_LISTS:
            if kind in NUMBERED_LISTS:
                for position, phrases in enumerate(lists[kind], 1):
                    self._phrases.update({_spaced(phrase): (kind, position) for phrase in phrases})
            else:
                meaning = "separators" if kind == "or" else kind, None
                self._phrases.update(dict.fromkeys(self.sets[kind], meaning))
        own = {_spaced(phrase): meaning for phrase, meaning in given.extremes.items()}
        # With `least: [earlier]` on a slot, "the earlier one" compares that slot and does not go back.
        general = {f"{phrase} {ending}" for phrase in own for ending in (*self.sets["things"], *self.sets["than"])}
        self._phrases = {phrase: meaning for phrase, meaning in self._phrases.items() if phrase not in general} | own
        self._found = _FOUND | {kind for kind, _ in own.values()}
        self._lengths: dict[str, dict[int, None]] = {}  # of the phrases that start with a token, longest first
        for tokens in sorted((phrase.split() for phrase in self._phrases if " " in phrase), key=len, reverse=True):
            self._lengths.setdefault(tokens[0], {})[len(tokens)] = None

        self._openings = {" ".join(phrase.split()[:2]) for phrase in self._phrases}
        openings = {phrase.split()[0] for kind in ("not", "refusals") for phrase in self.sets[kind] if phrase}
        self._negation = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(openings)))})\b|n't")
        self._plain = {**_ROMAN, "&": _spaced(next(iter(lists["separators"]), "&"))}
        for kind, step in (("ordinals", 1), ("numbers", 1), ("tens", 10)):
            self._plain.update({word: str(n * step) for word, (its, n) in self._phrases.items() if its == kind})

    def spellings(self, value: object) -> list[str]:
        """The words for a small whole number."""
        text = str(value).removesuffix(".0")
        known = len(text) < 4 and text.isdecimal() and 1 <= int(text) <= len(self._numbers)
        return list(self._numbers[int(text) - 1]) if known else []

    def terms(self, text: str) -> list[Term]:
        """All of `text`, from left to right. The longest phrase wins."""
        if text.isascii():
            written = list(_ASCII_TOKEN.finditer(text.lower()))
            tokens = [token[0] for token in written]
        else:
            written = list(re.finditer(_TOKEN, text))
            tokens = [fold(token[0]).strip() or "·" for token in written]
        if "'" in text or "’" in text:
            tokens = [token.replace("'t", "t") for token in tokens]
        terms, passed, phrases, lengths, openings = [], 0, self._phrases, self._lengths, self._openings
        for at, word in enumerate(tokens):
            if at < passed:
                continue
            passed = at + 1
            for length in lengths[word] if word in lengths and " ".join(tokens[at : at + 2]) in openings else ():
                if (phrase := " ".join(tokens[at : at + length])) in phrases:
                    word, passed = phrase, min(at + length, len(tokens))
                    break
            kind, detail = phrases.get(word) or (_kind_of(word), 0)
            terms.append(Term(kind, detail, word, written[at].start(), written[passed - 1].end()))
        return terms

    def meaning(self, word: str) -> tuple[str, Any]:
        """A term's kind and detail before the message was read."""
        return self._phrases.get(word) or (_kind_of(word), 0)

    def plain_kind(self, word: str) -> str:
        """The kind of a term that is not meant as its list says, as the "back" of "send it back"."""
        return "common" if word in self.common else _kind_of(word)

    def may_negate(self, text: str) -> bool:
        """A quick look, which saves reading the terms of most wishes."""
        return self._negation.search(fold(text)) is not None

    def find(self, text: str) -> list[Word]:
        """The pointing words in `text`, and those that join, negate or correct them."""
        found = (term for term in self.terms(text) if term.kind in self._found)
        return [Word(term.kind, term.detail, text[term.start : term.end], term.start, term.end) for term in found]

    def plain(self, word: str) -> str:
        """A term as names are compared: without spaces and marks, with "and" for "&" and "4" for "four"."""
        if word.isalnum():
            return self._plain.get(word, word)
        return "".join(self._plain.get(token, token) for token in word.split() if token == "&" or token[0].isalnum())

    def stem(self, word: str) -> str:
        return _stem(word, self._stemmer) if self._stemmer and len(word) < 40 else word


@frozen(eq=False)
class Vocabulary:
    """What a bot knows before any message comes."""

    words: Words
    slots: Mapping[str, Slot]
    intents: Mapping[str, FrameIntent] = Factory(dict)
    read_text: bool = True


@lru_cache(maxsize=64)
def words_in(lists: WordLists) -> Words:
    return Words(lists)


def _kind_of(token: str) -> str:
    return "word" if token[0].isalpha() else "digits" if token[0].isdecimal() else "mark"


@lru_cache(maxsize=4096)
def _spaced(phrase: str) -> str:
    return " ".join(fold(token).replace("'t", "t") for token in re.findall(_TOKEN, phrase))


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer(language).stemWord(word))  # a stemmer holds state, so threads cannot share one
