"""Where the talk stands: an open "which one?", the request that waits for its answer, and the latest turns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import frozen

from .last_change import LastChange
from .message import Message, Turn
from .values import show


@frozen
class Question:
    """The bot asks which of the `options` for `slot` the user means.

    `frame_ids` holds the frames behind each option and then, if any frames
    are left, those behind "something else". A confirmation has one option and nothing else.
    """

    slot: str
    options: list[Any]
    frame_ids: tuple[tuple[int, ...], ...]

    @property
    def has_something_else(self) -> bool:
        return len(self.frame_ids) > len(self.options)

    @property
    def _titles(self) -> list[str]:
        """Commas part the options, so they cannot part the values of one: "oat milk + honey, honey or sugar"."""
        return [" + ".join(map(show, each)) if isinstance(each, list) else show(each) for each in self.options]

    @property
    def is_confirmation(self) -> bool:
        return len(self.frame_ids) == 1


@frozen
class Pending:
    """A message that is carried out once its question is answered."""

    question: Question
    message: Message
    requested_slot: str | None
    active_form: str | None
    item: int  # which of the message's items the question is about
    belief: Mapping[int, float]  # frame id -> probability
    settled: Mapping[int, tuple[int, ...]]  # item -> the frame ids that earlier answers chose
    asked: int


class DialogueState(NamedTuple):
    """What a store knows of the conversation besides its frames."""

    requested_slot: str | None = None
    active_form: str | None = None
    history: tuple[Turn, ...] = ()
    shared: Mapping[str, Any] = {}
    pending: Pending | None = None
    interrupted: bool = False
    """Whether the active form turned down the last message. Rasa knows this, so it is never saved."""
    last_change: LastChange | None = None
    failed: tuple[str, ...] = ()
    """The words of the last message that matched nothing."""
    supplied: tuple[str, ...] = ()
    """With a `key`: the slots that the backend's offers have filled."""
    declined: bool = False
