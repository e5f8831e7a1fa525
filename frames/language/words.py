"""A bot's word lists, and cutting a text into tokens by them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from ..model.settings import NUMBERED_LISTS, WordLists
from ..model.values import UNSPACED_SCRIPT, fold
from ..quantities.reading import Locale, measure
from .lexicon import part_of_speech
from .tokens import MADE, Kind, Token

# Python's \w leaves out combining marks, which many scripts write their vowels with.
_MARKS = "\u0300-\u036f\u0590-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_NUMBER = r"\d+(?:[.:]\d+|,\d{2,3}(?!\d)){1,9}\w*"  # 1,200 and 9:10pm are one token each
# Compiling this takes a tenth of `import frames`, so it is left to its first use.
_TOKEN = rf"(?i){_NUMBER}|[{UNSPACED_SCRIPT}]|(?:[^\W{UNSPACED_SCRIPT}]|[{_MARKS}])+(?:(?<=n)['’]t\b)?|\S|\n"
_ASCII_TOKEN = re.compile(rf"{_NUMBER}|\w+(?:(?<=n)'t\b)?|\S|\n")
_CLOCK = re.compile(r"\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m)")
_WITH_ENDING = re.compile(r"(\d{1,9})(\D*)")
_STRETCHED, _REPEATS = re.compile(r"([a-z])\1\1|^oo"), re.compile(r"(.)\1+")  # "yesss", "ooh"
_MOST_KNOWN = 64
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vii": "7", "viii": "8", "ix": "9"}
_NUMBER_LANGUAGES = {
    "english": "en",
    "spanish": "es",
    "french": "fr",
    "german": "de",
    "portuguese": "pt",
    "dutch": "nl",
}

_PUNCTUATION = {"breaks": ".!?;\n。！？,:—(、，¿", "comma": ",、，", "colon": ":", "question_mark": "?？", "dash": "-–"}
_PUNCTUATION |= {"point": ".", "apostrophe": "'’", "currencies": "$€£¥₹₩₽₺¢"}
_TALK: tuple[str, ...] = (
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
_TALK += ("adding", "removing", "requests", "swaps", "yes", "possessives", "not_negations", "instead", "demonstratives")
_TALK += ("persons", "inquiries", "also")
_CONTENT = (
    "ignore",
    "months",
    "weekdays",
    "periods",
    "times_of_day",
    "decades",
    "ordinals",
    "last",
    "middle",
    "generic",
    "measures",
    "doubling",
    "bottom",
)
# These lists are about the words in slots' names and in values, and make no token of a message.
_NOT_IN_MESSAGES: tuple[str, ...] = ("stemmer", "ordinal_endings", "after_decade", "zero", "name_slots", "price_slots")
_NOT_IN_MESSAGES += (
    "duration_slots",
    "length_slots",
    "weight_slots",
    "rating_slots",
    "statements",
    "superlative_endings",
)
_OFTEN_MISTYPED = ("ordinals", "cheapest", "dearest", "removing", "adding", "instead", "another", "middle", "they")
_UNLISTED = (
    *(f"word content {part}" for part in ("noun", "adjective", "comparative", "verb", "strange")),
    *(f"content digits number{size}" for size in ("", " day", " day small")),
    *("content nth ordinals", "content nth ordinals day", "content spelled number", "content time"),
    *("content decade", "content measure", "mark", "start stop", "end stop"),
)
_ALSO = {"MEASURED": "VALUE", "NUMBER": "number content", "TALK": "talk", "SHARED": "talk", "WORD": "content"}
_ALSO |= {"UNSERVED": "content", "SLOT": "content", "CLAUSE": "talk stop", "THERE": "IT"}

Entry = tuple[frozenset[str], str, str, Any]
"""A token's tags, code, explanation and meaning."""


class Words:
    def __init__(self, given: WordLists) -> None:
        lists = self.lists = given.lists
        self.something_else = str(next(iter(lists["something_else"]), "…"))
        self.either_or = str(next(iter(lists["or"]), "/"))
        self.language = str(next(iter(lists["stemmer"]), ""))
        self.sets = {name: frozenset(map(_spaced, lists[name])) for name in lists if name not in NUMBERED_LISTS}
        self._rows = {name: _by_row(lists[name]) for name in NUMBERED_LISTS}
        rows, sets = self._rows, self.sets
        self.locale = Locale(
            rows["months"], rows["weekdays"], rows["powers"], sets["currencies"], sets["zero"], sets["fillers"]
        )
        self.kinds: dict[frozenset[str], Kind] = {}
        self.made = {tag: self._kind([tag, *_ALSO.get(tag, "").split()], why) for tag, why in MADE.items()}
        self.unlisted = {tags: self._kind(tags.split(), "") for tags in _UNLISTED}
        self._ends = self.unlisted["start stop"].code, self.unlisted["end stop"].code
        self.made |= {tag: self._kind([tag], "talk") for tag in ("least", "most")}
        self.made["collection"] = self._kind(["collection", "talk"], "collection")
        self._listed = self._entries(given)
        self._talk = {phrase for phrase, (_, _, why, _) in self._listed.items() if why == "talk" and " " not in phrase}
        pointers = [word for name in _OFTEN_MISTYPED for word in {**sets, **rows}[name] if word in self._listed]
        self._slips = {slip: word for word in pointers if len(word) > 4 and word.isalpha() for slip in _slips_of(word)}
        self._openings = _lengths_by_opening(self._listed)
        self.codes = cache(lambda tag: "".join(kind.code for kind in self.kinds.values() if tag in kind.tags))
        self.entry = lru_cache(maxsize=20_000)(self._entry)
        self.plain = lru_cache(maxsize=20_000)(self._plain)

    def tokens(self, text: str) -> list[Token]:
        """All of `text`, from left to right. The longest listed phrase wins."""
        if text.isascii():
            found = list(_ASCII_TOKEN.finditer(text.lower()))
            words = [each[0].replace("'t", "t") for each in found]
        else:
            found = list(re.finditer(_TOKEN, text))
            words = [fold(each[0]).strip(" ").replace("'t", "t") or "·" for each in found]
        tokens = [Token(word, each.start(), each.end(), *self.entry(word)) for word, each in zip(words, found)]
        return tokens if self._openings.keys().isdisjoint(pairwise(words)) else list(self._with_phrases(tokens, words))

    def encoded(self, tokens: list[Token]) -> str:
        """What patterns run over: a letter for each token, between those for the start and the end."""
        return "".join([token.code for token in tokens]).join(self._ends)

    def row(self, name: str, token: Token) -> int:
        """Where a token stands in a numbered list: 5 for "May" in `months`."""
        return self._rows[name][token.word]

    def spellings(self, value: object) -> list[str]:
        """The words for a small whole number."""
        text = str(value).removesuffix(".0")
        rows = {**self._rows["numbers"], **{word: 10 * row for word, row in self._rows["tens"].items()}}
        return [word for word, row in rows.items() if str(row) == text]

    def _plain(self, word: str) -> str:
        """A token's word as names are compared: without spaces and marks, and with "4" for "four"."""
        tags, _, _, meaning = self.entry(word)
        if "spelled" in tags or ("ordinals" in tags and " " not in word):
            return str(meaning)
        if "separators" in tags and word in ("&", *self.lists["separators"][:1]):
            return "&"
        return _ROMAN.get(word) or "".join(part for part in word.split() if part[0].isalnum())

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
            return int(text2num(phrase, _NUMBER_LANGUAGES.get(self.language, "en")))
        except ValueError:
            return None

    def _with_phrases(self, tokens: list[Token], words: list[str]) -> Iterator[Token]:
        passed = 0
        for at, pair in enumerate(pairwise(words)):
            if pair in self._openings and at >= passed and (phrase := self._phrase_at(words, at)):
                yield from tokens[passed:at]
                passed = at + phrase.count(" ") + 1
                yield Token(phrase, tokens[at].start, tokens[passed - 1].end, *self.entry(phrase))
        yield from tokens[passed:]

    def _phrase_at(self, words: list[str], at: int) -> str:
        for length in self._openings[words[at], words[at + 1]]:
            if (phrase := " ".join(words[at : at + length])) in self._listed:
                return phrase
        return ""

    def _kind(self, tags: Iterable[str], why: str) -> Kind:
        all_tags = frozenset(tags)
        return self.kinds.setdefault(all_tags, Kind(all_tags, chr(len(self.kinds)), why))

    def _entries(self, given: WordLists) -> dict[str, Entry]:
        homes: dict[str, set[str]] = {}
        sources = {**self.sets, **self._rows}
        for name, phrases in [*sources.items(), *_PUNCTUATION.items()]:
            for phrase in () if name in _NOT_IN_MESSAGES else phrases:
                homes.setdefault(phrase, set()).add(name)
        meanings: dict[str, Any] = {**self._rows["ordinals"], **self._rows["numbers"]}
        meanings |= {word: 10 * row for word, row in self._rows["tens"].items()}
        for written, (kind, name) in given.extremes.items():
            phrase = _spaced(written)
            # With `least: [earlier]` on a slot, "the earlier one" compares that slot and does not go back.
            for ending in (*self.sets["things"], *self.sets["than"]):
                homes.pop(f"{phrase} {ending}", None)
            homes[phrase], meanings[phrase] = {kind}, name
        homes.pop("", None)
        return {
            phrase: (*self._listed_kind(tags, meanings.get(phrase)), meanings.get(phrase))
            for phrase, tags in homes.items()
        }

    def _listed_kind(self, tags: set[str], meaning: Any) -> Kind:
        is_talk = not tags.isdisjoint(_TALK)
        is_spelled = not tags.isdisjoint(("numbers", "tens"))
        classes = {
            "talk": is_talk or "collection" in tags,
            "content": not is_talk and (is_spelled or not tags.isdisjoint(_CONTENT)),
            "word": not is_talk and not tags.isdisjoint(("generic", "measures", "doubling", "bottom")),
            "noun": "measures" in tags,
            "stop": not tags.isdisjoint(("breaks", "clauses")),
            "spelled": is_spelled,
            "number": is_spelled,
            "day": (is_spelled or "ordinals" in tags) and meaning <= 31 and not is_talk,
        }
        tags = tags | {name for name, holds in classes.items() if holds}
        return self._kind(
            tags,
            "collection" if "collection" in tags else "" if "content" in tags and "generic" not in tags else "talk",
        )

    def _entry(self, word: str) -> Entry:
        if listed := self._listed.get(word):
            return listed
        if (
            _STRETCHED.search(word)
            and word not in _ROMAN
            and "talk" in (plain := self._listed.get(_REPEATS.sub(r"\1", word), ("",)))[0]
        ):
            return plain  # type: ignore[return-value]
        if (meant := self._slips.get(word)) and part_of_speech(word) == "strange":
            return self._listed[meant]
        if word[0].isdecimal():
            tags, meaning = self._figure(word)
        elif not word[0].isalpha():
            return *self.unlisted["mark"][:2], "talk", None
        elif len(word) > 3 and (meaning := self.number_in(word)) is not None:
            tags = "content spelled number"
        else:
            tags, meaning = f"word content {'noun' if self.language == 'spanish' else part_of_speech(word)}", None
        return *self.unlisted[tags], meaning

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


_KNOWN: dict[str, Words] = {}


@lru_cache(maxsize=64)
def words_in(lists: WordLists) -> Words:
    """Bots with the same lists share one `Words`, and so its compiled patterns."""
    content = repr(lists)
    if content not in _KNOWN and len(_KNOWN) >= _MOST_KNOWN:
        _KNOWN.clear()
    return _KNOWN.get(content) or _KNOWN.setdefault(content, Words(lists))


def _lengths_by_opening(phrases: Iterable[str]) -> dict[tuple[str, ...], list[int]]:
    """For each two words that open a phrase, how many words such phrases have, the most first."""
    lengths: dict[tuple[str, ...], list[int]] = {}
    for words in sorted((phrase.split() for phrase in phrases if " " in phrase), key=len, reverse=True):
        lengths.setdefault(tuple(words[:2]), []).append(len(words))
    return {opening: list(dict.fromkeys(each)) for opening, each in lengths.items()}


def _slips_of(word: str) -> Iterator[str]:
    """The word with two letters swapped, with one left out, and with one doubled."""
    for at in range(1, len(word) - 1):
        before, letter, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
        yield from (before + middle + rest for middle in (following + letter, following, letter * 2 + following))


def _by_row(rows: Iterable[Iterable[str]]) -> dict[str, int]:
    return {_spaced(phrase): row for row, phrases in enumerate(rows, 1) for phrase in phrases}


@lru_cache(maxsize=4096)
def _spaced(phrase: str) -> str:
    return " ".join(fold(token).replace("'t", "t") for token in re.findall(_TOKEN, phrase))


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer(language).stemWord(word))  # a stemmer holds state, so threads cannot share one
