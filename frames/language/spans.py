"""Where in the text each entity was said."""

from __future__ import annotations

from ..model.message import Entity, Message
from ..model.values import fold, show
from ..quantities.quantity import Moment
from ..quantities.reading import measure
from .words import Words

Span = tuple[int, int]


def is_payload(message: Message) -> bool:
    """Rasa gives every entity of `/intent{...}` the same span, and its text holds no words."""
    return message.text.startswith("/")


def locate(message: Message, words: Words | None = None) -> list[Span | None]:
    """Each entity's offsets or, without them, the next place where its value occurs. `words` finds "two" for 2."""
    if is_payload(message):
        return [None] * len(message.entities)
    spans = [
        None if e.start is None or e.end is None or e.start == e.end else (e.start, e.end) for e in message.entities
    ]
    if message.text and None in spans:
        text = _folded_in_place(message.text)
        missing = [at for at, span in enumerate(spans) if span is None]
        # Longer values go first, so that "Goa" does not claim the middle of "Old Goa Inn".
        for at in sorted(missing, key=lambda at: -len(str(message.entities[at].value))):
            spans[at] = _find(message.entities[at], text, spans, words)
    return spans


def overlap(a: Span, b: Span) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _folded_in_place(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(folded if len(folded := fold(letter)) == 1 else letter for letter in text)


def _find(entity: Entity, text: str, taken: list[Span | None], words: Words | None) -> Span | None:
    if isinstance(entity.value, list | dict) or not (value := _folded_in_place(show(entity.value))):
        return None
    if span := _next_place(value, text, taken, whole=True):
        return span
    for spelling in words.spellings(value) if words else ():
        if span := _next_place(fold(spelling), text, taken, whole=True):
            return span
    for ending in words.sets["after_decade"] if words and value.isdecimal() else ():
        if span := _next_place(value + ending, text, taken, whole=True):
            return span
    read = measure(entity.value) if words and not value.isdecimal() else None
    if words and (day := read.day if isinstance(read, Moment) else read and read.value):  # "the 20th" of 2027-03-20
        days = (_next_place(f"{day:g}{end}", text, taken, whole=True) for end in sorted(words.sets["ordinal_endings"]))
        if span := next(filter(None, days), None):
            return span
    return None if value[-1].isdigit() else _next_place(value, text, taken, whole=False)  # "margheritas"


def _next_place(value: str, text: str, taken: list[Span | None], whole: bool) -> Span | None:
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        inside_word = _joins(text, start - 1) or (whole and _joins(text, end))
        if not inside_word and not any(span and span[0] < end and start < span[1] for span in taken):
            return start, end
        start = text.find(value, start + 1)
    return None


def _joins(text: str, at: int) -> bool:
    return 0 <= at < len(text) and text[at].isalnum() and text[at] < "\u0e00"
