"""The things that can happen to frames. `changes.py` says what each does to a store.

An event names a frame by its position at the moment when the event is applied.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from .errors import ReadOnlyError
from .frame import Origin
from .values import checked_slots


class FrameCreated:
    """A frame with these slot values is added, outside the collections or `into` one.

    `offered_in` is the id of the frame that it is an offer for, and `copied_from` that of the frame it is a copy of.

    >>> FrameCreated({"hotel": "Palm Court", "price": 900}).slots["price"]
    900
    """

    def __init__(
        self,
        slots: Mapping[str, Any],
        switch_to: bool = False,
        *,
        into: str | None = None,
        offered_in: int | None = None,
        copied_from: int | None = None,
    ) -> None:
        if switch_to:
            raise ReadOnlyError(
                "FrameCreated cannot switch frames. Leave out switch_to: in a bot the user's next message "
                "picks the frame, and a policy returns FrameSwitched(len(frames)) after FrameCreated."
            )
        self.slots, self.into = checked_slots(slots), into
        self.offered_in, self.copied_from = offered_in, copied_from

    def __eq__(self, other: object) -> bool:
        return (
            (self.slots, self.into) == (other.slots, other.into) if isinstance(other, FrameCreated) else NotImplemented
        )

    def __repr__(self) -> str:
        return f"FrameCreated({self.slots!r}, into={self.into!r})" if self.into else f"FrameCreated({self.slots!r})"


@frozen
class FrameUpdated:
    """Slots of the frame at `idx` are set. `None` clears one."""

    idx: int
    slots: dict[str, Any] = field(converter=checked_slots)


@frozen
class FrameSwitched:
    """The frame at `idx` becomes the active one."""

    idx: int


@frozen
class FrameReferenced:
    """The frame at `idx` joins this message's references."""

    idx: int


@frozen
class FrameRemoved:
    """The frame at `idx` goes, and the later ones move up. With `keep_number`, the list has a gap in its place."""

    idx: int
    keep_number: bool = field(default=False, eq=False, repr=False)


@frozen
class FrameRestored:
    """The frame with this id has exactly these values again. One that had gone returns, at `number` in its list."""

    id: int
    slots: dict[str, Any] = field(converter=checked_slots)
    origin: Origin = Origin()
    number: int | None = None


@frozen
class FrameOfferedAgain:
    """The frame at `idx` is now an offer for the frame with the id `offered_in`."""

    idx: int
    offered_in: int


@frozen
class DefaultsChanged:
    """The frame at `idx` shows these values, from the catalogue, in the slots that nobody has set."""

    idx: int
    slots: dict[str, Any] = field(converter=checked_slots)


@frozen
class ReferencesCleared:
    """A new message begins, so the last one's references end."""


@frozen
class ListChanged:
    """These frames become the list that "the second one" counts in. `None` is a gap in its numbers.

    A `start` above 1 continues the list.
    """

    positions: tuple[int | None, ...] = ()
    start: int = 1


@frozen
class FocusChanged:
    """These frames become what "it" means. With none, "it" is the active frame.

    Each collection remembers its own "it". With `aside`, only that memory changes.
    """

    positions: tuple[int, ...] = ()
    aside: bool = False


FrameEvent = (
    FrameCreated
    | FrameUpdated
    | FrameSwitched
    | FrameReferenced
    | FrameRemoved
    | FrameRestored
    | FrameOfferedAgain
    | DefaultsChanged
    | ReferencesCleared
    | ListChanged
    | FocusChanged
)
