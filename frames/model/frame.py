"""One copy of the frame slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NoReturn

from .errors import ReadOnlyError, suggest
from .settings import Slot
from .values import checked


class Frame(Mapping[str, Any]):
    """A read-only mapping of the filled slots. `frame[slot]` is `None` for an empty one.

    `idx` is the frame's position, `id` never changes, and `offered_in` is the id of
    the frame that was active when an action offered this one.
    """

    # A hand-written class, as a hundred of these are built for every message.
    __slots__ = ("_given", "_id", "_idx", "_offered_in", "_slots")

    def __init__(
        self, given: dict[str, Any], slots: Mapping[str, Slot], idx: int, id: int, offered_in: int | None
    ) -> None:
        self._given = given
        self._slots = slots
        self._idx = idx
        self._id = id
        self._offered_in = offered_in

    @property
    def idx(self) -> int:
        return self._idx

    @property
    def id(self) -> int:
        return self._id

    @property
    def offered_in(self) -> int | None:
        return self._offered_in

    @property
    def given(self) -> Mapping[str, Any]:
        """The values that somebody set, without initial values. `None` is a cleared slot that has an initial value."""
        return MappingProxyType(self._given)

    @property
    def is_offer(self) -> bool:
        return self._offered_in is not None

    @property
    def is_empty(self) -> bool:
        """Whether nobody has set any slot."""
        return not any(map(self.is_set, self._slots or self._given))

    def is_set(self, slot: str) -> bool:
        """Whether somebody gave the slot its value. An initial value does not count."""
        return self._given.get(slot) is not None

    def __getitem__(self, slot: str) -> Any:
        if self._slots and slot not in self._slots:
            raise KeyError(f"'{slot}' is not a frame slot. {suggest(slot, self._slots)}")
        value = self.peek(slot)
        return checked(value, slot) if isinstance(value, list | dict) else value

    def replaced(self, given: dict[str, Any] | None, idx: int) -> Frame:
        """This frame at a position and, if they are given, with other values. Only `changes.py` calls this."""
        return Frame(self._given if given is None else given, self._slots, idx, self._id, self._offered_in)

    def peek(self, slot: str) -> Any:
        """`get`, without the copy that keeps a list safe from the caller."""
        if not self._slots:
            return self._given.get(slot)
        return self._given.get(slot, self._slots[slot].initial_value) if slot in self._slots else None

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
            "or FrameCreated to add one. Other frames change only through the user's messages."
        )

    __setitem__ = __delitem__ = update = pop = clear = setdefault = _refuse
