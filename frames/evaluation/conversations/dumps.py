"""A Rasa tracker, as `GET /conversations/ID/tracker` gives it, read as conversations."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen
from rasa_sdk import Tracker

from ...domain.parser import parse_settings
from ...domain.reader import merge
from ...model import state
from ...model.errors import FramesError, InputError
from ...model.message import Message
from ...model.settings import Settings
from ...model.store import FrameStore
from ...rasa import names
from ...rasa.history import Event
from ...rasa.loading import load
from ...rasa.stock import SETTINGS_VERSION
from ...rasa.transcript import LoggedTurn, conversations_in
from ...tracker import FrameTracker
from .reading import BotTurn, Conversation, UserTurn
from .repair import find_repair


@frozen
class Dump:
    source: str
    sender: str
    events: Sequence[Event]
    slots: Mapping[str, Any]
    form: Mapping[str, Any]

    @classmethod
    def parse(cls, data: Any, source: str) -> Dump:
        """`data` is a tracker, or only its list of events."""
        tracker = data if isinstance(data, Mapping) else {"events": data}
        events, slots, form = tracker.get("events"), tracker.get("slots") or {}, tracker.get("active_loop") or {}
        has_events = isinstance(events, list) and all(isinstance(e, Mapping) and "event" in e for e in events)
        if not (has_events and isinstance(slots, Mapping) and isinstance(form, Mapping)):
            raise InputError(f"{source}: is not a Rasa tracker with events. Save GET /conversations/ID/tracker.")
        return cls(source, str(tracker.get("sender_id") or "conversation"), tracker["events"], slots, form)

    def settings(self) -> Settings | None:
        """The frame settings of the bot, if it has frames."""
        if (text := self.slots.get(names.SETTINGS_SLOT)) is None:
            return None
        return parse_settings(merge([state.loads(text, "frame settings", SETTINGS_VERSION)]))

    def frames(self, tracker: FrameTracker) -> FrameStore | None:
        """The frames that the bot ended with, if it has frames."""
        if self.slots.get(names.SETTINGS_SLOT) is None:
            return None
        data = {"sender_id": self.sender, "slots": self.slots, "events": self.events, "active_loop": self.form}
        return load(tracker, Tracker.from_dict(data)).store

    def mismatch(self, tracker: FrameTracker, replayed: FrameStore) -> str | None:
        """A warning, if a replay does not end where the bot did."""
        try:
            live = self.frames(tracker)
        except FramesError as error:
            return f"The replay cannot be compared with the bot's frames. {error}"
        if live is None or not (repair := find_repair(replayed, live)).cost:
            return None
        return f"The replay ends with other frames than the bot had. To get the bot's: {repair}."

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
