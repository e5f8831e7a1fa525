"""Every way in which frames change: `changed` applies events to a store's contents.

Events name frames by position, because people and policies do. The contents name them by id, which never
changes, so removing a frame leaves all the other bookkeeping as it is. A `_Draft` copies the contents once,
takes any number of events, and works out the new positions at the end.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from .errors import InputError, suggest
from .events import (
    DefaultsChanged,
    FocusChanged,
    FrameCreated,
    FrameEvent,
    FrameOfferedAgain,
    FrameReferenced,
    FrameRemoved,
    FrameRestored,
    FrameSwitched,
    FrameUpdated,
    ListChanged,
    ReferencesCleared,
)
from .frame import Frame, Origin
from .settings import SlotTable

Ids = tuple[int, ...]
Order = dict[int, None]
"""Ids, the most recent last. As a dict's keys, one can be moved to the end in constant time."""


_LISTS_KEPT = 20
_ID = attrgetter("_id")


class Contents(NamedTuple):
    frames: tuple[Frame, ...]
    next_id: int
    visited: Order
    """The frames that have been active. The last one is active now."""
    used: Order
    refs: Ids = ()
    listed: Ids = ()
    """The list last shown. An id that no frame has, such as an evicted frame's, is a gap in its numbers."""
    focus: Ids = ()
    own_lists: Mapping[str, Ids] = {}
    """The last list of each collection, and under "" the last one outside them."""
    own_focus: Mapping[str, Ids] = {}
    lists: tuple[Ids, ...] = ()
    """The lists of offers so far. Of very many, the earliest and the latest."""
    page: int = 0
    """How many of the list's numbers come before the page that was shown last."""


def changed(contents: Contents, slots: SlotTable | None, events: Iterable[FrameEvent]) -> Contents:
    """Without `slots`, a frame may hold any slot."""
    draft = _Draft(contents, slots)
    for event in events:
        draft.take(event)
    return draft.finished()


def under_slots(contents: Contents, slots: SlotTable) -> Contents:
    """The same frames under these slot settings, which may have changed since the frames were saved."""
    renames = {old: name for name, slot in slots.items() for old in slot.renamed_from if old not in slots}
    frames = []
    for frame in contents.frames:
        given = {renames.get(name, name): value for name, value in frame.given.items()}
        given.update({name: slots[name].stored(value) for name, value in given.items() if name in slots})
        defaults = {renames.get(name, name): value for name, value in frame.defaults.items()}
        frames.append(Frame(given, slots, frame.idx, frame.id, *frame.origin, defaults))
    return contents._replace(frames=tuple(frames))


class _Draft:
    def __init__(self, contents: Contents, slots: SlotTable | None) -> None:
        frames, self.next_id, visited, used, refs, self.listed, self.focus = contents[:7]
        self.frames, self.visited, self.used, self.refs = list(frames), visited.copy(), used.copy(), dict.fromkeys(refs)
        self.own_lists, self.own_focus, self.lists, self.page = contents[7:]
        self.slots = slots
        self.removed: dict[int, bool] = {}  # whether each keeps its number in the list
        self.has_moved = False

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
            self._focus([self._at(idx, event) for idx in event.positions], event.aside)
        elif isinstance(event, ListChanged):
            self._list([None if idx is None else self._at(idx, event) for idx in event.positions], event.start)
        elif isinstance(event, FrameCreated):
            self._create(event.slots, Origin(event.offered_in, event.into, event.copied_from))
        elif isinstance(event, FrameUpdated):
            frame = self._at(event.idx, event)
            self._replace(event.idx, given=self._written(frame.given, event.slots, frame.collection))
        elif isinstance(event, FrameRemoved):
            self._remove(event.idx, self._at(event.idx, event), event.keep_number)
        elif isinstance(event, FrameRestored):
            self._restore(event)
        elif isinstance(event, FrameOfferedAgain):
            _touch(self.used, self._at(event.idx, event).id)
            self._replace(event.idx, origin=Origin(event.offered_in))
        elif isinstance(event, DefaultsChanged):
            self._at(event.idx, event)
            self._replace(event.idx, defaults=event.slots)
        elif isinstance(event, ReferencesCleared):
            self.refs = {}
        else:
            raise InputError(f"{event!r} is not a frame event.")

    def finished(self) -> Contents:
        if self.removed:
            self._forget_removed()
        if self.has_moved:
            self.frames = [frame if frame._idx == idx else frame.at(idx) for idx, frame in enumerate(self.frames)]
        marks = tuple(self.refs), self.listed, self.focus, self.own_lists, self.own_focus, self.lists, self.page
        return Contents(tuple(self.frames), self.next_id, self.visited, self.used, *marks)

    def _at(self, idx: int, event: FrameEvent) -> Frame:
        if type(idx) is not int or not 0 <= idx < len(self.frames):
            raise InputError(f"{event!r} names no frame. Positions run from 0 to {len(self.frames) - 1}.")
        return self.frames[idx]

    def _replace(
        self,
        idx: int,
        given: dict[str, Any] | None = None,
        origin: Origin | None = None,
        defaults: dict[str, Any] | None = None,
    ) -> None:
        old = self.frames[idx]
        given, defaults = old._given if given is None else given, old._defaults if defaults is None else defaults
        self.frames[idx] = Frame(given, self.slots, idx, old.id, *(origin or old.origin), defaults)

    def _create(self, values: Mapping[str, Any], origin: Origin) -> None:
        id, name = self.next_id, origin.collection
        given = self._written({}, {slot: value for slot, value in values.items() if value is not None}, name)
        self.frames.append(Frame(given, self.slots, len(self.frames), id, *origin))
        self.used[id] = None
        self.next_id += 1
        if name:
            self.own_focus = {name: (), **self.own_focus}
        if name and self.own_lists.get(name):
            self.own_lists = {**self.own_lists, name: (*self.own_lists[name], id)}

    def _list(self, shown: list[Frame | None], start: int) -> None:
        first = next((frame for frame in shown if frame is not None), None)
        name = "" if first is None else first.collection or ""
        earlier = self.own_lists.get(name, ())[: start - 1]
        shown = [None] * (start - 1 - len(earlier)) + shown
        # A gap gets a negative id, which no frame has.
        self.listed = (*earlier, *[at - len(shown) if frame is None else frame.id for at, frame in enumerate(shown)])
        self.own_lists = {**self.own_lists, name: self.listed}
        self.page = self.page if name else start - 1
        if first is not None and first.is_offer and self.lists[-1:] != (self.listed,):
            lists = (*(self.lists[:-1] if earlier else self.lists), self.listed)
            self.lists = lists if len(lists) <= _LISTS_KEPT else lists[: _LISTS_KEPT // 2] + lists[-_LISTS_KEPT // 2 :]

    def _focus(self, meant: list[Frame], aside: bool) -> None:
        ids = tuple([frame.id for frame in meant])
        first = meant[0] if meant else self.frames[position_of(self.frames, next(reversed(self.visited)))]
        self.own_focus = {**self.own_focus, first.collection or "": ids}
        self.focus = self.focus if aside else ids

    def _remove(self, idx: int, frame: Frame, keep_number: bool) -> None:
        """One frame always stays outside the collections. The active frame gives way to the one active before it."""
        del self.frames[idx], self.used[frame.id]
        self.visited.pop(frame.id, None)
        self.removed[frame.id], self.has_moved = keep_number, True
        if not frame.collection and all(other.collection for other in self.frames):
            self._create({}, Origin())
        self.visited = self.visited or {next(f.id for f in reversed(self.frames) if not f.collection): None}

    def _restore(self, event: FrameRestored) -> None:
        id, idx = event.id, position_of(self.frames, event.id)
        if not 0 <= id < self.next_id:
            raise InputError(f"{event!r} names no frame that there has been. Ids run from 0 to {self.next_id - 1}.")
        if idx < len(self.frames) and self.frames[idx].id == id:
            self._replace(idx, given=event.slots, origin=event.origin)
            return
        self.frames.insert(idx, Frame(event.slots, self.slots, idx, id, *event.origin))
        self.used[id], self.has_moved = None, True
        self.removed.pop(id, None)
        self._rejoin_list(id, event.origin.collection or "", event.number)

    def _rejoin_list(self, id: int, name: str, number: int | None) -> None:
        """Without a number, a line goes to the end of its list. A collection that has none lists all its lines."""
        shown = self.own_lists.get(name, ())
        if id in shown or not (number or (name and shown)) or (name and name not in self.own_lists):
            return
        at = len(shown) if number is None else number - 1
        self.own_lists = {**self.own_lists, name: (*shown[:at], id, *shown[at:])}
        if number and self.listed == shown:
            self.listed = self.own_lists[name]

    def _forget_removed(self) -> None:
        def left(ids: Iterable[int]) -> Ids:
            return tuple([id for id in ids if id not in self.removed])

        def numbered(ids: Ids) -> Ids:
            return tuple([id for id in ids if self.removed.get(id, True)])

        self.refs, self.focus, self.listed = dict.fromkeys(left(self.refs)), left(self.focus), numbered(self.listed)
        self.own_focus = {name: left(ids) for name, ids in self.own_focus.items()}
        self.own_lists = {name: numbered(ids) for name, ids in self.own_lists.items()}

    def _written(self, given: Mapping[str, Any], values: Mapping[str, Any], collection: str | None) -> dict[str, Any]:
        result, slots = dict(given), None if self.slots is None else self.slots.of(collection)
        for name, value in values.items():
            slot = slots.get(name) if slots else None
            if slot is None and slots is not None:
                kind = f"slot of the frames {f'in {collection!r}' if collection else 'outside the collections'}"
                what = kind if name in (self.slots or ()) else "frame slot"
                raise InputError(f"'{name}' is not a {what}. {suggest(name, slots)}")
            if value is None and (slot is None or slot.initial_value is None):
                result.pop(name, None)
            else:
                result[name] = slot.stored(value) if slot else value
        return result


def position_of(frames: Sequence[Frame], id: int) -> int:
    return bisect_left(frames, id, key=_ID)  # ids rise with position


def _touch(order: Order, id: int) -> None:
    order.pop(id, None)
    order[id] = None
