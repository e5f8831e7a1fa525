"""The frames of one conversation, and every way in which they change.

A store is a value: `apply` returns a new one. Besides the frames it holds what later
references need: the list last shown, what "it" stands for, and which frames were active
or used when. All of these are positions, and `_remove` closes them up together.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NoReturn, overload

from .errors import InputError, ReadOnlyError, suggest
from .events import FrameCreated, FrameEvent, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, checked_slots
from .frame import Frame
from .message import Turn
from .question import Pending, Question
from .settings import Slot

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class FrameStore(Sequence[Frame]):
    """An immutable sequence of frames, one of which is active.

    >>> store = FrameStore([{"city": "Goa"}, {"city": "Bali"}], current=1)
    >>> store.current["city"], store.apply(FrameSwitched(0)).current["city"]
    ('Bali', 'Goa')
    """

    frames: tuple[Frame, ...]
    current_idx: int
    refs: tuple[int, ...] = ()
    """What the last message referred to."""
    listed: tuple[int, ...] = ()
    """The list that ordinals count in."""
    focus: tuple[int, ...] = ()
    """What "it" stands for, when that is not the active frame."""
    visited: tuple[int, ...]
    """The frames that have been active, the most recent last."""
    used: tuple[int, ...]
    """Every frame, the most recently created, active or referenced last."""
    requested_slot: str | None = None
    active_form: str | None = None
    history: tuple[Turn, ...] = ()
    slots: Mapping[str, Slot] = _NOTHING
    """The settings of the frame slots. A store gets them at its first step."""
    _shared: Mapping[str, Any] = _NOTHING
    _pending: Pending | None = None
    _next_id: int

    def __init__(self, frames: Iterable[Mapping[str, Any]] = (), current: int = 0) -> None:
        given = [{n: v for n, v in checked_slots(frame).items() if v is not None} for frame in frames] or [{}]
        if current not in range(len(given)):
            raise InputError(f"There is no frame {current!r} to make active. Give 0 to {len(given) - 1}.")
        vars(self).update(
            frames=tuple(Frame(values, {}, idx, idx, None) for idx, values in enumerate(given)),
            current_idx=current,
            visited=(current,),
            used=_touched(tuple(range(len(given))), current),
            _next_id=len(given),
        )

    @property
    def current(self) -> Frame:
        return self.frames[self.current_idx]

    @property
    def ref(self) -> int | None:
        """The first referenced frame that is not active, else the first."""
        return next((idx for idx in self.refs if idx != self.current_idx), self.refs[0] if self.refs else None)

    @property
    def shared(self) -> dict[str, Any]:
        """The filled slots that are not frame slots."""
        return checked_slots({name: value for name, value in self._shared.items() if value is not None})

    @property
    def question(self) -> Question | None:
        return self._pending.question if self._pending else None

    def by_id(self, id: int) -> Frame | None:
        idx = bisect_left(self.frames, id, key=attrgetter("_id"))  # ids rise with position
        return self.frames[idx] if idx < len(self.frames) and self.frames[idx]._id == id else None

    def apply(self, *events: FrameEvent) -> FrameStore:
        store = self
        for event in events:
            if isinstance(event, FrameCreated):
                store = store._create(event.slots, None)
            elif not isinstance(event, FrameEvent):
                raise InputError(f"{event!r} is not a frame event.")
            elif type(event.idx) is not int or not 0 <= event.idx < len(store.frames):
                raise InputError(f"{event!r} names no frame. Positions run from 0 to {len(store) - 1}.")
            elif isinstance(event, FrameUpdated):
                store = store._update(event.idx, event.slots)
            elif isinstance(event, FrameSwitched):
                store = store._switch(event.idx)
            elif isinstance(event, FrameReferenced):
                refs = store.refs if event.idx in store.refs else (*store.refs, event.idx)
                store = store._with(refs=refs, used=_touched(store.used, event.idx))
            elif isinstance(event, FrameRemoved):
                store = store._remove(event.idx)
        return store

    def to_json(self) -> str:
        """The whole store as versioned JSON text."""
        from .state import dumps, encode

        return dumps(encode(self))

    @staticmethod
    def from_json(text: str) -> FrameStore:
        """The store that `to_json` saved. Raises `StateError` if the text is damaged or too new."""
        from .state import decode, loads

        return decode(loads(text))

    def _with(self, **changes: Any) -> FrameStore:
        store = object.__new__(FrameStore)
        object.__setattr__(store, "__dict__", self.__dict__ | changes)
        return store

    def _bound(self, slots: Mapping[str, Slot]) -> FrameStore:
        """The same frames under these slot settings, which may have changed since they were saved."""
        if self.slots is slots:
            return self
        renames = {old: n for n, slot in slots.items() for old in slot.renamed_from if old not in slots}
        frames = []
        for frame in self.frames:
            given = {renames.get(name, name): value for name, value in frame._given.items()}
            given.update({name: slots[name].stored(value) for name, value in given.items() if name in slots})
            frames.append(Frame(given, slots, frame._idx, frame._id, frame._offered_in))
        return self._with(frames=tuple(frames), slots=slots)

    def _written(self, given: dict[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
        result = dict(given)
        for name, value in values.items():
            slot = self.slots.get(name)
            if slot is None and self.slots is not _NOTHING:
                raise InputError(f"'{name}' is not a frame slot. {suggest(name, self.slots)}")
            if value is None and (slot is None or slot.initial_value is None):
                result.pop(name, None)
            else:
                result[name] = slot.stored(value) if slot else value
        return result

    def _create(self, values: Mapping[str, Any], offered_in: int | None) -> FrameStore:
        idx = len(self.frames)
        given = self._written({}, {name: value for name, value in values.items() if value is not None})
        frame = Frame(given, self.slots or {}, idx, self._next_id, offered_in)
        return self._with(frames=(*self.frames, frame), used=(*self.used, idx), _next_id=self._next_id + 1)

    def _update(self, idx: int, values: Mapping[str, Any]) -> FrameStore:
        old = self.frames[idx]
        new = Frame(self._written(old._given, values), old._slots, idx, old._id, old._offered_in)
        return self._with(frames=(*self.frames[:idx], new, *self.frames[idx + 1 :]))

    def _switch(self, idx: int) -> FrameStore:
        return self._with(current_idx=idx, visited=_touched(self.visited, idx), used=_touched(self.used, idx))

    def _remove(self, idx: int) -> FrameStore:
        if len(self.frames) == 1:
            return self._create({}, None)._remove(idx)

        def closed(positions: tuple[int, ...]) -> tuple[int, ...]:
            return tuple([at - 1 if at > idx else at for at in positions if at != idx])

        later = [Frame(f._given, f._slots, f._idx - 1, f._id, f._offered_in) for f in self.frames[idx + 1 :]]
        visited = closed(self.visited) or (len(self.frames) - 2,)
        return self._with(
            frames=(*self.frames[:idx], *later),
            current_idx=visited[-1],
            visited=visited,
            refs=closed(self.refs),
            listed=closed(self.listed),
            focus=closed(self.focus),
            used=closed(self.used),
        )

    @overload
    def __getitem__(self, idx: int) -> Frame: ...
    @overload
    def __getitem__(self, idx: slice) -> tuple[Frame, ...]: ...
    def __getitem__(self, idx: int | slice) -> Frame | tuple[Frame, ...]:
        if isinstance(idx, float) and idx.is_integer():  # the `ref` slot, as gRPC delivers it
            idx = int(idx)
        return self.frames[idx]

    def __len__(self) -> int:
        return len(self.frames)

    def __iter__(self) -> Iterator[Frame]:
        return iter(self.frames)

    def __eq__(self, other: object) -> bool:
        from .state import encode

        return encode(self) == encode(other) if isinstance(other, FrameStore) else NotImplemented

    def __repr__(self) -> str:
        return f"FrameStore({[dict(frame) for frame in self.frames]!r}, current={self.current_idx})"

    def _refuse(self, *args: object) -> NoReturn:
        raise ReadOnlyError(
            "A FrameStore cannot be changed in place. In an action, return SlotSet to edit the active frame, "
            "or FrameCreated to add one; only the user's messages switch frames. Elsewhere, use apply()."
        )

    __setattr__ = __delattr__ = __setitem__ = __delitem__ = append = _refuse


def _touched(order: tuple[int, ...], idx: int) -> tuple[int, ...]:
    if idx not in order:
        return (*order, idx)
    at = order.index(idx)
    return (*order[:at], *order[at + 1 :], idx)
