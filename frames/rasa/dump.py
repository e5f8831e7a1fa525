"""A Rasa tracker, as `GET /conversations/ID/tracker` gives it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import frozen
from rasa_sdk import Tracker

from ..domain.embedded import embedded_settings
from ..model import state
from ..model.errors import InputError
from ..model.settings import Settings
from ..model.store import FrameStore
from ..tracker import FrameTracker
from . import names
from .history import Event
from .loading import load
from .settings_slot import SETTINGS_VERSION

T = TypeVar("T", bound="TrackerDump")


@frozen
class TrackerDump:
    source: str
    sender: str
    events: Sequence[Event]
    slots: Mapping[str, Any]
    form: Mapping[str, Any]

    @classmethod
    def parse(cls: type[T], data: Any, source: str) -> T:
        """`data` is a tracker, or only its list of events."""
        tracker = data if isinstance(data, Mapping) else {"events": data}
        events, slots, form = tracker.get("events"), tracker.get("slots") or {}, tracker.get("active_loop") or {}
        has_events = isinstance(events, list) and all(isinstance(e, Mapping) and "event" in e for e in events)
        if not (has_events and isinstance(slots, Mapping) and isinstance(form, Mapping)):
            raise InputError(f"{source}: is not a Rasa tracker with events. Save GET /conversations/ID/tracker.")
        return cls(source, str(tracker.get("sender_id") or "conversation"), tracker["events"], slots, form)

    def settings(self, warn: Callable[[str], object] = str) -> Settings | None:
        """The bot's frame settings, if it has frames. They choose no code: `warn` is told of a policy left out."""
        if (text := self.slots.get(names.SETTINGS_SLOT)) is None:
            return None
        return embedded_settings(state.loads(text, "frame settings", SETTINGS_VERSION), self.source, warn)

    def frames(self, tracker: FrameTracker) -> FrameStore | None:
        """The frames that the bot ended with, if it has frames."""
        if self.slots.get(names.SETTINGS_SLOT) is None:
            return None
        data = {"sender_id": self.sender, "slots": self.slots, "events": self.events, "active_loop": self.form}
        return load(tracker, Tracker.from_dict(data)).store
