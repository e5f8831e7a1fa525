"""The frames of one conversation, as programs and policies read them.

A store is a value. `apply` returns a new one with other frames, and `with_dialogue` one at another point in the talk.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NoReturn, overload

from . import state
from .changes import Contents, changed, position_of, under_slots
from .errors import InputError, ReadOnlyError
from .events import FrameEvent
from .frame import Frame
from .last_change import Change
from .message import Turn
from .question import DialogueState, Question
from .settings import Slot, SlotTable
from .values import checked_slots

_NO_SLOTS = SlotTable({})


class FrameStore(Sequence[Frame]):
    """An immutable sequence of frames, one of which is active.

    >>> from frames import FrameSwitched
    >>> store = FrameStore([{"city": "Goa"}, {"city": "Bali"}], current=1)
    >>> store.current["city"], store.apply(FrameSwitched(0)).current["city"]
    ('Bali', 'Goa')
    """

    frames: tuple[Frame, ...]
    current_idx: int
    next_id: int
    """The id that the next new frame will get."""
    slots: SlotTable
    """The settings of the frame slots. A store gets them at its first step."""
    dialogue: DialogueState
    _contents: Contents
    _schema: SlotTable | None  # `slots`, or None while any slot is allowed

    def __init__(self, frames: Iterable[Mapping[str, Any]] = (), current: int = 0) -> None:
        given = [{n: v for n, v in checked_slots(frame).items() if v is not None} for frame in frames] or [{}]
        if current not in range(len(given)):
            raise InputError(f"There is no frame {current!r} to make active. Give 0 to {len(given) - 1}.")
        made = tuple(Frame(values, None, idx, idx, None) for idx, values in enumerate(given))
        used = dict.fromkeys(sorted(range(len(given)), key=lambda idx: idx == current))
        vars(self).update(vars(_store(Contents(made, len(made), {current: None}, used), None, DialogueState())))

    @property
    def current(self) -> Frame:
        return self.frames[self.current_idx]

    @property
    def refs(self) -> tuple[int, ...]:
        """What the last message referred to."""
        return self._placed(self._contents.refs)

    @property
    def ref(self) -> int | None:
        """The first referenced frame that is not active, else the first."""
        refs = self.refs
        return next((idx for idx in refs if idx != self.current_idx), refs[0] if refs else None)

    @property
    def listed(self) -> tuple[int, ...]:
        """The frames in the list that was last shown."""
        return self.positions(dict.fromkeys(self._contents.listed))

    @property
    def numbered(self) -> tuple[int | None, ...]:
        """The list as the user saw it, which ordinals count in. `None` stands where a frame was evicted."""
        return self._with_gaps(self._contents.listed)

    @property
    def lists(self) -> tuple[tuple[int | None, ...], ...]:
        """The lists of offers so far, oldest first. Of more than 20, the first and the last ten."""
        return tuple(map(self._with_gaps, self._contents.lists))

    @property
    def focus(self) -> tuple[int, ...]:
        """What "it" stands for, when that is not the active frame."""
        return self._placed(self._contents.focus)

    @property
    def _it(self) -> tuple[int, ...]:
        """What "it" or "them" stands for."""
        return self.focus or (self.current_idx,)

    @property
    def visited(self) -> tuple[int, ...]:
        """The frames that have been active, the most recent last."""
        return self._placed(tuple(self._contents.visited))

    @property
    def used(self) -> tuple[int, ...]:
        """Every frame, the most recently created, active or referenced last."""
        return self._placed(tuple(self._contents.used))

    @property
    def requested_slot(self) -> str | None:
        return self.dialogue.requested_slot

    @property
    def active_form(self) -> str | None:
        return self.dialogue.active_form

    @property
    def history(self) -> tuple[Turn, ...]:
        return self.dialogue.history

    @property
    def shared(self) -> dict[str, Any]:
        """The filled slots that are not frame slots."""
        return checked_slots({name: value for name, value in self.dialogue.shared.items() if value is not None})

    @property
    def question(self) -> Question | None:
        return self.dialogue.pending.question if self.dialogue.pending else None

    @property
    def failed(self) -> tuple[str, ...]:
        """The words of the last message that matched nothing."""
        return self.dialogue.failed

    @property
    def declined(self) -> bool:
        """Whether the last message said no to the bot's question. Its status is `no_match`, as for a miss."""
        return self.dialogue.declined

    @property
    def changes(self) -> tuple[Change, ...]:
        """What the last message changed: each line before and after it."""
        change = self.dialogue.last_change
        if change is None or not change.is_latest:
            return ()
        found = {id: Change(None, self.by_id(id)) for id in change.added}
        for edit in change.edited:
            if (now := self.by_id(edit.id)) is not None:
                was = Frame(edit.undone(now.given), self._schema, now.idx, now.id, *now.origin, dict(edit.defaults))
                found[edit.id] = Change(was, now)
        for id, values, origin, defaults, _ in change.removed:
            was = Frame(dict(values), self._schema, position_of(self.frames, id), id, *origin, dict(defaults))
            found[id] = Change(was, None)
        return tuple(found[id] for id in sorted(found) if found[id] != (None, None))

    def search_behind(self, frame: Frame | None = None) -> Frame | None:
        """The search that a frame, or else the active one, came from. If that is gone, the one that was active last."""
        found: Frame | None = self.current if frame is None else frame
        for _ in self.frames:  # offers can be each other's parents, so the walk needs an end
            if found is None or found._is_search:
                break
            source = found.offered_in if found.is_offer else found.origin.copied_from
            found = None if source is None else self.by_id(source)
        if found is not None and found._is_search:
            return found
        return next(
            (self[idx] for idx in (*reversed(self.visited), *reversed(self.used)) if self[idx]._is_search), None
        )

    def by_id(self, id: int) -> Frame | None:
        idx = position_of(self.frames, id)
        return self.frames[idx] if idx < len(self.frames) and self.frames[idx].id == id else None

    def positions(self, ids: Iterable[int]) -> tuple[int, ...]:
        """Where the frames with these ids stand now. One that has gone is left out."""
        ids = tuple(ids)
        if not ids or (self.next_id == len(self.frames) and min(ids) >= 0 and max(ids) < self.next_id):
            return ids
        if (position := vars(self).get("_positions")) is None:
            position = vars(self)["_positions"] = {frame._id: frame._idx for frame in self.frames}
        return tuple([position[id] for id in ids if id in position])

    def _placed(self, ids: tuple[int, ...]) -> tuple[int, ...]:
        """`positions`, for frames that are known to be there. Until one is removed, ids are positions."""
        return ids if self.next_id == len(self.frames) else self.positions(ids)

    def _with_gaps(self, ids: tuple[int, ...]) -> tuple[int | None, ...]:
        found = self.positions(ids)
        return found if len(found) == len(ids) else tuple([next(iter(self.positions([id])), None) for id in ids])

    def collection(self, name: str | None) -> tuple[Frame, ...]:
        """The frames in a collection, in the order in which they were added. With `None`, those in no collection."""
        return tuple([frame for frame in self.frames if frame.collection == name])

    @property
    def has_collections(self) -> bool:
        """Whether any frame has ever been in a collection."""
        return len(self._contents.own_focus) > ("" in self._contents.own_focus)

    def within(self, name: str | None) -> FrameStore:
        """A view with the list, the "it" and the last active frame of one collection. No position changes."""
        contents, members = self._contents, dict.fromkeys(frame.id for frame in self.collection(name))
        if not members:
            return self
        listed = contents.own_lists.get(name or "") or (tuple(members) if name else ())
        visited = {id: None for id in contents.visited if id in members} or {next(reversed(members)): None}
        focus = contents.own_focus.get(name or "", ())
        lists, page = ((), 0) if name else (contents.lists, contents.page)
        view = contents._replace(visited=visited, listed=listed, focus=focus, lists=lists, page=page)
        return _store(view, self._schema, self.dialogue)

    def holder(self, slot: str) -> Frame | None:
        """The frame that a slot shows: the most recently active one that can hold it."""
        if self.current.can_hold(slot):
            return self.current
        order = (*reversed(self.visited), *reversed(range(len(self.frames))))
        return next((self.frames[idx] for idx in order if self.frames[idx].can_hold(slot)), None)

    def slot_values(self) -> dict[str, Any]:
        """What each of the bot's frame slots shows."""
        holders = {name: self.holder(name) for name in self.slots}
        return {n: self.slots[n].initial_value if frame is None else frame[n] for n, frame in holders.items()}

    def column(self, slot: str, unset: Any = None) -> list[Any]:
        """What was given for one slot in each frame, not copied. Much quicker than asking the frames in turn."""
        return [frame._given.get(slot, unset) for frame in self.frames]

    def apply(self, *events: FrameEvent) -> FrameStore:
        return _store(changed(self._contents, self._schema, events), self._schema, self.dialogue) if events else self

    def at(self, dialogue: DialogueState) -> FrameStore:
        """The same frames at another point in the talk."""
        store = object.__new__(FrameStore)
        object.__setattr__(store, "__dict__", self.__dict__ | {"dialogue": dialogue})
        return store

    def with_dialogue(self, **changes: Any) -> FrameStore:
        """The same frames, with other fields of `DialogueState`."""
        return self.at(self.dialogue._replace(**changes))

    def with_slots(self, slots: Mapping[str, Slot]) -> FrameStore:
        """The same frames under these slot settings."""
        table = slots if isinstance(slots, SlotTable) else SlotTable(slots)
        return self if self._schema is table else _store(under_slots(self._contents, table), table, self.dialogue)

    def to_json(self) -> str:
        """The whole store as versioned JSON text."""
        return state.dumps(encode(self))

    @staticmethod
    def from_json(text: str) -> FrameStore:
        """The store that `to_json` saved. Raises `StateError` if the text is damaged or too new."""
        return decode(state.loads(text))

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
        return encode(self) == encode(other) if isinstance(other, FrameStore) else NotImplemented

    def __repr__(self) -> str:
        return f"FrameStore({[dict(frame) for frame in self.frames]!r}, current={self.current_idx})"

    def _refuse(self, *args: object) -> NoReturn:
        raise ReadOnlyError(
            "A FrameStore cannot be changed in place. In an action, return SlotSet to edit the active frame, "
            "or FrameCreated to add one; to switch or edit others, set 'actions_may_edit: true'. "
            "Elsewhere, use apply()."
        )

    __setattr__ = __delattr__ = __setitem__ = __delitem__ = append = _refuse


def encode(store: FrameStore) -> dict[str, Any]:
    return state.encode(store._contents, store.slots, store.dialogue)


def decode(data: Mapping[str, Any], slots: SlotTable | None = None) -> FrameStore:
    """The store in `data`, under today's `slots` if they are given."""
    contents, saved_slots, dialogue = state.decode(data, slots)
    store = _store(contents, saved_slots or None, dialogue)
    return store if slots is None else store.with_slots(slots)


def same_bookkeeping(a: FrameStore, b: FrameStore) -> bool:
    """Whether two stores differ in nothing but their slots' values and the dialogue."""
    return _bookkeeping(a._contents) == _bookkeeping(b._contents)


def _bookkeeping(contents: Contents) -> list[Any]:
    own = [{name: ids for name, ids in marks.items() if ids} for marks in (contents.own_lists, contents.own_focus)]
    return [contents.next_id, *contents.visited, *contents.used, *contents[4:7], *own, contents.lists, contents.page]


def _store(contents: Contents, schema: SlotTable | None, dialogue: DialogueState) -> FrameStore:
    store, frames, active = object.__new__(FrameStore), contents.frames, next(reversed(contents.visited))
    fields = {
        "frames": frames,
        "current_idx": active if len(frames) == contents.next_id else position_of(frames, active),
        "next_id": contents.next_id,
        "slots": _NO_SLOTS if schema is None else schema,
        "dialogue": dialogue,
        "_contents": contents,
        "_schema": schema,
    }
    object.__setattr__(store, "__dict__", fields)
    return store
