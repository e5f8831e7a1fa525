"""Reading a message: its items, in spoken order, and the shared slots that it fills."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from ..model.message import Message
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, Settings
from ..model.values import key
from . import pointer_reading
from .item import Item, Pointer
from .slot_filling import Context, Filling, SlotFiller
from .spans import Span, is_payload, locate, overlap
from .words import Word, words_in

# Duckling marks "second" and "one" as entities, which must not hide them as pointers.
_COUNTING_ENTITIES = ("ordinal", "number")


class Said(NamedTuple):
    start: int
    end: int
    filling: Filling


class Reading(NamedTuple):
    items: list[Item]
    shared: dict[str, Any]
    frame_ids: list[tuple[int, ...]]
    """For each `frame_id` entity of a button, the frames among which it means one."""


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._words = words_in(settings.words)
        self._filler = SlotFiller(settings)

    def read(self, message: Message, context: Context, *, split: bool, pointing: bool) -> Reading:
        """`split` allows several items, and `pointing` lets words count as pointers."""
        words = self._words
        fillings = self._filler.fillings(message, context)
        pointing = pointing and not is_payload(message)
        needs_spans = len(message.entities) > (0 if pointing else 1)
        spans = locate(message, words) if needs_spans else [None] * len(message.entities)
        said = _in_spoken_order(_counted_once([f for f in fillings if f.slot.in_frame], spans), spans, message)
        several = split and len(said) > 1 and _may_name_several(said)
        found = self._words_outside_entities(message, fillings, spans) if pointing or several else []
        separators = [word.start for word in found if word.kind == "separators"]
        parts = _items(said, separators) if several else [said]

        pointers = pointer_reading.from_words(found, message.text, words) if pointing and found else []
        mentioned = False
        frame_ids = []
        for entity, span in zip(message.entities, spans):
            if entity.entity == FRAME_ID_ENTITY:
                frame_ids.append(_ids(entity.value))
            elif entity.entity == MENTION_ENTITY and not _is_repeat(entity.role, span, pointers):
                mentioned = True
                pointers += [(span[0] if span else -1, p) for p in pointer_reading.from_mention(entity, words)]

        items = [self._item(part) for part in parts]
        if pointers:
            _hand_out(pointers, items, parts, separators)
        for item in items:
            item.mentioned = bool(frame_ids) or (mentioned and (len(items) == 1 or bool(item.pointers)))
        items[0].answers_request = len(items) == len(items[0]) == 1 and context.requested_slot in items[0]
        items[0].something_else = "something_else" in [word.kind for word in found]
        return Reading(items, _shared(fillings), frame_ids)

    def _words_outside_entities(
        self, message: Message, fillings: list[Filling], spans: Sequence[Span | None]
    ) -> list[Word]:
        found = [] if is_payload(message) else self._words.find(message.text)
        if not found or not spans:
            return found
        filled = {filling.source for filling in fillings}
        hidden = [
            span
            for at, span in enumerate(spans)
            if span and (at in filled or message.entities[at].entity not in _COUNTING_ENTITIES)
        ]
        return [word for word in found if not any(start < word.end and word.start < end for start, end in hidden)]

    def _item(self, part: Iterable[Said]) -> Item:
        item = Item()
        excluded: dict[str, tuple[Any, ...]] = {}
        for _, _, (slot, value, _, _, negated) in part:
            values = slot.stored(value) if slot.is_list else [value]
            if negated:
                excluded[slot.name] = (*excluded.get(slot.name, ()), *values)
            else:
                item[slot.name] = slot.collect(item.get(slot.name), values) if slot.is_list else value
        item.excluded, item.fillers = excluded, self._words.fillers
        return item


def _shared(fillings: list[Filling]) -> dict[str, Any]:
    """Shared slots fill as in plain Rasa: a list takes the message's values, any other slot the last."""
    shared: dict[str, Any] = {}
    for slot, value, _, _, negated in fillings:
        if not slot.in_frame and not negated:
            shared[slot.name] = shared.get(slot.name, []) + slot.stored(value) if slot.is_list else value
    return shared


def _ids(value: Any) -> tuple[int, ...]:
    parts = [key(part) for part in str(value).split(",")]
    return tuple(int(part) for part in parts if isinstance(part, int | float))


def _is_repeat(role: str | None, span: Span | None, pointers: list[tuple[int, Pointer]]) -> bool:
    return span is not None and role is None and any(at == span[0] for at, _ in pointers)


def _counted_once(fillings: list[Filling], spans: Sequence[Span | None]) -> list[Filling]:
    """Of two reports of one span, keep the longer, and then the one that says more."""
    if len(fillings) < 2:
        return fillings
    located = {f.source: span for f in fillings if f.source is not None and (span := spans[f.source])}
    ordered = sorted(located.values())
    if not any(map(overlap, ordered, ordered[1:])):
        return fillings

    def detail(filling: Filling) -> tuple[int, bool, bool]:
        start, end = located[filling.source or 0]
        has_role = filling.negated or all(mapping.role for mapping in filling.slot.mappings)
        return start - end, not has_role, filling.group is None

    kept: list[Filling] = []
    for filling in sorted((f for f in fillings if f.source in located), key=detail):
        span = located[filling.source or 0]
        if not any(
            other.source != filling.source
            and (span == located[other.source or 0] or other.slot is filling.slot)
            and overlap(span, located[other.source or 0])
            for other in kept
        ):
            kept.append(filling)
    return [f for f in fillings if f.source not in located or f in kept]


def _in_spoken_order(fillings: list[Filling], spans: Sequence[Span | None], message: Message) -> list[Said]:
    """A value that is not in the text stands just before the next one that is."""
    said, following = [], len(message.text)
    for filling in reversed(fillings):
        span = spans[filling.source] if filling.source is not None else None
        following, end = span or (following, following)
        said.append(Said(following, end, filling))
    said.reverse()
    return sorted(said, key=itemgetter(0))


def _may_name_several(said: list[Said]) -> bool:
    slots = [each.filling.slot.name for each in said if not (each.filling.slot.is_list or each.filling.negated)]
    return len(slots) > len(set(slots)) or len({each.filling.group for each in said} - {None}) > 1


def _items(said: list[Said], separators: list[int]) -> list[list[Said]]:
    grouped = len({each.filling.group for each in said} - {None}) > 1
    parts = _by_group(said, separators) if grouped else _by_repetition(said, separators)
    times = Counter(each.filling.slot.name for each in said if not each.filling.negated)
    for each in said:
        slot = each.filling.slot
        rules_out = each.filling.negated and not slot.is_list
        said_once = not each.filling.negated and slot.carry_over and times[slot.name] == 1
        if (rules_out or said_once) and not (grouped and each.filling.group):
            for part in parts:
                if each not in part:
                    part.append(each)
    return parts


def _by_repetition(said: list[Said], separators: list[int]) -> list[list[Said]]:
    """A repeated slot starts an item: after the last separator between the two values, else at the second."""
    parts: list[list[Said]] = [[]]
    for each in said:
        slot, part = each.filling.slot, parts[-1]
        earlier = [at for at, other in enumerate(part) if other.filling.slot is slot and not other.filling.negated]
        if earlier and not slot.is_list and not each.filling.negated:
            cut = max((at for at in separators if part[earlier[0]].end <= at < each.start), default=each.start)
            stay = [other for at, other in enumerate(part) if at <= earlier[0] or other.start < cut]
            parts[-1:] = [stay, part[len(stay) :]]
        parts[-1].append(each)
    return parts


def _by_group(said: list[Said], separators: list[int]) -> list[list[Said]]:
    """A value without a group joins the group that it was said with."""
    grouped = [each for each in said if each.filling.group is not None]
    parts: dict[str | None, list[Said]] = {}
    for each in said:
        partner = each if each in grouped else min(grouped, key=lambda other: _distance(each, other, separators))
        parts.setdefault(partner.filling.group, []).append(each)
    return list(parts.values())


def _distance(value: Said, other: Said, separators: list[int]) -> tuple[int, bool, int]:
    between = abs(bisect_right(separators, value.start) - bisect_right(separators, other.start))
    gap = max(other.start - value.end, value.start - other.end)
    return between, between > 0 and other.start > value.start, gap


def _hand_out(
    pointers: list[tuple[int, Pointer]], items: list[Item], parts: list[list[Said]], separators: list[int]
) -> None:
    """Give each pointer to the item that it was said with."""
    for at, pointer in sorted(pointers, key=lambda pair: pair[0]):
        owner = items[0]
        if len(items) > 1:
            distances = [min(_distance(each._replace(start=at, end=at), each, separators) for each in p) for p in parts]
            owner = items[distances.index(min(distances))]
        owner.pointers = (*owner.pointers, pointer)
