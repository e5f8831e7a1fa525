"""Putting a message's entities among its tokens.

A text value takes the place of its words at once. A number or a time waits until the words have been read, because
extractors also mark the "one" of "the red one", the "third" of "book the third" and the 100 of "under 100".
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any, NamedTuple

from ..model.message import Entity, Message, additional_info
from ..model.settings import MENTION_ENTITY
from ..model.values import Interval, key
from ..quantities.comparing import same
from ..quantities.duckling import tests_of
from ..quantities.reading import measure
from ..resolve.reference import Range
from .meanings import Count
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .slot_filling import Filling
from .spans import Span, overlap
from .tokens import ASIDES, ASKED, REASON, SAID_OF_IT, SEEKING, Token

# Duckling and spaCy mark every number and time, whatever it is for.
_COUNTING = ("number", "ordinal", "cardinal")
_MEASURING = ("time", "date", "duration", "distance", "volume", "amount-of-money", "money")
_POINTING = frozenset(("SELECT", "POOL", "OTHER", "BESIDE", "THING", "IT"))
_NEGATING = frozenset(("not", "refusals", "something_else", "without", "keep", "only"))
_START = itemgetter(0)
_REACH = 12  # tokens between a negation and its value


class Said(NamedTuple):
    start: int
    end: int
    filling: Filling
    entity: Entity | None
    is_counting: bool
    """Whether it comes from an extractor that marks every number."""
    waits: bool
    """Whether the words are read first."""

    @property
    def is_guessed(self) -> bool:
        """Whether an extractor has worked the value out, and may have added to what was said."""
        if self.entity is None or self.is_counting:
            return False
        return (
            self.is_interval
            or bool(additional_info(self.entity))
            or type(key(self.filling.value)) in (datetime, Interval)
        )

    @property
    def is_interval(self) -> bool:
        return _is_interval(self.filling.value)


def said_in(message: Message, fillings: list[Filling], spans: Sequence[Span | None]) -> list[Said]:
    """In spoken order. A value that is not in the text stands just before the next one that is."""
    said, start = [], len(message.text)
    for filling in reversed(_counted_once(fillings, spans) if len(fillings) > 1 else fillings):
        entity, span = (
            (None, None) if filling.source is None else (message.entities[filling.source], spans[filling.source])
        )
        start, end = span or (start, start)
        is_counting = entity is not None and entity.entity.lower() in _COUNTING
        waits = (is_counting or _is_a_figure(entity, filling.value)) if entity and span else _is_interval(filling.value)
        said.append(Said(start, end, filling, entity, is_counting, waits))
    said.reverse()
    return sorted(said, key=_START)


def _is_a_figure(entity: Entity, value: Any) -> bool:
    """spaCy's entities, such as MONEY, are text."""
    is_spacys = entity.entity.isupper() and entity.entity.lower() in _MEASURING
    return type(value) is dict or type(key(value)) in (int, float, datetime) or is_spacys


def _is_interval(value: Any) -> bool:
    """Duckling's `{from: 100, to: 150}`."""
    return isinstance(value, dict) and any(type(value.get(side)) in (int, float) for side in ("from", "to"))


def _counted_once(fillings: list[Filling], spans: Sequence[Span | None]) -> list[Filling]:
    """Of two reports of one span, keep the longer, and then the one that says more."""
    located = {f.source: span for f in fillings if f.source is not None and (span := spans[f.source])}
    ordered = sorted(located.values())
    if not any(map(overlap, ordered, ordered[1:])):
        return fillings

    def detail(filling: Filling) -> tuple[int, bool, bool]:
        start, end = located[filling.source or 0]
        has_role = filling.negated or all(mapping.role for mapping in filling.slot.mappings)
        return start - end, not has_role, filling.group is None

    def repeats(filling: Filling, other: Filling) -> bool:
        a, b = located[filling.source or 0], located[other.source or 0]
        return other.source != filling.source and (a == b or other.slot is filling.slot) and overlap(a, b)

    kept: list[Filling] = []
    for filling in sorted((f for f in fillings if f.source in located), key=detail):
        if not any(repeats(filling, other) for other in kept):
            kept.append(filling)
    return [f for f in fillings if f.source not in located or f in kept]


def taken_otherwise(
    sentence: Sentence, message: Message, fillings: list[Filling], spans: Sequence[Span | None]
) -> list[Span | None]:
    """What picks no frame: a shared slot's value ("I am Aria"), and a figure that only an action reads ("for 2")."""
    in_frame = {filling.source for filling in fillings if filling.slot.in_frame}
    shared = {filling.source for filling in fillings if not filling.slot.in_frame}
    return [
        span
        for at, (entity, span) in enumerate(zip(message.entities, spans))
        if at in shared or (at not in in_frame and span and _is_a_purpose(sentence, entity, span))
    ]


def _is_a_purpose(sentence: Sentence, entity: Entity, span: Span) -> bool:
    first = sentence.under(*span)[0]
    is_the_bots_own = entity.entity.lower() not in (*_COUNTING, *_MEASURING, MENTION_ENTITY)
    is_after_for = first > 0 and sentence.tokens[first - 1].word.rpartition(" ")[2] in sentence.words.sets["for_day"]
    return is_the_bots_own and is_after_for and sentence.has(first, "number")


def mark_values(occasion: Occasion, said: Sequence[Said]) -> None:
    sentence = occasion.sentence
    sentence.replace([_as_value(occasion, each, sentence.under(each.start, each.end)) for each in said])


def _as_value(occasion: Occasion, said: Said, place: tuple[int, int]) -> Replacement:
    filling = said.filling
    if filling.slot.name == occasion.count and not filling.negated:
        spoken = [token.meaning for token in occasion.sentence.tokens[slice(*place)] if "number" in token.tags]
        is_a_word = len(spoken) == 1 and measure(filling.value) is None
        return *place, "COUNT", Count(spoken[0] if is_a_word else filling.value)
    is_measured = occasion.refers and measure(filling.value) is not None
    return *place, "MEASURED" if is_measured else "VALUE", filling


def settle_figures(occasion: Occasion, said: Sequence[Said]) -> None:
    """Each number or time becomes a value, unless the words around it have explained it otherwise."""
    sentence, replacements = occasion.sentence, []
    for each in said:
        if not (each.waits or "RANGE" in sentence.tags):
            continue
        first, stop = sentence.under(each.start, each.end)
        tokens = sentence.tokens[first:stop]
        if each.is_interval and occasion.refers and not tokens:  # it came without its place in the text
            tokens = [token for token in sentence.tokens if "RANGE" in token.tags][:1]
        if not each.waits and not (len(tokens) == 1 and "RANGE" in tokens[0].tags):
            continue
        if occasion.refers and each.is_guessed and (second_opinion := _second_opinion(occasion, each, tokens)):
            replacements.append((stop, stop, "RANGE", second_opinion))
        elif not _is_explained(occasion, each, tokens):
            replacements.append(_as_value(occasion, each, (first, stop)))
    if replacements:
        sentence.replace(sorted(replacements, key=_START))


def _is_explained(occasion: Occasion, said: Said, tokens: list[Token]) -> bool:
    slot = said.filling.slot.name
    is_answer = slot == occasion.requested
    for token in tokens:
        if "COUNT" in token.tags and (slot == occasion.count or said.is_counting):
            if slot == occasion.count and same(token.meaning.number, said.filling.value):
                token.meaning = token.meaning._replace(number=said.filling.value)
            return True
        if token.role == REASON and slot == occasion.count and any("COUNT" in t.tags for t in occasion.sentence.tokens):
            return True  # "one has dropped out, so take one off"
        if "NAME" in token.tags and not is_answer and (said.is_counting or token.start < said.start):
            return True
        if token.tags & _POINTING and _is_a_pointer(occasion, said, token):
            return True
    if slot == occasion.count and not occasion.refers and tokens:  # "a mocha with two sugars"
        at = occasion.sentence.tokens.index(tokens[0])
        return (
            occasion.sentence.has(at - 1, "the", "relatives")
            and ("RANGE" in tokens[0].tags or occasion.sentence.has(at + 1, "word"))
            and not occasion.sentence.has(at + 1, "of")
        )
    ranges = [token for token in tokens if "RANGE" in token.tags]
    return bool(ranges) and occasion.refers and _is_a_range(occasion, said, ranges[0])


def _is_a_pointer(occasion: Occasion, said: Said, token: Token) -> bool:
    """A lone "2" is a place to Duckling's `number`, and a value to the bot's own entity or to its question."""
    if not occasion.refers:
        return occasion.sentence.text[said.start : said.end].lower() in occasion.words.sets["things"]
    if occasion.action == "copy" and said.filling.slot.name == occasion.count and "SELECT" in token.tags:
        at = occasion.sentence.tokens.index(token)
        if token.meaning.kind == "all" and occasion.sentence.has(at - 1, "for_day"):
            return False  # "for the two of us"
    if "SELECT" in token.tags and " " not in token.word and token.meaning.is_place:
        is_a_number = occasion.words.entry(token.word)[0].isdisjoint(("ordinals", "last", "middle"))
        if is_a_number or token.role in ASIDES:
            return (
                is_a_number
                and (said.is_counting or occasion.answering)
                and said.filling.slot.name != occasion.requested
            )
    return True


def _is_a_range(occasion: Occasion, said: Said, token: Token) -> bool:
    """In "book it for after 5", and when an update says it, the time stays a value."""
    slot, value = said.filling.slot.name, said.filling.value
    if token.role in ASIDES or token.role == SAID_OF_IT:
        return token.role == ASKED and occasion.action == "populate"
    if token.meaning.is_firm:
        # After the user has wished for a trip under 900, "the one under 900" means that wish.
        is_range = not any(same(frame.peek(slot), value) for frame in occasion.frames if not frame.is_offer)
        is_range &= occasion.action != "update" or token.role in SEEKING
    else:
        is_range = said.is_guessed and _all_hold(occasion, slot)
    if is_range:
        token.meaning = token.meaning._replace(slot=slot if not said.is_counting else token.meaning.slot)
        token.sign = -1 if said.filling.negated else token.sign
    return is_range


def _all_hold(occasion: Occasion, slot: str) -> bool:
    frames = occasion.frames
    return all(frame.is_set(slot) for frame in [frames[idx] for idx in frames.listed] or occasion.things)


def _second_opinion(occasion: Occasion, said: Said, tokens: list[Token]) -> Range | None:
    """What Duckling makes of words that we cannot read alone, such as "next week", as one more thing to go by."""
    slot, sentence = said.filling.slot.name, occasion.sentence
    words = [tags for token in tokens for word in token.word.split() if (tags := occasion.words.entry(word)[0])]
    is_relative = any(tags & {"relative_days", "next", "demonstratives"} for tags in words)
    swallows = any(token.tags & _POINTING for token in tokens) or bool(words and "things" in words[0])
    is_read = any(token.tags & {"RANGE", "SELECT"} for token in tokens)
    is_aside = any(token.role in ASIDES or token.role == SAID_OF_IT for token in tokens)
    if is_aside or not (said.is_interval or _all_hold(occasion, slot)) or (is_read and (swallows or not is_relative)):
        return None
    period = tokens[-1].word.split()[-1] if tokens else ""
    grain = (period if period in ("week", "month", "year") else "day") if swallows else None
    if not said.entity or not (tests := tests_of(said.filling.value, additional_info(said.entity), grain)):
        return None
    for token in tokens:
        token.why = token.why or "entity"
    sign = -1 if said.filling.negated or any(token.sign < 0 for token in tokens) else 1
    is_bound = said.is_interval or (len(tests) == 1 and tests[0][0] != "=")
    return Range(tests, is_bound, sentence.text[said.start : said.end], slot, sign=sign)


def mark_refused_values(occasion: Occasion) -> None:
    """Negate the values that the words turn down, though they lack the role `not`."""
    sentence = occasion.sentence
    for at, token in enumerate(sentence.tokens):
        if token.sign < 0 and "VALUE" in token.tags and _may_be_refused(occasion, at):
            is_refused = _is_refused(sentence, at, loosely=occasion.refers or occasion.action == "copy")
            token.meaning = token.meaning._replace(negated=is_refused or token.meaning.negated)


def _may_be_refused(occasion: Occasion, at: int) -> bool:
    """ "No breakfast" is `false` already, and a wish's "no nuts" may fill a list of allergies."""
    sentence, filling = occasion.sentence, occasion.sentence.tokens[at].meaning
    if isinstance(filling.value, bool) or any(mapping.role == "not" for mapping in filling.slot.mappings):
        return False
    if filling.slot.is_list:
        return occasion.refers or occasion.action == "copy"
    is_a_thing = filling.slot.name in occasion.thing_slots
    return is_a_thing or not (at == 1 and sentence.has(0, "corrections"))  # "no Goa" may only lack its comma


def _is_refused(sentence: Sentence, at: int, loosely: bool) -> bool:
    """The negation must be the value's own: "I can't fly from Pune" turns nothing down."""
    is_described = sentence.tokens[at].role in SEEKING
    for token in reversed(sentence.tokens[max(0, at - _REACH) : at]):
        if token.tags & _NEGATING:
            return loosely or "without" not in token.tags
        if token.sign > 0:
            break
        if "VALUE" in token.tags and token.meaning.slot.is_list and not sentence.tokens[at].meaning.slot.is_list:
            return False  # "make the one without sugar large"
        describes = is_described or (loosely and not token.tags.isdisjoint(("adjective", "strange")))
        if token.tags & {"than", "under", "over", "at_most", "at_least"} or ("content" in token.tags and not describes):
            return False
        if not loosely and "talk" in token.tags and token.tags.isdisjoint(("fillers", "links", "for_day")):
            return False
    return loosely
