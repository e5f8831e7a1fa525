"""The things that can happen to frames. `changes.py` says what each does to a store.

An event names a frame by its position at the moment when the event is applied.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from .errors import ReadOnlyError
from .values import checked_slots


class FrameCreated:
    """A frame with these slot values is added. `offered_in` is the id of the frame that it is an offer for.

    >>> FrameCreated({"hotel": "Palm Court", "price": 900}).slots["price"]
    900
    """

    def __init__(self, slots: Mapping[str, Any], switch_to: bool = False, *, offered_in: int | None = None) -> None:
        if switch_to:
            raise ReadOnlyError(
                "FrameCreated cannot switch frames. Leave out switch_to: in a bot the user's next message "
                "picks the frame, and a policy returns FrameSwitched(len(frames)) after FrameCreated."
            )
        self.slots, self.offered_in = checked_slots(slots), offered_in

    def __eq__(self, other: object) -> bool:
        return self.slots == other.slots if isinstance(other, FrameCreated) else NotImplemented

    def __repr__(self) -> str:
        return f"FrameCreated({self.slots!r})"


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
    """The frame at `idx` goes, and the later ones move up."""

    idx: int


@frozen
class ReferencesCleared:
    """A new message begins, so the last one's references end."""


@frozen
class ListChanged:
    """These frames become the list that "the second one" counts in."""

    positions: tuple[int, ...] = ()


@frozen
class FocusChanged:
    """These frames become what "it" means. With none, "it" is the active frame."""

    positions: tuple[int, ...] = ()


FrameEvent = (
    FrameCreated
    | FrameUpdated
    | FrameSwitched
    | FrameReferenced
    | FrameRemoved
    | ReferencesCleared
    | ListChanged
    | FocusChanged
)
