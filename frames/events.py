"""The things that can happen to frames. Actions may return `FrameCreated`; the others are for policies."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from .errors import InputError, ReadOnlyError, brief
from .values import checked

OFFER_SLOT = "frame_offer"
OFFER_VERSION = 1

_encode = json.JSONEncoder(separators=(",", ":")).encode


def checked_slots(slots: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(slots, Mapping) or not all(isinstance(name, str) for name in slots):
        raise InputError(f"Give a mapping of slot names to values, not {brief(slots)}.")
    return {name: checked(value, name) for name, value in slots.items()}


class FrameCreated(dict[str, Any]):
    """A frame with these slot values is added. Returned from an action, it adds an offer.

    Stock Rasa loses a turn that holds an event it does not know, so this one is
    also a plain slot event, on a slot that exists only to carry it.

    >>> FrameCreated({"hotel": "Palm Court", "price": 900}).slots["price"]
    900
    """

    def __init__(self, slots: Mapping[str, Any], switch_to: bool = False) -> None:
        if switch_to:
            raise ReadOnlyError(
                "FrameCreated cannot switch frames. Leave out switch_to: in a bot the user's next message "
                "picks the frame, and a policy returns FrameSwitched(len(frames)) after FrameCreated."
            )
        self.slots = checked_slots(slots)
        value = _encode({"version": OFFER_VERSION, "slots": self.slots})
        super().__init__(event="slot", timestamp=None, name=OFFER_SLOT, value=value)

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


FrameEvent = FrameCreated | FrameUpdated | FrameSwitched | FrameReferenced | FrameRemoved
