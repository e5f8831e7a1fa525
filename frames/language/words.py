"""What each word is to a bot: the lists that have it, its classes, and the number that it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Any
from weakref import WeakValueDictionary

from ..model.settings import NUMBERED_LISTS, WordLists
from ..quantities.reading import Locale, measure
from .cutting import Cutter, Entry, spaced
from .lexicon import is_a_plain_verb, part_of_speech
from .tokens import MADE, VERBS, Kind, Token

_CLOCK = re.compile(r"\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m)")
_WITH_ENDING = re.compile(r"(\d{1,9})(\D*)")
_STRETCHED, _REPEATS = re.compile(r"([a-z])\1\1|^oo"), re.compile(r"(.)\1+")  # "yesss", "ooh"
_NOT_STRETCHED = ("iii", "xxx", "aaa")  # a numeral and two sizes
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vii": "7", "viii": "8", "ix": "9"}
_LANGUAGES = {"english": "en", "spanish": "es", "french": "fr", "german": "de", "portuguese": "pt", "dutch": "nl"}

_PUNCTUATION = {"breaks": ".!?;\n。！？,:—(、，¿", "comma": ",、，", "colon": ":", "question_mark": "?？", "dash": "-–"}
_PUNCTUATION |= {"point": ".", "bracket": "(", "apostrophe": "'’", "currencies": "$€£¥₹₩₽₺¢"}
# Lists with these endings are about the words in slots' names and in values, and make no token of a message.
_NOT_IN_MESSAGES = ("_slots", "_endings", "stemmer", "after_decade", "zero", "statements")
_OFTEN_MISTYPED = {"ordinals", "cheapest", "dearest", "removing", "adding", "instead", "another", "middle", "they"}
_OFTEN_MISTYPED |= {"something", "swaps", "all_in_edits", "corrections", "doubling", "again", "generic"}
_SHORT_AND_MISTYPED = {"it", "requests"}

_NUMBERS = {"numbers", "tens"}
_PRONOUNS = {"it", "pronouns", "they", "persons", "possessives", "demonstratives", "things"}
_GRAMMAR = {"the", "indefinite", "links", "questions", "inquiries", "on_day", "instead", "also", "in_total", "enough"}
_TIMES = {"months", "weekdays", "periods", "times_of_day", "decades"}
_PLAIN_WORDS = {"generic", "measures", "doubling", "bottom", "several", "count_words", "people", "vague"}
_CLASSES = {
    "talk": {"common", "fillers", "yes", "not_negations", "collection", *VERBS, *_PRONOUNS, *_GRAMMAR},
    "content": {"ignore", "ordinals", "last", "middle", *_NUMBERS, *_TIMES, *_PLAIN_WORDS},
    "word": _PLAIN_WORDS,
    "noun": {"measures", "people"},
    "adjective": {"vague"},
    "stop": {"breaks", "clauses"},
    "spelled": _NUMBERS,
    "number": _NUMBERS,
    "day": {"ordinals", *_NUMBERS},
}
"""The lists whose phrases belong to each class."""
_UNLISTED = (
    *(f"word content {part}" for part in ("noun", "adjective", "comparative", "verb", "verb plain", "strange")),
    *(f"content digits number{size}" for size in ("", " day", " day small")),
    *("content nth ordinals", "content nth ordinals day", "content spelled number", "content time"),
    *("content decade", "content measure", "mark", "start stop", "end stop"),
)
_ALSO = {"MEASURED": "VALUE", "NUMBER": "number content", "TALK": "talk", "SHARED": "talk", "WORD": "content"}
_ALSO |= {"UNSERVED": "content", "SLOT": "content", "CLAUSE": "talk stop", "THERE": "IT", "NOUN": "word content noun"}
_ALSO |= {"UNIT": "word content noun measures"}


class Words:
    def __init__(self, given: WordLists) -> None:
        lists = self.lists = given.lists
        self.something_else = str(next(iter(lists["something_else"]), "…"))
        self.either_or = str(next(iter(lists["or"]), "/"))
        self.language = str(next(iter(lists["stemmer"]), ""))
        sets = self.sets = {name: frozenset(map(spaced, lists[name])) for name in lists if name not in NUMBERED_LISTS}
        rows = self._rows = {name: _by_row(lists[name]) for name in NUMBERED_LISTS}
        self._numbers = rows["numbers"] | {word: 10 * row for word, row in rows["tens"].items()}
        self.locale = Locale(
            rows["months"], rows["weekdays"], rows["powers"], sets["currencies"], sets["zero"], sets["fillers"]
        )
        # Patterns are compiled to the kinds' codes, so every kind is made here, before any text is read.
        self._kinds: dict[frozenset[str], Kind] = {}
        self.made = {tag: self._kind([tag, *_ALSO.get(tag, "").split()], why) for tag, why in MADE.items()}
        self.made |= {tag: self._kind([tag], "talk") for tag in ("least", "most")}
        self.made["collection"] = self._kind(["collection", "talk"], "collection")
        self._unlisted = {tags: self._kind(tags.split(), "") for tags in _UNLISTED}
        self._listed = self._entries(given)
        self._ends = self._unlisted["start stop"].code, self._unlisted["end stop"].code
        self.codes = cache(self._codes)
        self.entry = lru_cache(maxsize=20_000)(self._entry)
        self.plain = lru_cache(maxsize=20_000)(self._plain)
        self.tokens = Cutter(self._listed, self.entry).tokens

    def encoded(self, tokens: list[Token]) -> str:
        """What patterns run over: a letter for each token, between those for the start and the end."""
        return "".join([token.code for token in tokens]).join(self._ends)

    def row(self, name: str, token: Token) -> int:
        """Where a token stands in a numbered list: 5 for "May" in `months`."""
        return self._rows[name][self._meant(token.word)]

    def spellings(self, value: object) -> list[str]:
        """The words for a small whole number."""
        text = str(value).removesuffix(".0")
        return [word for word, number in self._numbers.items() if str(number) == text]

    def stem(self, word: str) -> str:
        return _stem(word, self.language) if self.language and len(word) < 40 else word

    def is_misspelt_talk(self, word: str) -> bool:
        """ "Teh", "actualy" and "aswell". A name may be one letter from a short word, so only those may be swapped."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        close = extract(word, self._talk, scorer=OSA.distance, score_cutoff=1, limit=None)
        if any(len(other) > 5 or sorted(other) == sorted(word) for other, _, _ in close):
            return True
        return any(word[:at] in self._talk and word[at:] in self._talk for at in range(2, min(len(word) - 1, 9)))

    def number_in(self, phrase: str) -> int | None:
        """205 for "two hundred and five"."""
        from text_to_num import text2num

        try:
            return int(text2num(phrase, _LANGUAGES.get(self.language, "en")))
        except ValueError:
            return None

    def _codes(self, tag: str) -> str:
        return "".join(kind.code for kind in self._kinds.values() if tag in kind.tags)

    def _plain(self, word: str) -> str:
        """A token's word as names are compared: without spaces and marks, and with "4" for "four" and "IV"."""
        tags, _, _, meaning = self.entry(word)
        if tags & {"spelled", "ordinals"}:
            return str(meaning)
        if word in ("&", "n", *self.lists["separators"][:1]):
            return "&"
        return _ROMAN.get(word) or "".join(part for part in word.split() if part[0].isalnum())

    def _kind(self, tags: Iterable[str], why: str) -> Kind:
        all_tags = frozenset(tags)
        return self._kinds.setdefault(all_tags, Kind(all_tags, chr(len(self._kinds)), why))

    def _entries(self, given: WordLists) -> dict[str, Entry]:
        """An entry for each phrase of the word lists. The domain's own phrases replace theirs."""
        homes: dict[str, set[str]] = {}
        for name, phrases in [*self.sets.items(), *self._rows.items(), *_PUNCTUATION.items()]:
            for phrase in () if name.endswith(_NOT_IN_MESSAGES) else phrases:
                homes.setdefault(phrase, set()).add(name)
        meanings: dict[str, Any] = {**self._rows["ordinals"], **self._numbers}
        for written, (kind, name) in given.extremes.items():
            phrase = spaced(written)
            # With `least: [earlier]` on a slot, "the earlier one" compares that slot and does not go back.
            for ending in (*self.sets["things"], *self.sets["than"]):
                homes.pop(f"{phrase} {ending}", None)
            homes[phrase], meanings[phrase] = {kind}, name
        homes.pop("", None)
        return {phrase: self._listed_entry(lists, meanings.get(phrase)) for phrase, lists in homes.items()}

    def _listed_entry(self, lists: set[str], meaning: Any) -> Entry:
        """Being talk comes first: "may" is a month, but needs no explaining and describes nothing."""
        tags = lists | {name for name, members in _CLASSES.items() if lists & members}
        if "talk" in tags:
            tags -= {"content", "word", "day"}
        if "day" in tags and meaning > 31:
            tags.remove("day")
        return *self._kind(tags, "" if "content" in tags and "generic" not in tags else "talk"), meaning

    def _entry(self, word: str) -> Entry:
        if listed := self._listed.get(self._meant(word)):
            return listed
        if word[0].isdecimal():
            tags, meaning = self._figure(word)
        elif not word[0].isalpha():
            return *self._unlisted["mark"][:2], "talk", None
        elif (meaning := self.number_in(word)) is not None:
            tags = "content spelled number"
        elif self.language == "spanish":
            tags = "word content noun"
        else:
            tags = f"word content {part_of_speech(word)}{' plain' * is_a_plain_verb(word)}"
        return *self._unlisted[tags], meaning

    def _meant(self, word: str) -> str:
        """A word as the lists would have it: "yes" for "yesss", and "first" for "frist". "Sick" is no slip."""
        if word in self._listed or word in _NOT_STRETCHED:
            return word
        if _STRETCHED.search(word):
            return _REPEATS.sub(r"\1", word)
        return self._slips[word] if word in self._slips and part_of_speech(word) == "strange" else word

    def _figure(self, word: str) -> tuple[str, Any]:
        digits, ending = (int(parts[1]), parts[2]) if (parts := _WITH_ENDING.fullmatch(word)) else (0, None)
        is_day = 1 <= digits <= 31
        if ending == "":
            return f"content digits number{' day' * is_day}{' small' * (1 <= digits <= 12)}", digits
        if ending in self.sets["ordinal_endings"]:
            return f"content nth ordinals{' day' * is_day}", digits
        if ending in self.sets["after_decade"] and digits % 10 == 0:
            return "content decade", digits
        if _CLOCK.fullmatch(word):
            return "content time", None
        if (read := measure(word, self.locale)) is None:
            return "word content strange", None
        return ("content digits number", read[0]) if read[1:] == ("", False) else ("content measure", read)

    @cached_property
    def _talk(self) -> set[str]:
        return {phrase for phrase, (_, _, why, _) in self._listed.items() if why == "talk" and " " not in phrase}

    @cached_property
    def _slips(self) -> dict[str, str]:
        """The word that each slip stands for. Phrases and most short words have none: think of "takeaway" and "bok"."""
        words = [
            word
            for word, (tags, *_) in self._listed.items()
            if (len(word) > 4 and tags & _OFTEN_MISTYPED) or (len(word) == 4 and tags & _SHORT_AND_MISTYPED)
        ]
        return {slip: word for word in sorted(words) if word.isalpha() for slip in _slips_of(word)}


_IN_USE: WeakValueDictionary[str, Words] = WeakValueDictionary()


@lru_cache(maxsize=64)
def words_in(lists: WordLists) -> Words:
    """Bots with the same lists share one `Words`, and so its compiled patterns."""
    content = repr(lists)
    return _IN_USE.get(content) or _IN_USE.setdefault(content, Words(lists))


def _slips_of(word: str) -> Iterator[str]:
    """The word with two letters swapped, with one left out, and with one doubled."""
    yield word.removesuffix("e")
    for at in range(1, len(word) - 1):
        before, letter, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
        yield from (before + middle + rest for middle in (following + letter, following, letter * 2 + following))


def _by_row(rows: Iterable[Iterable[str]]) -> dict[str, int]:
    return {spaced(phrase): row for row, phrases in enumerate(rows, 1) for phrase in phrases}


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer(language).stemWord(word))  # a stemmer holds state, so threads cannot share one
