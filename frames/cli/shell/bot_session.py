"""A session with a whole bot, which runs its own actions. Its tracker is replayed here, to explain and to record it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Protocol

from attrs import evolve

from ...engine.step import Step
from ...evaluation.conversations.dumps import Dump
from ...evaluation.conversations.reading import BotTurn, Conversation, UserTurn
from ...evaluation.conversations.recording import recorded
from ...model.errors import InputError
from ...model.store import FrameStore
from ...rasa.history import message_of
from ...tracker import FrameTracker
from ..standin.replies import Reply
from .session import Session


class RunningBot(Protocol):
    """One conversation with Rasa, or with its stand-in."""

    def send(self, text: str) -> list[Reply]: ...
    def tracker(self) -> Dump: ...
    def rewind(self) -> None: ...
    def start_again(self) -> None: ...


class BotSession(Session):
    def __init__(self, tracker: FrameTracker, bot: RunningBot) -> None:
        super().__init__(tracker._as_on_rasa())
        self._bot, self._dump = bot, bot.tracker()

    @property
    def is_fixed(self) -> bool:
        """Whether the frames were put right here, which the bot knows nothing of."""
        return len(self._states) > 1

    @property
    def store(self) -> FrameStore:
        return (None if self.is_fixed else self._dump.frames(self.tracker)) or super().store

    def mismatch(self) -> str | None:
        return self._dump.mismatch(self.tracker, super().store)

    def send(self, text: str) -> list[Reply]:
        if self.is_fixed:
            raise InputError("The bot still has the frames from before your fix. Use :save, then :undo or :reset.")
        replies = self._bot.send(text)
        self._follow()
        return replies

    def step_taken_back(self, before: FrameStore) -> Step | None:
        """What the last message had done when the bot took it back. The replay leaves such a message out."""
        heard = next((event for event in reversed(self._dump.events) if event["event"] == "user"), None)
        if heard is None:
            return None
        return self.tracker.step(before, message_of(heard.get("parse_data") or {}, heard.get("text")))

    def conversation(self, name: str, tags: Sequence[str]) -> Conversation:
        """Straight after the bot has started again, as it may after an order, this is the one that it ended."""
        *ended, _ = self._dump.conversations(self.tracker.settings)
        if self.messages or not ended:
            return super().conversation(name, tags)
        return evolve(recorded(self.tracker, ended[-1]), name=name, tags=tuple(tags))

    def take(self, turn: UserTurn | BotTurn) -> None:
        raise InputError("This bot's own actions make offers and set slots. Type a message.")

    def undo(self) -> None:
        if self.is_fixed or not self.messages:
            super().undo()
        else:
            self._bot.rewind()
            self._follow()

    def reset(self) -> None:
        self._bot.start_again()
        self._follow()

    def _follow(self) -> None:
        self._dump = self._bot.tracker()
        turns = self._dump.conversations(self.tracker.settings)[-1].turns
        # Turns that were replayed before are kept, since a policy may be slow or paid for.
        kept = [taken for taken, _ in takewhile(lambda pair: pair[0].turn == pair[1], zip(self._states[0], turns))]
        self._states = [self._after(kept, turns[len(kept) :])]
