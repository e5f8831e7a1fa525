"""Telling the values that pick a frame from those that change it, in a message under `update`.

In "make the latte large", `latte` picks and `large` changes. The message is cut into clauses, each with its own
picks and changes, and the reader then reads each half as if it were a message of its own.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

from attrs import Factory, define

from ..language.item import Item
from ..language.reading import Reader
from ..language.slot_filling import Context
from ..language.spans import is_payload, locate
from ..language.words import words_in
from ..model.message import Entity, Message
from ..model.settings import FRAME_ID_ENTITY, NEW_ROLE, NOT_ROLE, Settings, Slot
from ..model.store import FrameStore
from ..model.values import fold, words_of
from .fit import compare
from .request import Prediction


@define(eq=False)
class _Value:
    entity: Entity
    slot: Slot
    value: Any
    start: int
    end: int
    is_marked: bool
    """Whether it is a change for certain: it has the role `new`, or its slot does not identify."""
    picks: bool = False


@define
class _Part:
    """The text between two separators, or a clause of several such parts."""

    start: int
    end: int
    values: list[_Value] = Factory(list)
    points: bool = False
    corrects: bool = False

    @property
    def changes(self) -> list[_Value]:
        return [value for value in self.values if not value.picks]


def settled_tie(frames: FrameStore, item: Item, prediction: Prediction, just_named: Sequence[int]) -> Prediction:
    """After "a small latte and a large mocha", "make it small" means the one named last that is not small yet."""
    chances = prediction.probabilities
    is_tie = len(chances) > 1 and len(set(chances.values())) == 1 and not prediction.several
    if not is_tie or item or item.pointers or not item.changes or set(chances) != set(just_named):
        return prediction
    fits = compare(frames, item.changes)
    last = next((idx for idx in reversed(just_named) if not fits[idx].holds_all), just_named[-1])
    return Prediction({last: 1.0}, "the item named last that the message would change", fits=prediction.fits)


def without_new_roles(settings: Settings, message: Message) -> Message:
    """A value with the role `new` fills the same slot as one without a role, unless a mapping names that role."""
    new = {entity.entity for entity in message.entities if entity.role == NEW_ROLE}
    if new:
        new -= {m.entity for slot in settings.slots.values() for m in slot.mappings if m.role == NEW_ROLE}
    plain = [e._replace(role=None) if e.role == NEW_ROLE and e.entity in new else e for e in message.entities]
    return Message(message.intent, plain, message.text) if new else message


class UpdateReader:
    def __init__(self, settings: Settings, reader: Reader, frames: FrameStore, message: Message, context: Context):
        self._settings, self._reader, self._frames, self._context = settings, reader, frames, context
        self._message, self._words = message, words_in(settings.words)
        self._text = "" if is_payload(message) else message.text
        self._it, self._the = ({fold(word) for word in settings.words.lists[name]} for name in ("it", "the"))
        self._values, self._others = self._located_values()

    def items(self) -> list[Item]:
        """What picks each frame, with the changes for it in `changes`."""
        parts = self._parts()
        if any(value.is_marked for value in self._values):
            for value in self._values:
                value.picks = not value.is_marked and not (value.slot.is_list and value.entity.role == NOT_ROLE)
        elif not any(entity.entity == FRAME_ID_ENTITY for entity in self._others):
            self._choose_picks([part for part in parts if part.values])
        return [item for clause in _clauses(parts) for item in self._read(clause)]

    def _located_values(self) -> tuple[list[_Value], list[Entity]]:
        message = self._message
        entities = [
            entity._replace(start=span and span[0], end=span and span[1])
            for entity, span in zip(without_new_roles(self._settings, message).entities, locate(message, self._words))
        ]
        plain = Message(message.intent, entities, message.text)
        found = {f.source: f for f in self._reader.filler.fillings(plain, self._context) if f.slot.in_frame}
        values, following = [], len(self._text)
        for at in reversed(range(len(entities))):
            if filling := found.get(at):  # one that is not in the text stands just before the next one that is
                entity = entities[at]
                following = following if entity.start is None else entity.start
                is_marked = message.entities[at].role == NEW_ROLE or not filling.slot.identifies
                values.append(
                    _Value(entity, filling.slot, filling.value, following, entity.end or following, is_marked)
                )
        values.reverse()
        values.sort(key=lambda value: value.start)
        return values, [entity for at, entity in enumerate(entities) if at not in found]

    def _parts(self) -> list[_Part]:
        text = self._blanked(0, len(self._text), self._values)
        cuts = [word.start for word in self._words.find(text) if word.kind == "separators"]
        groups = [(at, list(values)) for at, values in groupby(self._values, lambda v: bisect_right(cuts, v.start))]
        ends = [*(cuts[at] for at, _ in groups[:-1]), len(text)]
        parts = [_Part(start, end, values) for start, end, (_, values) in zip([0, *ends], ends, groups)]
        for part in parts:
            said = text[part.start : part.end]
            part.corrects = any(word.kind == "corrections" for word in self._words.find(said))
            part.points = self._points(said, part) or (len(parts) > 1 and self._names_a_frame(said))
        return parts or [_Part(0, len(text))]

    def _points(self, text: str, part: _Part) -> bool:
        mentions = [entity._replace(start=None, end=None) for entity in self._others if _lies_in(entity, part)]
        message = Message(self._message.intent, mentions, text)
        return bool(self._reader.read(message, Context(), split=False, pointing=True).items[0].pointers)

    def _names_a_frame(self, text: str) -> bool:
        """Whether "the" stands before a word of some frame's values, as in "the aria", which no entity marks."""
        words = words_of(text)
        names = {word for before, word in pairwise(words) if before in self._the}
        held = (value for frame in self._frames for value in frame.given.values() if isinstance(value, str))
        return bool(names) and not names.isdisjoint(word for value in held for word in words_of(value[:100]))

    def _choose_picks(self, parts: list[_Part]) -> None:
        picking_slots: set[str] = set()
        for number, part in enumerate(parts):
            first, is_last = part.values[0], part is parts[-1]
            if number and not (part.points or self._definite(part) or first.slot.name in picking_slots):
                continue  # "... and honey" goes on with the changes
            # In "the latte large and the mocha small", the first part ends in a change as the last one does.
            ends_in_change = is_last or (
                part.values[-1].slot is parts[-1].values[-1].slot and (len(part.values) > 1 or part.points)
            )
            for value in self._picks(part, ends_in_change):
                value.picks = True
                picking_slots.add(value.slot.name)

    def _picks(self, part: _Part, ends_in_change: bool) -> list[_Value]:
        """The leading values that some frame holds, or those that follow "the"."""
        values, definite = part.values, self._definite(part)
        lead = definite or values[0]
        if not definite and self._it.intersection(self._words_before(lead, part)):
            return []  # "make it large with honey"
        at = values.index(lead)
        keeps_a_change = ends_in_change and at == 0 and (len(values) > 1 or not definite)
        picks: list[_Value] = []
        for value in values[at : len(values) - keeps_a_change]:
            # "The second latte" needs two lattes. In "the second one large", the value is a change.
            if self._holders([*picks, value]) < (2 if part.points and not definite else 1):
                break
            picks.append(value)
        return picks or ([lead] if definite and len(values) > 1 and at == 0 else [])

    def _definite(self, part: _Part) -> _Value | None:
        """The first value after "the", as in "add honey to the latte", unless "it" has named the frame already."""
        definite = [value for value in part.values if self._the.intersection(self._words_before(value, part)[-1:])]
        found = min(definite, key=lambda value: value.slot.is_list, default=None)  # "the honey off the latte"
        return None if found is None or self._it.intersection(self._words_before(found, part)) else found

    def _words_before(self, value: _Value, part: _Part) -> list[str]:
        return words_of(self._text[max(part.start, value.start - 200) : value.start])

    def _holders(self, values: list[_Value]) -> int:
        said = Item({v.slot.name: v.slot.stored(v.value) for v in values if v.entity.role != NOT_ROLE})
        if len(said) < len(values):
            return 0
        return sum(not fit.conflicts and not fit.open for fit in compare(self._frames, said, approximate=True))

    def _read(self, clause: _Part) -> list[Item]:
        message, changes = self._message, clause.changes
        picking = [value.entity for value in clause.values if value.picks]
        picking += [entity for entity in self._others if _lies_in(entity, clause)]
        text = self._blanked(clause.start, clause.end, changes) if self._text else message.text
        source = Message(message.intent, picking, text)
        changing = Message(message.intent, [value.entity for value in changes], message.text)
        written = self._reader.read(changing, self._context, split=False, pointing=False).items[0]
        # A value that comes from the intent or the whole text is in both readings, and is a change.
        picked = {value.slot.name for value in clause.values if value.picks}
        return [
            item.but({name: value for name, value in item.items() if name in picked}, changes=written, source=source)
            for item in self._reader.read(source, self._context, split=True, pointing=True).items
        ]

    def _blanked(self, start: int, end: int, values: list[_Value]) -> str:
        """A stretch of the text at its old offsets, without these values."""
        letters = list(" " * start + self._text[start:end])
        for value in values:
            letters[value.start : value.end] = " " * (value.end - value.start)
        return "".join(letters)[: len(self._text)]


def _clauses(parts: list[_Part]) -> list[_Part]:
    """Once a clause has its change, a part that picks a frame or changes that slot again starts the next one."""
    clauses = parts[:1]
    for part in parts[1:]:
        last = clauses[-1]
        repeats = {v.slot.name for v in last.changes if not v.slot.is_list} & {v.slot.name for v in part.changes}
        if last.changes and (part.points or (repeats and not part.corrects) or len(part.changes) < len(part.values)):
            clauses.append(part)
        else:
            clauses[-1] = _Part(last.start, part.end, last.values + part.values)
    return clauses


def _lies_in(entity: Entity, part: _Part) -> bool:
    return part.start == 0 if entity.start is None else part.start <= entity.start < part.end
