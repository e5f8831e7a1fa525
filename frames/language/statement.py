"""What a message says, as an action sees it. It is read on demand, and in the same way under every intent."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import field, frozen

from ..model.message import Entity, Message
from ..model.settings import NOT_ROLE, Settings, Slot
from ..model.store import FrameStore
from ..quantities.comparing import same
from ..quantities.quantity import Amount
from ..resolve.ranges import within
from ..resolve.reference import Range
from .entities import Said, said_in
from .items import references_in
from .occasion import Occasion
from .released import Pointer, pointers_of
from .searching import Found, Searcher, holds
from .sentence import Sentence
from .slot_filling import Filling
from .spans import locate, overlap
from .tokens import ASKED, REASON, Token

Record = TypeVar("Record", bound=Mapping[str, Any])
Values = dict[str, tuple[Any, ...]]

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


@frozen
class Limits:
    """A range in a message. An open end is `None`, as are both ends of a time and of "not between 5 and 9"."""

    text: str
    low: float | None
    high: float | None
    unit: str
    """The currency, or the word after the number."""
    slot: str | None
    """The slot, if a word such as "cheaper" tells."""
    _range: Range = field(repr=False)


@frozen
class Statement:
    values: Mapping[str, tuple[Any, ...]]
    """Each entity's values in spoken order, under their main names."""
    excluded: Mapping[str, tuple[Any, ...]]
    """The values that the words or the role `not` turn down."""
    pointers: tuple[Pointer, ...]
    ranges: tuple[Limits, ...]
    _occasion: Occasion = field(repr=False, eq=False)

    @property
    def text(self) -> str:
        """What the user typed. A button's payload has none."""
        return self._occasion.sentence.text

    def search(self, records: Iterable[Mapping[str, Any]], than: Mapping[str, Any] | None = None) -> Found:
        """The `fitting` records that have the message's values and most of its words, in the order that it asks for."""
        records = list(records)
        is_bounded = bool(self.ranges or self.excluded)
        return Searcher(self._occasion, records).found(self._fitting(records), is_bounded, than or {})

    def fitting(self, records: Iterable[Record]) -> list[Record]:
        """The records that are in the ranges and hold no excluded value. A range that is about no field is ignored."""
        records = list(records)
        return [records[at] for at in self._fitting(records)]

    def _fitting(self, records: Sequence[Mapping[str, Any]]) -> list[int]:
        fields = {name: Slot(name) for record in records for name in record}
        frames, kept = FrameStore(records).with_slots(fields), list(range(len(records)))
        for wanted in (each._range for each in self.ranges):
            if (inside := within(frames, range(len(records)), wanted, self._occasion.words.locale)) is not None:
                kept = sorted(set(kept) & set(inside) if wanted.sign > 0 else set(kept) - set(inside))
        return [at for at in kept if not self._excludes(records[at])]

    def _excludes(self, record: Mapping[str, Any]) -> bool:
        return any(holds(record, name, value) for name, refused in self.excluded.items() for value in refused)


def entities_in(occasion: Occasion, message: Message) -> list[Said]:
    """Every entity, whatever slot it fills. Of two that overlap the longer counts, with either one's `not`."""
    spans, entities = locate(message, occasion.words), message.entities
    places, fillings = [span or (0, 0) for span in spans], []
    for at, entity in enumerate(entities):
        rivals = [other for other, place in enumerate(places) if overlap(place, places[at])] or [at]
        if entity.value is not None and at == max(rivals, key=lambda other: places[other][1] - places[other][0]):
            negated = NOT_ROLE in [entities[other].role for other in rivals]
            fillings.append(_filling(occasion.settings, entity, at, negated))
    return said_in(occasion.words, message, fillings, spans)


def _filling(settings: Settings, entity: Entity, at: int, negated: bool) -> Filling:
    takers = (slot for slot in settings.slots.values() if any(m.entity == entity.entity for m in slot.mappings))
    slot = settings.slots.get(entity.entity) or next(takers, Slot(entity.entity))
    return Filling(Slot(entity.entity), slot.main_name(entity.value), at, None, negated)


def statement_of(occasion: Occasion, said: Sequence[Said]) -> Statement:
    """The occasion's sentence has been marked, with all of `said` that are no figures."""
    sentence = occasion.sentence
    values, excluded = _values(sentence, said)
    ranges = tuple(_limits(occasion, token) for token in sentence.tokens if _is_a_range(sentence, token))
    pointers = tuple(pointer for item in references_in(occasion, []) for pointer in pointers_of(item._said))
    return Statement(values, excluded, pointers, ranges, occasion)


def _values(sentence: Sentence, said: Sequence[Said]) -> tuple[Values, Values]:
    """Those that are wanted and those that are turned down, each once. The 2 of "the second one" is neither."""
    wanted, excluded = Values(), Values()
    for each in said:
        tokens, name = sentence.tokens[slice(*sentence.under(each.start, each.end))], each.filling.slot.name
        if each.is_counting and any(token.why == "pointer" for token in tokens):
            continue
        side = excluded if each.filling.negated or any(_is_refused(sentence, token) for token in tokens) else wanted
        if not any(same(each.filling.value, earlier) for earlier in side.get(name, ())):
            side[name] = (*side.get(name, ()), each.filling.value)
    return wanted, excluded


def _is_refused(sentence: Sentence, token: Token) -> bool:
    """ "Not over 300" turns down a range, and not the value 300."""
    return bool(token.meaning.negated) if "VALUE" in token.tags else token.sign < 0 and not _is_a_range(sentence, token)


def _is_a_range(sentence: Sentence, token: Token) -> bool:
    """A lone figure is none, and neither is the one in "is it under 300?". "Is there one under 300?" has one."""
    is_aside = token.role == REASON or (token.role == ASKED and "THERE" not in sentence.tags)
    return "RANGE" in token.tags and token.meaning.tests[0][0] != "=" and not is_aside


def _limits(occasion: Occasion, token: Token) -> Limits:
    slot = token.meaning.slot if token.meaning.slot in occasion.frames.slots else None
    wanted = _turned_round(token.meaning._replace(sign=token.sign, slot=slot))
    ends = {sign[0]: bound for sign, bound in wanted.tests if isinstance(bound, Amount) and wanted.sign > 0}
    low, high = (ends[side].value if side in ends else None for side in "><")
    unit = next((end.unit for end in ends.values() if end.unit), "")
    return Limits(occasion.sentence.written(token), low, high, unit, slot, wanted)


def _turned_round(wanted: Range) -> Range:
    """ "Not over 300" is "at most 300"."""
    if wanted.sign > 0 or len(wanted.tests) > 1:
        return wanted
    return wanted._replace(tests=tuple((_OPPOSITE[sign], bound) for sign, bound in wanted.tests), sign=1)
