"""What the user's last change was, kept so that the bot or the user can take it back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from .frame import Frame, Origin


class Change(NamedTuple):
    """One line before and after a message. `before` is `None` for a new line, and `after` for one that has gone."""

    before: Frame | None
    after: Frame | None


class Edited(NamedTuple):
    """Only the slots that changed: the `values` that they had, and those that were `unset`."""

    id: int
    values: Mapping[str, Any]
    unset: tuple[str, ...]
    defaults: Mapping[str, Any]

    def undone(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {**{name: value for name, value in given.items() if name not in self.unset}, **self.values}


class Removed(NamedTuple):
    id: int
    values: Mapping[str, Any]
    origin: Origin
    defaults: Mapping[str, Any]
    number: int | None
    """Its number in the list, until the bot shows another list."""


class LastChange(NamedTuple):
    """Frames are named by id. `active` and `focus` are as they were before the message."""

    added: tuple[int, ...]
    edited: tuple[Edited, ...]
    removed: tuple[Removed, ...]
    active: int
    focus: tuple[int, ...]
    is_latest: bool = True
    """Whether no message has come since."""
    can_undo: bool = True
    """False for an undo itself, and once the bot has added or removed lines, as it does when it places the order."""

    @property
    def is_empty(self) -> bool:
        return not (self.added or self.edited or self.removed)


def decode_change(data: list[Any]) -> LastChange:
    """From the nested lists that JSON makes of one."""
    added, edited, removed, active, focus, is_latest, can_undo = data
    return LastChange(
        tuple(map(int, added)),
        tuple(Edited(int(id), dict(values), tuple(unset), dict(defaults)) for id, values, unset, defaults in edited),
        tuple(
            Removed(int(id), dict(values), Origin(*origin), dict(defaults), number and int(number))
            for id, values, origin, defaults, number in removed
        ),
        int(active),
        tuple(map(int, focus)),
        bool(is_latest),
        bool(can_undo),
    )
