"""The events with which an action reaches other frames than the active one. Each takes frames from `tracker.frames`.

Rasa never sees them: `editing.py` turns them into slot events as the action returns.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import field, frozen

from ..model.errors import InputError, brief
from ..model.frame import Frame
from ..model.values import checked_slots


def _frame(given: Frame) -> Frame:
    if not isinstance(given, Frame):
        raise InputError(f"{brief(given)} is not a frame. Give one from tracker.frames, such as tracker.frames[0].")
    return given


class NothingFound(tuple[Frame, ...]):
    """What an empty list of frames becomes."""


def _frames(given: Iterable[Frame]) -> tuple[Frame, ...]:
    if given == []:
        return NothingFound()
    return (given,) if isinstance(given, Frame) else tuple(map(_frame, given))


@frozen
class FrameUpdated:
    """Slots of this frame are set. `None` clears one."""

    frame: Frame = field(converter=_frame)
    slots: Mapping[str, Any] = field(converter=checked_slots)


@frozen
class FrameSwitched:
    """This frame becomes the active one, and "it"."""

    frame: Frame = field(converter=_frame)


@frozen
class FrameRemoved:
    """This frame goes."""

    frame: Frame = field(converter=_frame)


@frozen
class ChangeRefused:
    """All that the user's last message changed is taken back, and the bot says the reason."""

    reason: str = field(default="", converter=str)


@frozen
class FramesShown:
    """These frames are on screen, numbered from `start`. Without frames, `start` numbers the action's own offers.

    An empty list, as of a search that found nothing, ends the list. An empty collection leaves it.
    """

    frames: tuple[Frame, ...] = field(default=(), converter=_frames)
    start: int = 1
