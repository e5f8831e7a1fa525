"""Putting a message's entities among its tokens.

A text value takes the place of its words at once. A number or a time waits until the words have been read, and
`entity_figures.py` then settles it.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any, NamedTuple

from ..model.message import Entity, Message
from ..model.settings import MENTION_ENTITY
from ..model.values import key
from ..quantities.reading import measure
from .meanings import Count
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .slot_filling import Filling
from .spans import Span, overlap
from .words import Words

# Duckling and spaCy mark every number and time, whatever it is for.
_COUNTING = ("number", "ordinal", "cardinal")
_MEASURING = ("time", "date", "duration", "distance", "volume", "amount-of-money", "money")
_SPACYS_FIGURES = ("TIME", "DATE", "MONEY")
_START = itemgetter(0)


class Said(NamedTuple):
    """A value and its place in the text."""

    start: int
    end: int
    filling: Filling
    entity: Entity | None
    is_counting: bool
    """Whether it comes from an extractor that marks every number."""
    waits: bool
    """Whether the words are read first."""

    @property
    def is_interval(self) -> bool:
        return _is_interval(self.filling.value)


def said_in(words: Words, message: Message, fillings: list[Filling], spans: Sequence[Span | None]) -> list[Said]:
    """In spoken order. A value that is not in the text stands just before the next one that is."""
    said, start = [], len(message.text)
    for filling in reversed(fillings):
        if filling.source is None:
            said.append(Said(start, start, filling, None, False, False))
            continue
        entity, span = message.entities[filling.source], spans[filling.source]
        start, end = span or (start, start)
        is_counting = entity.entity.lower() in _COUNTING
        waits = (is_counting or _is_a_figure(words, entity, filling.value)) if span else _is_interval(filling.value)
        said.append(Said(start, end, filling, entity, is_counting, waits))
    said.reverse()
    return _counted_once(sorted(said, key=_START)) if len(said) > 1 else said


def _is_a_figure(words: Words, entity: Entity, value: Any) -> bool:
    if isinstance(value, str) and words.number_in(value.lower()):
        return True
    return type(value) is dict or type(key(value)) in (int, float, datetime) or entity.entity in _SPACYS_FIGURES


def _is_interval(value: Any) -> bool:
    """Duckling's `{from: 100, to: 150}`."""
    return isinstance(value, dict) and any(type(value.get(side)) in (int, float) for side in ("from", "to"))


def _counted_once(said: list[Said]) -> list[Said]:
    """Where two extractors report the same words, keep the longer report, and then the one that says more."""
    spans = [each[:2] for each in said if each.start < each.end]
    if not any(map(overlap, spans, spans[1:])):
        return said
    kept: list[Said] = []
    for each in sorted(said, key=_best_first):
        if not any(_repeats(each, other) for other in kept):
            kept.append(each)
    return [each for each in said if each in kept]


def _best_first(said: Said) -> tuple[int, bool, bool]:
    filling = said.filling
    has_role = filling.negated or all(mapping.role for mapping in filling.slot.mappings)
    return said.start - said.end, not has_role, filling.group is None


def _repeats(a: Said, b: Said) -> bool:
    """One entity may fill two slots, and the city Goa may stand inside the hotel "Goa Sands"."""
    is_one_value = a[:2] == b[:2] or a.filling.slot is b.filling.slot
    return a.filling.source != b.filling.source and is_one_value and overlap(a[:2], b[:2])


def taken_otherwise(
    sentence: Sentence, message: Message, fillings: list[Filling], spans: Sequence[Span | None]
) -> list[Span | None]:
    """What picks no frame: a shared slot's value ("I am Aria"), and a figure that only an action reads ("for 40")."""
    shared = {filling.source for filling in fillings if not filling.slot.in_frame}
    mapped = {filling.source for filling in fillings}
    return [
        span
        for at, (entity, span) in enumerate(zip(message.entities, spans))
        if at in shared or (at not in mapped and span and _is_a_purpose(sentence, entity, span))
    ]


def _is_a_purpose(sentence: Sentence, entity: Entity, span: Span) -> bool:
    """As in "for 40" and "book it, two adults"."""
    first, stop = sentence.under(*span)
    is_the_bots_own = entity.entity.lower() not in (*_COUNTING, *_MEASURING, MENTION_ENTITY)
    is_after_for = first > 0 and sentence.tokens[first - 1].word.rpartition(" ")[2] in sentence.words.sets["for_day"]
    stands_apart = stop - first > 1 and sentence.has(first - 1, "comma")
    return is_the_bots_own and (is_after_for or stands_apart) and sentence.has(first, "number")


def mark_values(occasion: Occasion, said: Sequence[Said], figures_wait: bool) -> None:
    sentence, ready = occasion.sentence, [each for each in said if not each.waits] if figures_wait else said
    sentence.replace([as_value(occasion, each.filling, sentence.under(each.start, each.end)) for each in ready])


def as_value(occasion: Occasion, filling: Filling, place: tuple[int, int]) -> Replacement:
    """The token that a value becomes. Patterns may still make an amount part of a range: "under 5 kg"."""
    if filling.slot.name == occasion.count and not filling.negated:
        return *place, "COUNT", Count(_how_many(occasion, filling.value, place))
    is_measured = occasion.refers and measure(filling.value) is not None
    return *place, "MEASURED" if is_measured else "VALUE", filling


def _how_many(occasion: Occasion, value: Any, place: tuple[int, int]) -> Any:
    """An NLU without synonyms reports "twenty five" or "two boxes" as it was written."""
    if measure(value) is not None:
        return value
    spoken = [token.meaning for token in occasion.sentence.tokens[slice(*place)] if "number" in token.tags]
    return occasion.words.number_in(str(value).lower()) or (spoken[0] if len(spoken) == 1 else value)
