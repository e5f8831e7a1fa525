"""Where in the text each entity was said."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ..model.message import Entity, Message
from ..model.values import fold, show
from ..quantities.quantity import Moment
from ..quantities.reading import measure
from .words import Words

Span = tuple[int, int]
_WORD = re.compile(r"[^\W\d]+")


def is_payload(message: Message) -> bool:
    """Rasa gives every entity of `/intent{...}` the same span, and its text holds no words."""
    return message.text.startswith("/")


def locate(message: Message, words: Words | None = None) -> list[Span | None]:
    """Each entity's offsets or, without them, the next place where its value occurs. `words` finds "two" for 2."""
    if is_payload(message):
        return [None] * len(message.entities)
    spans = [_offsets(entity) for entity in message.entities]
    if message.text and None in spans:
        text = _folded_in_place(message.text)
        missing = [at for at, span in enumerate(spans) if span is None]
        # Longer values go first, so that "Goa" does not claim the middle of "Old Goa Inn".
        for at in sorted(missing, key=lambda at: -len(str(message.entities[at].value))):
            spans[at] = _find(message.entities[at].value, text, spans, words)
    return spans


def _offsets(entity: Entity) -> Span | None:
    start, end = entity.start, entity.end
    return None if start is None or end is None or start == end else (start, end)


def overlap(a: Span, b: Span) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _folded_in_place(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(folded if len(folded := fold(letter)) == 1 else letter for letter in text)


def _find(value: Any, text: str, taken: list[Span | None], words: Words | None) -> Span | None:
    """The value as a whole word, else in another spelling, else as the start of a word, else misspelt."""
    if not (written := _folded_in_place(show(value))):
        return None
    if span := _next_place(written, text, taken, whole=True):
        return span
    for spelling in _spellings(value, written, words) if words else ():
        if span := _next_place(spelling, text, taken, whole=True):
            return span
    if written[-1].isdigit():
        return None
    return _next_place(written, text, taken, whole=False) or (words and _misspelt(written, text, taken, words)) or None


def _misspelt(value: str, text: str, taken: list[Span | None], words: Words) -> Span | None:
    """A word that is no English, and one slip from the value or short for it: "blak", "lrg"."""
    from rapidfuzz.distance import OSA, LCSseq

    for word in _WORD.finditer(text) if len(value) > 3 else ():
        is_short_for_it = len(word[0]) > 2 and LCSseq.similarity(word[0], value) == len(word[0])
        is_close = word[0][0] == value[0] and (is_short_for_it or OSA.distance(word[0], value, score_cutoff=1) <= 1)
        if is_close and "strange" in words.entry(word[0])[0] and not _is_taken(word.span(), taken):
            return word.span()
    return None


def _is_taken(place: Span, taken: list[Span | None]) -> bool:
    return any(span and overlap(span, place) for span in taken)


def _spellings(value: Any, written: str, words: Words) -> Iterator[str]:
    """ "Two" and "x2" for 2, "1990s" for 1990, and "20th" for 2027-03-20."""
    yield from map(fold, words.spellings(written))
    if written.isdecimal():
        yield from (written + ending for ending in words.sets["after_decade"])
        yield from (each for times in sorted(words.sets["times"]) for each in (times + written, written + times))
    elif isinstance(date := measure(value), Moment):
        yield from (f"{date.day}{ending}" for ending in sorted(words.sets["ordinal_endings"]))


def _next_place(value: str, text: str, taken: list[Span | None], whole: bool) -> Span | None:
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        inside_word = _joins(text, start - 1) or (whole and _joins(text, end))
        if not inside_word and not _is_taken((start, end), taken):
            return start, end
        start = text.find(value, start + 1)
    return None


def _joins(text: str, at: int) -> bool:
    """Whether this letter belongs to the word beside it. Thai, Chinese and Japanese have no spaces between words."""
    return 0 <= at < len(text) and text[at].isalnum() and text[at] < "\u0e00"
