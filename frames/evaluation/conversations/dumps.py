"""A Rasa tracker, read as conversations."""

from __future__ import annotations

from typing import Any

from ...model.errors import FramesError
from ...model.message import Message
from ...model.settings import Settings
from ...model.store import FrameStore
from ...rasa.dump import TrackerDump
from ...rasa.transcript import LoggedTurn, conversations_in
from ...tracker import FrameTracker
from .reading import BotTurn, Conversation, UserTurn
from .repair import find_repair


class Dump(TrackerDump):
    def mismatch(self, tracker: FrameTracker, replayed: FrameStore) -> str | None:
        """A warning, if a replay does not end where the bot did."""
        try:
            live = self.frames(tracker)
        except FramesError as error:
            return f"The replay cannot be compared with the bot's frames. {error}"
        if live is None or not (repair := find_repair(replayed, live)).cost:
            return None
        hint = " If the bot has a catalogue, give its domain: a tracker holds none." * (not tracker.settings.folder)
        return f"The replay ends with other frames than the bot had. To get the bot's: {repair}.{hint}"

    def conversations(self, settings: Settings) -> list[Conversation]:
        """A new one starts wherever the frames were cleared. Only the last can be empty."""
        parts = [tuple(map(_turn, part)) for part in conversations_in(self.events, settings, self.source)]
        several = sum(map(bool, parts)) > 1
        return [
            Conversation(f"{self.sender}, part {number}" if several else self.sender, turns)
            for number, turns in enumerate(parts, start=1)
        ]


def _turn(logged: LoggedTurn) -> UserTurn | BotTurn:
    if isinstance(logged.what, Message):
        return UserTurn(logged.what, place=logged.place)
    parts: dict[str, Any] = {name: tuple(p) if isinstance(p, list) else p for name, p in logged.what.items() if p}
    return BotTurn(**parts, place=logged.place)
