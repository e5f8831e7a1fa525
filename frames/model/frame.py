"""One copy of the frame slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from .errors import ReadOnlyError, suggest
from .settings import Slot, SlotTable
from .values import checked


class Origin(NamedTuple):
    """Where a frame came from, and where it lives. Frames are named by id."""

    offered_in: int | None = None
    collection: str | None = None
    copied_from: int | None = None


class Frame(Mapping[str, Any]):
    """A read-only mapping of the filled slots. `frame[slot]` is `None` for an empty one.

    `idx` is the frame's position, `id` never changes, and `offered_in` is the id of
    the frame that was active when an action offered this one.
    """

    # A hand-written class, as a hundred of these are built for every message.
    __slots__ = ("_collection", "_copied_from", "_defaults", "_given", "_id", "_idx", "_offered_in", "_slots", "_table")

    def __init__(
        self,
        given: dict[str, Any],
        slots: Mapping[str, Slot] | None,
        idx: int,
        id: int,
        offered_in: int | None,
        collection: str | None = None,
        copied_from: int | None = None,
        defaults: dict[str, Any] | None = None,
    ) -> None:
        table = slots if type(slots) is SlotTable else SlotTable(slots) if slots else None
        self._given, self._table, self._idx, self._id, self._defaults = given, table, idx, id, defaults
        self._offered_in, self._collection, self._copied_from = offered_in, collection, copied_from
        self._slots: Mapping[str, Slot] | None = (
            None if table is None else table.of(collection) if collection else table.ordinary
        )

    if TYPE_CHECKING:
        idx: int
        id: int
        offered_in: int | None
        collection: str | None
    else:  # these getters run in C, which halves the time of a search over many frames
        idx, id = property(attrgetter("_idx")), property(attrgetter("_id"))
        offered_in, collection = property(attrgetter("_offered_in")), property(attrgetter("_collection"))

    def at(self, idx: int) -> Frame:
        """This frame at another position."""
        return Frame(
            self._given,
            self._table,
            idx,
            self._id,
            self._offered_in,
            self._collection,
            self._copied_from,
            self._defaults,
        )

    @property
    def origin(self) -> Origin:
        return Origin(self._offered_in, self._collection, self._copied_from)

    @property
    def defaults(self) -> Mapping[str, Any]:
        """The values that the catalogue gives this frame's item, until somebody sets the slot."""
        return MappingProxyType(self._defaults or {})

    @property
    def given(self) -> Mapping[str, Any]:
        """The values that somebody set, without initial values. `None` is a cleared slot that has an initial value."""
        return MappingProxyType(self._given)

    @property
    def is_offer(self) -> bool:
        return self.offered_in is not None

    @property
    def _is_search(self) -> bool:
        return self._offered_in is None and not self._collection

    @property
    def is_empty(self) -> bool:
        """Whether nobody has set any slot."""
        return not any(map(self.is_set, self._slots or self._given))

    def is_set(self, slot: str) -> bool:
        """Whether somebody gave the slot its value. An initial value or a catalogue's default does not count."""
        return self._given.get(slot) is not None

    def can_hold(self, slot: str) -> bool:
        """False for a slot of another kind of frame, such as a passenger's name on a flight."""
        return self._slots is None or slot in self._slots

    def __getitem__(self, slot: str) -> Any:
        if self._table and slot not in self._table:
            raise KeyError(f"'{slot}' is not a frame slot. {suggest(slot, self._table)}")
        value = self.peek(slot)
        return checked(value, slot) if isinstance(value, (list, dict)) else value

    def peek(self, slot: str) -> Any:
        """`get`, without the copy that keeps a list safe from the caller."""
        if self._slots is not None and slot not in self._slots:
            return None
        value = self._given.get(slot)
        if value is None and self._defaults and slot in self._defaults:
            return self._defaults[slot]
        return self._slots[slot].initial_value if self._slots and slot not in self._given else value

    def get(self, slot: str, default: Any = None) -> Any:
        return default if self.peek(slot) is None else self[slot]

    def __contains__(self, slot: object) -> bool:
        return isinstance(slot, str) and self.peek(slot) is not None

    def __iter__(self) -> Iterator[str]:
        return (slot for slot in self._slots or self._given if self.peek(slot) is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return f"Frame({self._idx}, {dict(self)!r})"

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise ReadOnlyError(
            "A frame cannot be edited in place. In an action, return SlotSet to edit the active frame, "
            "or FrameCreated to add one. For other frames, set 'actions_may_edit: true'."
        )

    __setitem__ = __delitem__ = update = pop = clear = setdefault = _refuse
