"""Reading a message: its items, in spoken order, and the shared slots that it fills."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from ..model.message import Message
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import key
from . import pointer_reading
from .false_values import only_words, suspects_among, with_ranges_apart
from .item import Item, Pointer
from .negated_values import with_negations
from .ranges import Range, may_have_ranges
from .slot_filling import Context, Filling, SlotFiller
from .spans import Span, is_payload, locate
from .splitting import Said, in_spoken_order, may_name_several, parts_by_count, parts_of
from .wording import Wording
from .words import Vocabulary, words_in


class Reading(NamedTuple):
    items: list[Item]
    shared: dict[str, Any]
    frame_ids: list[tuple[int, ...]]
    """For each `frame_id` entity of a button, the frames among which it means one."""


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._words = settings, words_in(settings.words)
        self._vocabulary = Vocabulary(self._words, settings.frame_slots, settings.intents, settings.read_text)
        self.filler = SlotFiller(settings)

    def read(
        self,
        message: Message,
        context: Context,
        *,
        split: bool,
        pointing: bool,
        intent: FrameIntent | None = None,
        frames: FrameStore | None = None,
    ) -> Reading:
        """`split` allows several items, and `pointing` lets words count as pointers.

        An answer to a question is read under the `intent` that raised the question. With `frames`, a number in
        the name of a listed frame is no value.
        """
        action = (intent or self._settings.intent(message.intent)).on_frame_ref_identified
        text = message.text if (split or pointing) and not is_payload(message) else ""
        wording = Wording(self._vocabulary, text, (), action)
        fillings = self.filler.fillings(message, context)
        spans = locate(message, self._words) if message.entities else []
        said = in_spoken_order([f for f in fillings if f.slot.in_frame], spans, message) if fillings else []
        if said and text:
            if suspects := suspects_among(said, message, wording, pointing):
                plain = Wording(self._vocabulary, text, [s[:2] for s in said if s not in suspects], action)
                false = only_words(suspects, message, plain, frames, context.requested_slot, pointing)
                said = [each for each in said if each not in false]
            wording.hidden = [each[:2] for each in said]

        ranges: list[Range] = []
        pointers: list[Pointer] = []
        mentions, frame_ids = self._mentions(message, spans) if spans else ([], [])
        if pointing and text:
            if may_have_ranges(wording) or (said and any(type(each.filling.value) is dict for each in said)):
                said, ranges = with_ranges_apart(said, wording)
            if mentions:
                wording.hide([span for span, _ in mentions])
            pointers = pointer_reading.from_words(wording)
        if said and text:
            said = with_negations(said, wording, pointing)
        if shared := _shared(fillings) if len(said) < len(fillings) else {}:  # "I am Aria" names no offer
            sources = [f.source for f in fillings if not f.slot.in_frame and f.source is not None]
            wording.hide([span for source in sources if (span := spans[source])])

        placed = [(pointer.at, pointer) for pointer in pointers]
        if mentions:
            placed = sorted(placed + [(span[0], p) for span, found in mentions for p in found], key=itemgetter(0))
        parts = parts_of(said, wording) if split and len(said) > 1 and may_name_several(said) else []
        if action == "copy" and split and said and not any(each.filling.slot.identifies for each in said):
            parts = max(parts, parts_by_count(said, wording), key=len)
        if parts:
            items = [
                self._item(
                    values,
                    wording.between(start, end),
                    [pointer for at, pointer in placed if start <= at < end],
                    [each for each in ranges if start <= each.start < end],
                )
                for values, start, end in parts
            ]
        else:
            items = [self._item(said, wording, [pointer for _, pointer in placed], ranges)]
        for item in items if mentions or frame_ids else ():
            item.mentioned = bool(frame_ids) or len(items) == 1 or bool(item.pointers)
        items[0].answers_request = len(items) == len(items[0]) == 1 and context.requested_slot in items[0]
        if context.answering:
            items[0].something_else = "something_else" in wording.kinds
        return Reading(items, shared, frame_ids)

    def _mentions(
        self, message: Message, spans: Sequence[Span | None]
    ) -> tuple[list[tuple[Span, list[Pointer]]], list[tuple[int, ...]]]:
        """The pointers of each `mention` entity, and the frame ids of buttons."""
        mentions, frame_ids = [], []
        for entity, span in zip(message.entities, spans):
            if entity.entity == FRAME_ID_ENTITY:
                frame_ids.append(_ids(entity.value))
            elif entity.entity == MENTION_ENTITY:
                mentions.append((span or (0, 0), pointer_reading.from_mention(entity, self._vocabulary)))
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
