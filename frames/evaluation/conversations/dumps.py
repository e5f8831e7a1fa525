"""A Rasa tracker, as `GET /conversations/ID/tracker` gives it, read as conversations."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen
from rasa_sdk import Tracker

from ...domain.parser import parse_settings
from ...domain.reader import merge
from ...model import state
from ...model.errors import FramesError, InputError, brief
from ...model.settings import Settings
from ...model.store import FrameStore
from ...rasa import names
from ...rasa.history import Event
from ...rasa.loading import load
from ...rasa.stock import SETTINGS_VERSION
from ...tracker import FrameTracker
from .rasa_events import EventReader
from .reading import Conversation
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
        reader = EventReader(settings)
        # The last event ends a session start that the tracker may stop in.
        for number, event in enumerate([*self.events, {"event": "action"}]):
            try:
                reader.take(event, f"{self.source}, event {number}")
            except (FramesError, AttributeError, LookupError, TypeError) as error:
                problem = error if isinstance(error, FramesError) else f"{brief(event)} is not as Rasa writes it."
                raise InputError(f"{self.source}, event {number}: {problem}") from None
        parts = [*reader.finished, reader.turns()]
        several = sum(map(bool, parts)) > 1
        return [
            Conversation(f"{self.sender}, part {number}" if several else self.sender, turns)
            for number, turns in enumerate(parts, start=1)
        ]
