"""Every way in which frames change: `changed` applies events to a store's contents.

Events name frames by position, because people and policies do. The contents name them by id, which never
changes, so removing a frame leaves all the other bookkeeping as it is. A `_Draft` copies the contents once,
takes any number of events, and works out the new positions at the end.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .errors import InputError, suggest
from .events import (
    FocusChanged,
    FrameCreated,
    FrameEvent,
    FrameReferenced,
    FrameRemoved,
    FrameSwitched,
    FrameUpdated,
    ListChanged,
    ReferencesCleared,
)
from .frame import Frame
from .settings import Slot

Ids = tuple[int, ...]
Order = dict[int, None]
"""Ids, the most recent last. As a dict's keys, one can be moved to the end in constant time."""


class Contents(NamedTuple):
    frames: tuple[Frame, ...]
    next_id: int
    visited: Order
    """The frames that have been active. The last one is active now."""
    used: Order
    refs: Ids = ()
    listed: Ids = ()
    focus: Ids = ()


def changed(contents: Contents, slots: Mapping[str, Slot] | None, events: Iterable[FrameEvent]) -> Contents:
    """Without `slots`, a frame may hold any slot."""
    draft = _Draft(contents, slots)
    for event in events:
        draft.take(event)
    return draft.finished()


def under_slots(contents: Contents, slots: Mapping[str, Slot]) -> Contents:
    """The same frames under these slot settings, which may have changed since the frames were saved."""
    renames = {old: name for name, slot in slots.items() for old in slot.renamed_from if old not in slots}
    frames = []
    for frame in contents.frames:
        given = {renames.get(name, name): value for name, value in frame.given.items()}
        given.update({name: slots[name].stored(value) for name, value in given.items() if name in slots})
        frames.append(Frame(given, slots, frame.idx, frame.id, frame.offered_in))
    return contents._replace(frames=tuple(frames))


class _Draft:
    def __init__(self, contents: Contents, slots: Mapping[str, Slot] | None) -> None:
        frames, self.next_id, visited, used, refs, self.listed, self.focus = contents
        self.frames, self.visited, self.used, self.refs = list(frames), visited.copy(), used.copy(), dict.fromkeys(refs)
        self.slots = slots
        self.has_removed = False

    def take(self, event: FrameEvent) -> None:
        if isinstance(event, FrameSwitched):
            id = self._at(event.idx, event).id
            _touch(self.visited, id)
            _touch(self.used, id)
        elif isinstance(event, FrameReferenced):
            id = self._at(event.idx, event).id
            self.refs[id] = None
            _touch(self.used, id)
        elif isinstance(event, FocusChanged):
            self.focus = tuple([self._at(idx, event).id for idx in event.positions])
        elif isinstance(event, ListChanged):
            self.listed = tuple([self._at(idx, event).id for idx in event.positions])
        elif isinstance(event, FrameCreated):
            self._create({name: value for name, value in event.slots.items() if value is not None}, event.offered_in)
        elif isinstance(event, FrameUpdated):
            frame = self._at(event.idx, event)
            self.frames[event.idx] = frame.replaced(self._written(frame.given, event.slots), event.idx)
        elif isinstance(event, FrameRemoved):
            self._remove(event.idx, self._at(event.idx, event).id)
        elif isinstance(event, ReferencesCleared):
            self.refs = {}
        else:
            raise InputError(f"{event!r} is not a frame event.")

    def finished(self) -> Contents:
        frames, marks = self.frames, [tuple(self.refs), self.listed, self.focus]
        if self.has_removed:
            frames = [frame if frame.idx == idx else frame.replaced(None, idx) for idx, frame in enumerate(frames)]
            marks = [tuple([id for id in ids if id in self.used]) for ids in marks]
        return Contents(tuple(frames), self.next_id, self.visited, self.used, *marks)

    def _at(self, idx: int, event: FrameEvent) -> Frame:
        if type(idx) is not int or not 0 <= idx < len(self.frames):
            raise InputError(f"{event!r} names no frame. Positions run from 0 to {len(self.frames) - 1}.")
        return self.frames[idx]

    def _create(self, values: Mapping[str, Any], offered_in: int | None) -> None:
        given = self._written({}, values)
        self.frames.append(Frame(given, self.slots or {}, len(self.frames), self.next_id, offered_in))
        self.used[self.next_id] = None
        self.next_id += 1

    def _remove(self, idx: int, id: int) -> None:
        """A store is never empty. If the active frame goes, the one that was active before it takes over."""
        if len(self.frames) == 1:
            self._create({}, None)
        del self.frames[idx], self.used[id]
        self.visited.pop(id, None)
        self.visited = self.visited or {self.frames[-1].id: None}
        self.has_removed = True

    def _written(self, given: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
        result = dict(given)
        for name, value in values.items():
            slot = self.slots.get(name) if self.slots else None
            if slot is None and self.slots is not None:
                raise InputError(f"'{name}' is not a frame slot. {suggest(name, self.slots)}")
            if value is None and (slot is None or slot.initial_value is None):
                result.pop(name, None)
            else:
                result[name] = slot.stored(value) if slot else value
        return result


def _touch(order: Order, id: int) -> None:
    order.pop(id, None)
    order[id] = None
