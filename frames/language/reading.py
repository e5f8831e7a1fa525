"""Reading a message: its items, in spoken order, and the shared slots that it fills."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..model.message import Message
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, FrameIntent, Settings
from ..model.values import key
from . import entities, pointer_reading
from .item import Item, Pointer
from .ranges import Range, may_have_ranges
from .slot_filling import Context, Filling, SlotFiller
from .spans import Span, is_payload, locate
from .splitting import Said, counted_once, in_spoken_order, may_name_several, parts_of
from .wording import Wording
from .words import Vocabulary, words_in

_DIGIT = re.compile(r"\d")


class Reading(NamedTuple):
    items: list[Item]
    shared: dict[str, Any]
    frame_ids: list[tuple[int, ...]]
    """For each `frame_id` entity of a button, the frames among which it means one."""


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._words = settings, words_in(settings.words)
        self._vocabulary = Vocabulary(self._words, settings.frame_slots, settings.intents, settings.read_text)
        self._filler = SlotFiller(settings)

    def read(
        self, message: Message, context: Context, *, split: bool, pointing: bool, intent: FrameIntent | None = None
    ) -> Reading:
        """`split` allows several items, and `pointing` lets words count as pointers.

        An answer to a question is read under the `intent` that raised the question.
        """
        intent = intent or self._settings.intent(message.intent)
        text = "" if is_payload(message) or not (split or pointing) else message.text
        said, fillings = [], self._filler.fillings(message, context)
        spans = locate(message, self._words) if message.entities else []
        if fillings:
            said = in_spoken_order(counted_once([f for f in fillings if f.slot.in_frame], spans), spans, message)
        if said and text:
            said = entities.without_pointing_numbers(said, message, self._vocabulary, context, intent, pointing)
        hidden = [(each.start, each.end) for each in said if each.start < each.end]
        wording = Wording(self._vocabulary, text, hidden, intent.on_frame_ref_identified)

        ranges: list[Range] = []
        pointers: list[Pointer] = []
        if pointing and text:
            if _DIGIT.search(text) or may_have_ranges(wording) or any(type(s.filling.value) is dict for s in said):
                said, ranges = entities.with_ranges_apart(said, wording, intent)
            if len(said) < len(spans):
                wording.hide([s for e, s in zip(message.entities, spans) if s and e.entity == MENTION_ENTITY])
            pointers = pointer_reading.from_words(wording, bare_numbers=intent.on_frame_ref_identified != "update")
        if said and text:
            said = entities.with_negations(said, message, wording, intent, pointing)
        if text and len(said) < len(fillings):  # "I am Aria" gives a shared slot, and names no offer
            wording.hide(
                [s for f in fillings if not f.slot.in_frame and f.source is not None and (s := spans[f.source])]
            )
        mentions, frame_ids = self._mentions(message, spans) if spans else ([], [])

        if split and len(said) > 1 and may_name_several(said):
            items = []
            for part in parts_of(said, wording):
                own = [p for at, p in mentions if part.start <= at < part.end]
                own += [p for p in pointers if part.start <= p.at < part.end]
                within = [each for each in ranges if part.start <= each.start < part.end]
                items.append(self._item(part.said, wording.between(part.start, part.end), own, within))
        else:
            ordered = sorted([*((p.at, p) for p in pointers), *mentions], key=_first) if mentions else ()
            items = [self._item(said, wording, [p for _, p in ordered] or pointers, ranges)]
        if frame_ids or any(entity.entity == MENTION_ENTITY for entity in message.entities):
            for item in items:
                item.mentioned = bool(frame_ids) or len(items) == 1 or bool(item.pointers)
        items[0].answers_request = len(items) == len(items[0]) == 1 and context.requested_slot in items[0]
        if context.answering:
            items[0].something_else = any(term.kind == "something_else" for term in wording.terms)
        return Reading(items, _shared(fillings), frame_ids)

    def _mentions(
        self, message: Message, spans: Sequence[Span | None]
    ) -> tuple[list[tuple[int, Pointer]], list[tuple[int, ...]]]:
        """The pointers of `mention` entities with their offsets, and the frame ids of buttons."""
        mentions, frame_ids = [], []
        for entity, span in zip(message.entities, spans):
            if entity.entity == FRAME_ID_ENTITY:
                frame_ids.append(_ids(entity.value))
            elif entity.entity == MENTION_ENTITY:
                start = span[0] if span else 0
                mentions += [(start, p) for p in pointer_reading.from_mention(entity, self._vocabulary)]
        return mentions, frame_ids

    def _item(self, part: Iterable[Said], wording: Wording, pointers: list[Pointer], ranges: list[Range]) -> Item:
        item = Item()
        excluded: dict[str, tuple[Any, ...]] = {}
        for _, _, (slot, value, _, _, negated) in part:
            values = slot.stored(value) if slot.is_list else [value]
            if negated:
                excluded[slot.name] = (*excluded.get(slot.name, ()), *values)
            else:
                item[slot.name] = slot.collect(item.get(slot.name), values) if slot.is_list else value
        item.excluded, item.fillers, item.wording = excluded, self._words.fillers, wording
        item.pointers, item.ranges = tuple(pointers), tuple(ranges)
        return item


def _first(pair: tuple[int, Pointer]) -> int:
    return pair[0]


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
